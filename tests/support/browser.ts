// Starts Chromium on a known software rasteriser, and opens the site that site.ts serves.

import { expect, inject } from 'vitest';
import { launchChrome } from '../../src/tools/cli/chrome.ts';

/** Whole pipelines are cached from page to page; ones linked from libraries are compiled again. */
const SHARE_PIPELINES = '--disable-angle-features=supportsGraphicsPipelineLibrary';

export async function launch(rasteriser = process.env.ROTUNDA_RASTERISER ?? 'swiftshader') {
  const browser = await launchChrome(rasteriser, [SHARE_PIPELINES]);
  try {
    const page = await browser.newPage();
    const renderer = await page.evaluate(() => {
      const gl = document.createElement('canvas').getContext('webgl2');
      return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL) ?? 'none';
    });
    await page.close();
    expect(renderer.toLowerCase()).toContain(rasteriser);
    return browser;
  } catch (error) {
    await browser.close();
    throw error;
  }
}

/**
 * Opens the site in a context of its own, which closes with the page. `query` may end in a #route.
 * Uncaught exceptions and console errors gather in `page.errors`. Await `window.rotunda.ready` yourself.
 */
export async function openPage(browser, query = '', contextOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, ...contextOptions });
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await page.goto(new URL(/^([?#]|http:|$)/.test(query) ? query : `?${query}`, inject('site')).href);
  return page;
}
