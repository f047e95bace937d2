import AxeBuilder from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { readPicture } from '../../src/engine/image/formats.ts';
import { writePng } from '../../src/engine/image/png.ts';
import { noise } from '../engine/image/samples.ts';
import { launch, openPage } from '../support/browser.ts';

const YARD = {
  version: 1,
  name: 'Yard',
  ground: { z: 4 },
  parts: [
    {
      fill: 'air',
      outline: { rect: [-4, -6, 4, 6] },
      bottom: 0,
      top: 'sky',
      wall: 'brick',
      floor: 'plaster',
    },
    { fill: 'solid', outline: { circle: [2, -3, 0.5] }, bottom: 0, top: 3 },
  ],
  start: [0, 0, 170, 0],
};
const SCENE = 'pose=0,5,180,9&time=12:00&size=128x96';
const PATIENCE = { timeout: 45_000 };

let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

const textOf = (page, selector) => page.locator(selector).innerText();
const fact = (page, card, label) => textOf(page, `.card.${card} dt:text-is("${label}") + dd`);
const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const verdictIs = (page, words) => expect.poll(() => textOf(page, '.verdict'), PATIENCE).toMatch(words);
const stagesDone = (page) => page.locator('.stages :is(.good, .bad)').nth(5).waitFor(PATIENCE);

async function download(page, label) {
  const [file] = await Promise.all([
    page.waitForEvent('download', PATIENCE),
    page.getByRole('button', { name: label }).click(),
  ]);
  return readFileSync(await file.path());
}

function drop(page, name, bytes) {
  return page.locator('.lab').evaluate(
    (lab, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.bytes], file.name));
      lab.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }),
      );
    },
    { name, bytes: new Uint8Array(bytes) },
  );
}

async function fill(page, name, value) {
  await page.locator(`input[name=${name}]`).fill(value);
  await page.keyboard.press('Enter');
}

/** Opens the lab on the small level. `fault` runs first, and may tamper with the browser. */
async function openLab(query, { fault = () => {}, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, ...options });
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  await page.route('**/yard.json', (route) => route.fulfill({ json: YARD }));
  await page.addInitScript(fault);
  await page.goto(new URL(`?level=yard.json&${query}#compare`, inject('site')).href);
  return page;
}

test('the title screen leads to the lab, which offers the standard views', async () => {
  const page = await openPage(browser, 'size=32x24&quality=fast', { detail: false });
  await page.locator('a[href="#compare"]').click();
  await expect.poll(() => page.locator('label.view option').allTextContents(), PATIENCE).toContain('doorway');
  await page.close();
});

