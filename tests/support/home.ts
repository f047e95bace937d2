// The environment that gives the tests a home folder of their own, so that they leave the user's alone. It holds
// Rotunda's cache, Mesa's compiled shaders, npm's downloads and whatever the browsers save. All of these are named
// by their contents, so the folder is kept from run to run. Delete it to start as a fresh machine would.

import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export function testHome(home) {
  mkdirSync(home, { recursive: true });
  return {
    HOME: home,
    XDG_CACHE_HOME: join(home, '.cache'),
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_DATA_HOME: join(home, '.local/share'),
    XDG_STATE_HOME: join(home, '.local/state'),
    MESA_SHADER_CACHE_DIR: join(home, '.cache'),
    npm_config_cache: join(home, '.npm'),
    // Only read: it may name the user's registry.
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), '.npmrc'),
  };
}
