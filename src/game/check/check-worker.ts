// Checks a level that the game has opened, away from the page's thread.

import { expose } from 'comlink';
import { checkLevel } from './check.ts';

expose(checkLevel);
