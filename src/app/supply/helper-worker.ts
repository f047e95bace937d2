// The page's thread for one Helper.

import { expose } from 'comlink';
import { Helper } from './helper.ts';

expose(new Helper());
