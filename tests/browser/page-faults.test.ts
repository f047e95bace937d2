// What browsers, drivers and networks do to a game, and bad parameters: the run is kept, and the player is told.

import { describe, expect, test } from 'vitest';
import * as rig from './page-rig.ts';
import { advance, hold, IN_HALL, press, screenOf, seen, soon, stateOf, tick } from './page-rig.ts';

const open = rig.useBrowser();
const PLAYING = `${IN_HALL}&pose=0,-6,20,0`;
const withScript = (script) => ({ before: (page) => page.addInitScript(script) });

/** The number of different colours on the canvas in the next frame. */
const colours = (page) =>
  page.evaluate(() => {
    rotunda.advance(0);
    nextFrame(0);
    const context = new OffscreenCanvas(96, 72).getContext('2d');
    context.drawImage(inGame('canvas'), 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, 96, 72).data.buffer)).size;
  });

describe('the graphics', () => {
  test('a lost context pauses, rebuilds and keeps the run, a hundred times, with no GL object leaked', async () => {
    const page = await open(PLAYING, withScript(rig.countGlObjects));
    const picture = () => page.evaluate(async () => (await rotunda.capture({ size: '64x48' })).toBase64());
    const { x, y, seconds } = await hold(page, 'KeyW', 480);
    const first = await picture();
    await page.evaluate(() => {
      const canvas = inGame('canvas');
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const after = (type, act) =>
        new Promise(
          (resolve) => (canvas.addEventListener(type, () => setTimeout(resolve), { once: true }), act()),
        );
      window.lose = () => after('webglcontextlost', () => extension.loseContext());
      window.restore = () => after('webglcontextrestored', () => extension.restoreContext());
    });
    const told = await page.evaluate(async () => {
      await lose();
      const told = [rotunda.state().screen, inGame('.notices').textContent];
      await restore();
      nextFrame(0);
      return [...told, inGame('.notices').textContent];
    });
    expect(told).toEqual(['paused', expect.stringContaining('Your run is kept'), '']);

    const [before, { frames }] = [await rig.memoryOf(page), await stateOf(page)];
    await page.evaluate(async () => {
      for (let loss = 1; loss <= 100; loss++) {
        await lose();
        await restore();
        // SwiftShader compiles afresh for each first frame, which is nearly all of this test's time.
        if (loss % 20 === 0) nextFrame(0);
      }
    });
    const after = await rig.memoryOf(page);
    expect(after.objects).toBe(before.objects);
    expect(after.heap + after.buffers - before.heap - before.buffers).toBeLessThan(1_000_000);
    expect(await stateOf(page)).toMatchObject({ x, y, seconds, frames: frames + 5 });
    expect(await picture()).toBe(first);

    // One that the browser never gives back is replaced.
    await page.evaluate(() => lose());
    await soon(async () => (await tick(page, 0)).frames).toBeGreaterThan(frames + 5);
    await press(page, 'Resume');
    expect([await screenOf(page), await picture()]).toEqual(['playing', first]);
    await rig.finish(page);
  });

  function withoutWebGl2() {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  }

  function withBadShaders() {
    const shaderSource = Reflect.get(WebGL2RenderingContext.prototype, 'shaderSource');
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source} not GLSL`);
    };
  }

  test.each([
    ['offers no WebGL2', withoutWebGl2],
    ['could not build the shaders', withBadShaders],
  ])('where the browser %s, the CPU takes over with a notice', async (reason, script) => {
    const page = await open(PLAYING, { ...withScript(script), detail: false });
    expect(await stateOf(page)).toMatchObject({ screen: 'playing', frames: 1 });
    await seen(page, `${reason}, so the CPU is drawing`);
    expect(await colours(page)).toBeGreaterThan(2);
    await rig.finish(page, /shader|GLSL/i);
  });

  test('a capture reads its own RGBA8 target, and a screenshot says when the browser adds noise', async () => {
    const page = await open(PLAYING);
    await page.evaluate(() => {
      const readPixels = Reflect.get(WebGL2RenderingContext.prototype, 'readPixels');
      WebGL2RenderingContext.prototype.readPixels = function (...args) {
        window.readFrom ??=
          this.getParameter(this.FRAMEBUFFER_BINDING) &&
          this.getFramebufferAttachmentParameter(
            this.FRAMEBUFFER,
            this.COLOR_ATTACHMENT0,
            this.FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE,
          );
        readPixels.apply(this, args);
        args[6][5] ^= 1;
      };
    });
    await rig.download(page, () => press(page, 'Screenshot'));
    expect(await page.evaluate(() => window.readFrom)).toBe(8);
    await seen(page, 'adds noise');
    await rig.finish(page);
  });
});

test('a hidden tab pauses, and failed downloads cost a notice but neither the run nor its score', async () => {
  const before = (page) => page.route(/assets\/(panels|replay|hypogeum)-/, (route) => route.abort());
  const page = await open(IN_HALL, { before });
  await page.keyboard.press('Enter');
  const { y } = await hold(page, 'KeyW', 160);
  await page.keyboard.press('KeyM');
  await seen(page, 'The map and the panels could not be downloaded');
  expect(await stateOf(page)).toMatchObject({ screen: 'playing', y });

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await screenOf(page)).toBe('paused');
  await expect(page.evaluate(() => rotunda.show({ level: 'hypogeum' }))).rejects.toThrow(
    'could not be downloaded',
  );
  await press(page, 'Resume');
  expect(await advance(page, 16)).toMatchObject({ screen: 'playing', y });
  await hold(page, 'KeyW', 3000);
  await seen(page, 'Your best score, kept without its replay');
  await rig.finish(page, /ERR_FAILED/);
});

test('loading shows progress, and the game plays on when its light and its workers never arrive', async () => {
  let progress;
  const before = async (page) => {
    await page.route(/\.ktx2$|-worker-/, (route) => route.abort());
    await page.route(/\.preview$/, async (route) => {
      progress = await page.getByRole('progressbar', { name: 'Loading' }).evaluate((bar) => bar.value);
      await route.abort();
    });
  };
  const page = await open('size=96x72&quality=fast&pose=0,0,0,0', { before });
  expect(progress).toBeGreaterThan(0);
  await seen(page, 'The game goes on without it');
  expect((await hold(page, 'KeyW', 160)).y).toBeCloseTo(0.96);
  expect(await colours(page)).toBeGreaterThan(10);
  await rig.finish(page, /ERR_FAILED/);
});

test('keys that are pressed while the level loads are heard', async () => {
  let early;
  const before = (page) =>
    page.route('**/hall.json', async (route) => {
      early = await page.evaluate(() => [inGame('.loading h1').textContent, rotunda.state().frames]);
      for (const key of ['Enter', 'KeyD', 'KeyT', 'KeyM']) await page.keyboard.press(key);
      await page.keyboard.down('KeyW');
      await route.fallback();
    });
  const page = await open(IN_HALL, { before });
  expect(early).toEqual(['Rotunda', 0]);
  const after = await advance(page, 160);
  expect(after).toMatchObject({ screen: 'playing', x: 0, y: expect.closeTo(-5.04) });
  expect(after.rain).toBeGreaterThan(0);
  await page.locator('.chart').waitFor();
  await rig.finish(page);
});

test('code that fails to arrive is named, whichever part it is', async () => {
  const page = await open(PLAYING, {
    before: (page) => page.route(/assets\/(soundscape|png|renderer)-/, (route) => route.abort()),
  });
  await soon(
    async () => (
      await page.keyboard.press('KeyQ'),
      page.getByText('The sound could not be downloaded').count()
    ),
  ).toBe(1);
  await expect(page.evaluate(() => rotunda.show({ backend: 'cpu' }))).rejects.toThrow(
    'The CPU renderer could not be downloaded',
  );
  expect((await hold(page, 'KeyW', 160)).screen).toBe('playing');
  await page.keyboard.press('KeyC');
  await seen(page, 'The PNG writer could not be downloaded');
  await rig.finish(page, /ERR_FAILED/);
});

test('a bad parameter gets a message that names it and the values allowed', async () => {
  const page = await open('quality=ultra');
  for (const [query, message] of [
    ['quality=ultra', 'quality cannot be "ultra": it must be fast, full or best'],
    ['size=<b>9</b>', 'size cannot be "<b>9</b>": it must be a width and a height'],
    [
      'level=attic',
      'level cannot be "attic": it must be rotunda, hypogeum, heliodrome, pantheon, or the path',
    ],
    [
      `level=${page.url().split('?')[0].replace('127.0.0.1', 'localhost')}hall.json`,
      'a .json file on this site',
    ],
    ['level=hall.json&pose=50,0,0,0', 'pose cannot be at 50,0'],
  ]) {
    await page.goto(new URL(`?${query}`, page.url()).href);
    await expect(page.evaluate(() => rotunda.ready)).rejects.toThrow(message);
    expect(await page.getByRole('alert').textContent()).toContain(message);
  }
  await rig.finish(page);
});
