// Finds the user's own Chrome or Chromium and starts it without a window. Nothing is downloaded.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';

/** `auto` takes the real GPU if there is one. A wrong flag falls back to SwiftShader without a word. */
const RASTERISER_FLAGS = {
  auto: ['--enable-gpu', '--enable-unsafe-swiftshader'],
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  llvmpipe: ['--use-angle=gl-egl', '--ignore-gpu-blocklist'],
};
export type Rasteriser = keyof typeof RASTERISER_FLAGS;
export const RASTERISERS = Object.keys(RASTERISER_FLAGS) as Rasteriser[];

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'];

/** The browser's executable: `CHROME_PATH` if that is set, else the first in the usual places, else null. */
export function findChrome(env: NodeJS.ProcessEnv = process.env): string | null {
  if (env.CHROME_PATH) {
    if (!existsSync(env.CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${env.CHROME_PATH}`);
    return env.CHROME_PATH;
  }
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
  const candidates = [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within(
      ['/Applications', join(homedir(), 'Applications')],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS),
  ];
  return candidates.find((path) => existsSync(path)) ?? null;
}

export async function launchChrome(rasteriser: Rasteriser = 'auto', flags: string[] = []): Promise<Browser> {
  const executablePath = findChrome();
  if (!executablePath) {
    throw new Error('the GPU back end needs Chrome or Chromium: install one, or set CHROME_PATH to it');
  }
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath,
    args: [...RASTERISER_FLAGS[rasteriser], ...flags],
    // llvmpipe's quick path filters in eight bits, and comes out 1.5/255 too dark.
    env: {
      GALLIVM_PERF: 'no_aos_sampling',
      ...process.env,
      ...(rasteriser === 'llvmpipe' && { LIBGL_ALWAYS_SOFTWARE: '1' }),
    },
  });
}
