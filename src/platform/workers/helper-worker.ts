// The page's thread for one Helper.

import { expose } from 'comlink';
import { Helper } from '../../engine/resources/helper.ts';

expose(new Helper());
