// The page's thread for the Lamp.

import { expose } from 'comlink';
import { Lamp } from './lamp.ts';

expose(new Lamp());
