// Checks levels off the main thread: finding out whether a sigil can be reached may take seconds.

import { expose } from 'comlink';
import { checkLevel } from '../../game/check/check.ts';

expose(checkLevel);
