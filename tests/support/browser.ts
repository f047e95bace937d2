// Starts Chromium on a known software rasteriser, and opens the site that site.ts serves.

import { expect, inject } from 'vitest';
import { launchChrome } from '../../src/tools/cli/chrome.ts';

const FLAGS = [
  // Whole pipelines are cached from page to page; ones linked from libraries are compiled again.
  '--disable-angle-features=supportsGraphicsPipelineLibrary',
  // The rasteriser draws WebGL only. Chrome's own software path draws the rest of a page several times faster.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
];

export const RASTERISER = process.env.ROTUNDA_RASTERISER ?? 'swiftshader';

async function start() {
  const browser = await launchChrome(RASTERISER, FLAGS);
  const page = await browser.newPage();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL) ?? 'none';
  });
  await page.close();
  expect(renderer.toLowerCase()).toContain(RASTERISER);
  return browser;
}

/** Reports only the varyings that WebGL2 guarantees. */
function leaveNoRoomToRelay() {
  const { prototype } = globalThis.WebGL2RenderingContext ?? class {};
  const getParameter = Reflect.get(prototype, 'getParameter');
  prototype.getParameter = function (name) {
    return name === this.MAX_VARYING_VECTORS ? 15 : getParameter.call(this, name);
  };
}

export const isResourceWorker = (worker) => worker.url().includes('resource-worker');

let started;

/**
 * The files that a test worker runs share one browser, and so the shaders that it has compiled. `close` closes its
 * contexts, which hold all that a page can store. The browser itself ends with the worker.
 */
export async function launch() {
  const browser = await (started ??= start());
  /**
   * Pages draw the shaders that a real GPU gets, unless they are to `relay` uniforms as a software rasteriser does.
   * With `detail: false` the resource workers never finish loading, which saves a page seconds of baking. It then
   * plays in its first, estimated light, and `show` and `capture` wait for ever.
   */
  const opening =
    (how) =>
    async ({ relay, detail = true, ...options } = {}) => {
      const opened = await browser[how](options);
      if (!relay) await opened.addInitScript(leaveNoRoomToRelay);
      if (!detail) await opened.route(/resource-worker/, () => {});
      return opened;
    };
  return {
    newContext: opening('newContext'),
    newPage: opening('newPage'),
    close: () => Promise.all(browser.contexts().map((context) => context.close())),
  };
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
