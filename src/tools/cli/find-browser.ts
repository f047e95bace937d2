// Finds the user's own browsers. Nothing is downloaded.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const PLACES = {
  chrome: {
    variable: 'CHROME_PATH',
    commands: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'],
    mac: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    windows: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    commands: ['firefox', 'firefox-esr'],
    mac: ['Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
  },
};
export type BrowserName = keyof typeof PLACES;
export const BROWSER_NAMES = Object.keys(PLACES) as BrowserName[];

/** The executable that the browser's variable names, else the first in the usual places, else null. */
export function findBrowser(name: BrowserName, env: NodeJS.ProcessEnv = process.env): string | null {
  const { variable, commands, mac, windows } = PLACES[name];
  const named = env[variable];
  if (named && !existsSync(named)) throw new Error(`${variable} names no file: ${named}`);
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
  const candidates = [
    ...within(env.PATH?.split(delimiter) ?? [], commands),
    ...within(['/Applications', join(homedir(), 'Applications')], mac),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], windows),
  ];
  return named || (candidates.find((path) => existsSync(path)) ?? null);
}
