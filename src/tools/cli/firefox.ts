// Starts the user's own Firefox without a window. Playwright drives only its own build, so this goes through Puppeteer.

import type { Browser } from 'puppeteer-core';
import { environmentFor, type Graphics } from './chrome.ts';
import { findBrowser } from './find-browser.ts';

/** One call may have to wait for a level's bake. */
const CALL_TIMEOUT_MS = 30 * 60_000;

export async function launchFirefox(graphics: Graphics): Promise<Browser> {
  const executablePath = findBrowser('firefox');
  if (!executablePath)
    throw new Error('--browser firefox needs Firefox: install it, or set FIREFOX_PATH to it');
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath,
    env: environmentFor(graphics),
    protocolTimeout: CALL_TIMEOUT_MS,
    // Otherwise it names a similar renderer in place of the real one.
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'webgl.sanitize-unmasked-renderer': false },
  });
}
