// What the page's tests share: a small level that loads quickly, and a page whose animation frames come only
// when the test says so, which makes real input events exact and keeps the rasteriser idle.

import { afterAll, beforeAll, expect } from 'vitest';
import { compile } from '../../src/game/levels/compile.ts';
import { parseLevel } from '../../src/game/levels/schema.ts';
import { bakeLevel } from '../../src/tools/cli/bake-level.ts';
import { launch, openPage } from '../support/browser.ts';

/** Walking straight ahead for two seconds wins it. */
export const HALL = {
  version: 1,
  name: 'A <b>hall</b>',
  parts: [
    {
      fill: 'air',
      outline: { rect: [-8, -8, 8, 8] },
      bottom: 0,
      top: 4,
      wall: 'plain',
      ceiling: { material: 'plain', glow: 0.3 },
    },
    {
      fill: 'solid',
      outline: { rect: [2, 2, 3, 3] },
      bottom: 0,
      top: 4,
      wall: { material: 'plain', tint: '#a03020' },
    },
  ],
  start: [0, -6, 0, 0],
  captions: [{ at: [0, -6, 0], radius: 2, title: 'The door', text: 'Walk <i>north</i>.' }],
  sigils: [{ planet: 'sol', at: [0, 5, 1.3] }],
};

let baking;
/** With no bake beside the hall, every page would go on to a finished one for as long as it was open. */
async function sendBake(route) {
  const { bytes } = await (baking ??= bakeLevel(compile(parseLevel(JSON.stringify(HALL))), {
    grade: 'quick',
  }));
  await route.fulfill({ body: Buffer.from(bytes) });
}

export const IN_HALL = 'level=hall.json&size=96x72&quality=fast';
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

function holdFrames() {
  const waiting = new Map();
  let [now, id] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.framesWaiting = () => waiting.size;
  window.nextFrame = (ms) => {
    const callbacks = [...waiting.values()];
    waiting.clear();
    now += ms;
    for (const callback of callbacks) callback(now);
  };
  window.inGame = (selector) => document.querySelector('rotunda-game').shadowRoot.querySelector(selector);
}

/** Call it at the top of a test file. `open` gives a page whose game is ready, or has said why not. */
export function useBrowser() {
  let browser;
  beforeAll(async () => (browser = await launch()) && undefined);
  afterAll(() => browser.close());

  /** `before` may prepare the page before it loads. With `live`, frames come by themselves. */
  return async function open(query = IN_HALL, { before, live, ...options } = {}) {
    const newPage = async (contextOptions) => {
      const page = await (await browser.newContext(contextOptions)).newPage();
      await page.context().route(
        ({ pathname }) => pathname === '/hall.json',
        (route) => route.fulfill({ json: HALL }),
      );
      await page.context().route('**/hall.light.ktx2', sendBake);
      if (!live) await page.context().addInitScript(holdFrames);
      await before?.(page);
      return page;
    };
    const page = await openPage({ newPage }, query, { serviceWorkers: 'block', ...options });
    await page.evaluate(() => window.rotunda?.ready.catch(() => {}));
    return page;
  };
}

/** Closes a page, which must have thrown and logged nothing but what is `allowed`. */
export async function finish(page, allowed = /(?!)/) {
  await page.context().close();
  expect(page.errors.filter((error) => !allowed.test(error))).toEqual([]);
}

export const stateOf = (page) => page.evaluate(() => window.rotunda.state());
export const screenOf = async (page) => (await stateOf(page)).screen;
export const advance = (page, ms) =>
  page.evaluate((ms) => (window.rotunda.advance(ms), window.rotunda.state()), ms);
export const tick = (page, ms = 16) =>
  page.evaluate((ms) => (window.nextFrame(ms), window.rotunda.state()), ms);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });
export const seen = (page, text) => page.getByText(text).first().waitFor();

export async function hold(page, key, ms) {
  await page.keyboard.down(key);
  const state = await advance(page, ms);
  await page.keyboard.up(key);
  return state;
}

/** The degrees to turn to the right, and then the metres to walk. */
export function courseTo({ x, y, heading }, [toX, toY]) {
  const bearing = (Math.atan2(toX - x, toY - y) * 180) / Math.PI;
  return { turn: ((bearing - heading + 720 + 180) % 360) - 180, metres: Math.hypot(toX - x, toY - y) };
}

/** Real touch events, with each finger known by a number. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, points) => session.send('Input.dispatchTouchEvent', { type, touchPoints: [...points] });
  const put = (type) => (id, x, y) => send(type, down.set(id, { id, x, y }).values());
  return {
    session,
    down: put('touchStart'),
    move: put('touchMove'),
    async up(id) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
    /** Chrome answers before the page has heard of a cancel, so this waits until it has, for every finger. */
    async cancel() {
      const heard = await page.evaluateHandle(() => {
        const ids = [];
        addEventListener('pointercancel', ({ pointerId }) => ids.push(pointerId), true);
        return ids;
      });
      await send('touchCancel', []);
      await soon(() => heard.evaluate((ids) => ids.length)).toBe(down.size);
      down.clear();
    },
  };
}

export async function centreOf(page, name) {
  const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The name and bytes of the file that `act` saves. */
export async function download(page, act) {
  const [saved] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), act()]);
  const chunks = await (await saved.createReadStream()).toArray();
  return { name: saved.suggestedFilename(), bytes: new Uint8Array(Buffer.concat(chunks)) };
}

export const dropFile = (page, name, bytes) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      inGame('.stage').dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, [...Buffer.from(bytes)]],
  );

/** For `addInitScript`: `glObjects()` counts the WebGL objects that are neither deleted nor collected. */
export function countGlObjects() {
  const made = [];
  const deleted = new WeakSet();
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of [
    'Buffer',
    'Texture',
    'Program',
    'Shader',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
    'Sampler',
  ]) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function (...args) {
      const object = create.apply(this, args);
      if (object) made.push(new WeakRef(object));
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      if (object) deleted.add(object);
      return remove.call(this, object);
    };
  }
  window.glObjects = () => made.filter((ref) => ref.deref() && !deleted.has(ref.deref())).length;
}

/** After a collection: the bytes of the heap and of its array buffers, and the live GL objects. */
export async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return { heap: usedSize, buffers: backingStorageSize, objects: await page.evaluate(() => glObjects()) };
}
