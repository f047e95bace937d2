// `mount` with its options, called by a page of someone else's.

import { readFileSync } from 'node:fs';
import { build } from 'vite';
import glsl from 'vite-plugin-glsl';
import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';
import { advance, HALL, soon, stateOf, tick } from './page-rig.ts';

const open = rig.useBrowser();
const HOST =
  '<link rel="icon" href="data:,"><div style="width: 96px; height: 72px"></div><p style="height: 3000px">';

/** The built files by their paths, with `mount.js` as the entry. */
async function buildMount() {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [glsl()],
    worker: { format: 'es' },
    build: {
      write: false,
      minify: false,
      rolldownOptions: {
        input: 'src/game/mount.ts',
        preserveEntrySignatures: 'exports-only',
        output: { entryFileNames: 'mount.js' },
      },
    },
  });
  return new Map(output.map((file) => [`/${file.fileName}`, Buffer.from(file.code ?? file.source)]));
}

test('with ui: false there is only the picture, which takes no input, and bake names its light', async () => {
  const files = await buildMount();
  files.set('/host.html', HOST).set('/own.ktx2', readFileSync('tests/released/0.1.0/room.ktx2'));
  const asked = [];
  const before = (page) =>
    page.context().route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      const contentType = pathname.endsWith('.js') ? 'text/javascript' : 'text/html';
      asked.push(pathname);
      return route.fulfill({ body: files.get(pathname === '/' ? '/host.html' : pathname), contentType });
    });
  const page = await open('', { before });
  // As text, since Vitest would rewrite the import.
  await page.evaluate("import('/mount.js').then(({ mount }) => void (window.mount = mount))");
  await page.evaluate(async (level) => {
    window.rotunda = mount(
      document.querySelector('div'),
      { level, quality: 'fast' },
      { ui: false, bake: 'own.ktx2' },
    );
    window.errors = [];
    rotunda.on('error', ({ message }) => errors.push(message));
    // Before it is ready, calls wait their turn.
    rotunda.set({ pose: [50, 0, 0, 0] });
    rotunda.set({ pose: [1, -5, 0, 0] });
    await rotunda.ready;
  }, HALL);
  expect(await stateOf(page)).toMatchObject({ screen: 'playing', x: 1, y: -5, frames: 1 });
  expect(await page.evaluate(() => errors)).toEqual([expect.stringContaining('pose cannot be at 50,0')]);
  expect(
    await page.evaluate(() => [...inGame('.game').querySelectorAll('*')].map((one) => one.localName)),
  ).toEqual(['div', 'canvas']);

  await page.mouse.click(50, 40);
  for (const key of ['KeyW', 'KeyP']) await page.keyboard.down(key);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await advance(page, 160)).toMatchObject({ screen: 'playing', y: -5, seconds: 0.16 });
  await page.mouse.wheel(0, 200);
  await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  // The file is a picture and no bake, so the page is told, and the game goes on.
  await soon(async () => (await tick(page), page.evaluate(() => errors.length))).toBe(2);
  expect(asked).toContain('/own.ktx2');
  await page.evaluate(() => (rotunda.pause(), nextFrame(16)));
  expect(await rig.screenOf(page)).toBe('paused');
  await page.evaluate(() => rotunda.destroy());
  expect(await page.locator('rotunda-game').count()).toBe(0);
  await rig.finish(page);
});