// These tests leave the scene as it is, so they share a page.
describe('on a sound device', () => {
  let page;
  beforeAll(async () => {
    page = await openLab(SCENE);
    await stagesDone(page);
  });
  afterAll(async () => {
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('every stage matches, and the CPU draws in a worker', async () => {
    expect(await textOf(page, '.verdict')).toBe('Match');
    expect(await page.locator('.stages .good').count()).toBe(6);
    expect(await textOf(page, '.card.figures')).toMatch(
      /Maximum error[^]*Mean error[^]*PSNR[^]*Within 1\/255/,
    );
    const bins = await page
      .locator('.histogram li')
      .evaluateAll((bars) => bars.map((bar) => parseInt(bar.title)));
    expect(bins.reduce((sum, count) => sum + count)).toBe(128 * 96);
    expect(page.workers().some((worker) => worker.url().includes('cpu-worker'))).toBe(true);
  });

  test('it is accessible', async () => {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });

  test('the panes sit side by side, under a wipe, blinking, or under the difference', async () => {
    const [gpu, cpu, difference] = ['gpu', 'cpu', 'difference'].map((name) => page.locator(`.pane.${name}`));
    expect((await cpu.boundingBox()).x).toBeGreaterThan((await gpu.boundingBox()).x + 400);
    await page.getByRole('radio', { name: 'Wipe' }).check();
    await page.getByRole('slider', { name: 'Wipe' }).fill('20');
    expect(await cpu.boundingBox()).toEqual(await gpu.boundingBox());
    expect(await cpu.evaluate((pane) => getComputedStyle(pane).clipPath)).toContain('20%');
    await page.getByRole('radio', { name: 'Blink' }).check();
    expect(await cpu.evaluate((pane) => pane.getAnimations().length)).toBe(1);
    await page.getByRole('radio', { name: 'Difference' }).check();
    await page.getByRole('slider', { name: 'Amplify' }).fill('7');
    expect(await difference.innerText()).toBe('Difference × 128');
    await page.getByRole('radio', { name: 'Side by side' }).check();
  });

  test('a pixel shows its colours, its depth and its column', async () => {
    const { width, height } = await page.locator('.pane.gpu').boundingBox();
    await page.locator('.pane.gpu').click({ position: { x: (64.5 * width) / 128, y: (90.5 * height) / 96 } });
    expect(await fact(page, 'pixel', 'Pixel')).toBe('64, 90');
    const { data } = readPicture(await download(page, 'Save CPU as PNG'));
    const at = 4 * (90 * 128 + 64);
    expect(await fact(page, 'pixel', 'CPU')).toBe(data.subarray(at, at + 3).join(', '));

    // The floor lies 1.6 m below the eye, the focal length is 68 px, and the shear lowers the horizon.
    const belowHorizon = 90.5 - 48 - 68 * Math.tan((9 * Math.PI) / 180);
    expect(parseFloat(await fact(page, 'pixel', 'Depth'))).toBeCloseTo((1.6 * 68) / belowHorizon, 2);
    expect(await textOf(page, 'tr.chosen')).toContain(await fact(page, 'pixel', 'Surface'));
    expect(await textOf(page, '.plan')).toMatch(/the [1-9]\d* BSP nodes along it/);
  });

  test('bad input gets one line, and the scene stays', async () => {
    const problemIs = (words) => expect.poll(() => textOf(page, '.problem'), PATIENCE).toMatch(words);
    await drop(page, 'small.png', writePng(noise(4, 4)));
    await problemIs(/^small\.png: the sizes differ: it is 4x4 and the scene is 128x96$/);
    await drop(page, 'cut.png', writePng(noise(128, 96)).subarray(0, 999));
    await problemIs(/^cut\.png: .*truncated/);
    await drop(page, 'depth.png', writePng(noise(128, 96), { RotundaStage: 'depth' }));
    await problemIs(/^depth\.png: it shows the depth stage/);
    await fill(page, 'time', 'noon');
    await problemIs(/^time cannot be "noon"/);
    expect(queryOf(page).time).toBe('12:00');
  });
});

describe('as the scene changes', () => {
  let page;
  async function open(query) {
    page = await openLab(query);
    await verdictIs(page, /^Match/);
  }
  afterEach(async () => {
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('a walk ends in an address that gives the same frame', async () => {
    await open(`${SCENE}&pixel=64,90`);
    await page.locator('.panes').focus();
    await page.keyboard.down('ArrowUp');
    await page.locator('.screens.live').waitFor();
    await page.keyboard.up('ArrowUp');
    await expect.poll(() => Number(queryOf(page).pose.split(',')[1]), PATIENCE).toBeLessThan(5);
    await verdictIs(page, /^Match/);
    const before = await download(page, 'Save GPU as KTX2');
    await page.reload();
    await verdictIs(page, /^Match/);
    expect((await download(page, 'Save GPU as KTX2')).equals(before)).toBe(true);
    expect(await fact(page, 'pixel', 'Pixel')).toBe('64, 90');
  });

  test('a saved frame takes the lab back to its scene', async () => {
    await open(SCENE);
    const { pose } = queryOf(page);
    const saved = await download(page, 'Save CPU as KTX2');
    await page.locator('label.view select').selectOption('start-up');
    await expect.poll(() => queryOf(page), PATIENCE).toMatchObject({ pose: '0,0,170,45' });
    await drop(page, '<b>mine</b>.ktx2', saved);
    await expect.poll(() => textOf(page, '.pane.cpu'), PATIENCE).toBe('<b>mine</b>.ktx2');
    expect(queryOf(page).pose).toBe(pose);
    expect(await textOf(page, '.verdict')).toBe('Match');

    await drop(page, 'noise.png', writePng(noise(128, 96)));
    await verdictIs(page, /^Mismatch$/);
    await page.getByRole('button', { name: 'Back to the CPU' }).click();
    await verdictIs(page, /^Match/);
  });
});

/** A GPU that mixes up red and blue in its materials, and has a timer that always reads 6 ms. */
function faultyGpu() {
  const gl = WebGL2RenderingContext.prototype;
  const wrap = (method, apply) => (gl[method] = new Proxy(gl[method], { apply }));
  for (const method of ['texImage3D', 'texSubImage3D']) {
    wrap(method, (original, self, given) => {
      const swap = (texels) => texels.map((_, index) => texels[index % 2 ? index : index ^ 2]);
      return original.apply(
        self,
        given.map((value) => (value instanceof Uint8Array ? swap(value) : value)),
      );
    });
  }
  const timer = { TIME_ELAPSED_EXT: 0x88bf, GPU_DISJOINT_EXT: 0x8fbb };
  wrap('getExtension', (original, self, [name]) =>
    name.includes('timer_query') ? timer : original.call(self, name),
  );
  wrap(
    'getParameter',
    (original, self, [name]) => name !== timer.GPU_DISJOINT_EXT && original.call(self, name),
  );
  gl.beginQuery = gl.endQuery = () => {};
  gl.getQueryParameter = () => 6e6;
}

test('a fault in the textures is found at the albedo stage, and the report holds the frames', async () => {
  const page = await openLab('size=48x36&quality=fast', { fault: faultyGpu });
  await verdictIs(page, /^Mismatch, first in albedo$/);
  const files = unzipSync(await download(page, 'Test this device'));
  const report = JSON.parse(strFromU8(files['report.json']));
  expect(report).toMatchObject({ version: 1, verdict: 'fail', readBackAltered: false, timerQueries: true });
  expect(report.renderer).toBe(await textOf(page, '.renderer'));
  expect(report.views).toHaveLength(6);
  const ahead = report.views.find(({ name }) => name === 'start-ahead');
  expect(ahead).toMatchObject({ firstStage: 'albedo', gpuMs: 6 / ahead.frames });
  expect(ahead.wholeFrameMs).toBeGreaterThan(0);
  expect(readPicture(files['start-ahead-gpu.png']).metadata.RotundaScene).toContain('pose=0,0,170,0');
  await page.close();
});

function noisyReadBack() {
  const gl = WebGL2RenderingContext.prototype;
  gl.readPixels = new Proxy(Reflect.get(gl, 'readPixels'), {
    apply(original, self, given) {
      original.apply(self, given);
      for (let index = 0; index < given[6].length; index += 997) given[6][index] ^= 1;
    },
  });
}

test('a browser that adds noise to pixels gets no verdict', async () => {
  const page = await openLab('size=32x24&quality=fast', { fault: noisyReadBack });
  await verdictIs(page, /^No verdict: this browser alters pixels/);
  await page.close();
});

test('on a phone it fits, a tap picks a pixel and a thumb walks', async () => {
  const phone = { viewport: { width: 320, height: 740 }, hasTouch: true, isMobile: true };
  const page = await openLab(`${SCENE}&quality=fast`, phone);
  await verdictIs(page, /^Match/);
  expect(await page.locator('.lab').evaluate((lab) => lab.scrollWidth)).toBe(320);
  await page.locator('.pane.cpu').tap();
  expect(queryOf(page).pixel).toMatch(/^6[34],4[78]$/);

  const { x, y } = await page.locator('.pane.gpu').boundingBox();
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + 60, y: y + 150 });
  await touch('touchMove', { x: x + 60, y: y + 100 });
  await page.locator('.screens.live').waitFor();
  await touch('touchEnd');
  await expect.poll(() => Number(queryOf(page).pose.split(',')[1]), PATIENCE).toBeLessThan(5);
  await page.close();
});
