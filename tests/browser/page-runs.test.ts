// Nothing loses a run by accident, and nothing that is wrong with a level or a scene passes in silence.

import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';
import { advance, HALL, hold, IN_HALL, press, screenOf, seen, soon, stateOf } from './page-rig.ts';

const open = rig.useBrowser();

const placeOf = ({ x, y, heading, seconds }) => ({ x, y, heading, seconds });
const ready = (page) => page.evaluate(() => rotunda.ready);
const drop = (page, change) => rig.dropFile(page, 'a.json', JSON.stringify({ ...HALL, ...change }));

async function goOn(page, name = /^Continue/) {
  await page.getByRole('button', { name }).click();
  await soon(() => screenOf(page)).toBe('playing');
  return placeOf(await stateOf(page));
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

test('a run outlasts Restart, Title, another level and a reload, in each of two tabs', async () => {
  const countAsks = () => (navigator.storage.persist = async () => (window.asks = (window.asks ?? 0) + 1));
  const page = await open(IN_HALL, { detail: false, before: (page) => page.addInitScript(countAsks) });
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyP');
  expect(await page.evaluate(() => window.asks)).toBeUndefined();
  await page.keyboard.press('KeyP');
  const first = placeOf(await hold(page, 'KeyD', 1120));
  await page.keyboard.press('KeyR');
  await page.keyboard.press('KeyR');
  await seen(page, 'Your last run is kept');
  await page.keyboard.press('KeyP');
  expect(await goOn(page)).toEqual(first);
  await page.keyboard.press('KeyP');
  await press(page, 'Title');
  expect(await goOn(page)).toEqual(first);
  expect(await page.evaluate(() => window.asks)).toBe(1);

  await drop(page, { name: 'Dropped', start: [0, -3, 0, 0] });
  await page.getByRole('button', { name: 'Dropped', pressed: true }).waitFor();
  await page.keyboard.press('Enter');
  await hold(page, 'KeyA', 320);
  const inFile = placeOf(await advance(page, 160));

  const other = await page.context().newPage();
  await other.goto(new URL(`?${IN_HALL}`, page.url()).href);
  await ready(other);
  await other.keyboard.press('Enter');
  const inOther = placeOf(await hold(other, 'KeyS', 160));
  await page.goto(other.url());
  await reload(other);
  await reload(page);
  expect([await goOn(page), await goOn(other)]).toEqual([inFile, inOther]);
  await other.close();

  await page.keyboard.press('KeyP');
  await press(page, 'Other runs');
  expect(await goOn(page, 'Continue A <b>hall</b>, 0:01')).toEqual(first);
  await rig.finish(page);
});

test('a long run goes on without stalling the page, and once won has a whole replay and is not offered', async () => {
  const page = await open();
  await page.keyboard.press('Enter');
  await hold(page, 'KeyW', 160);
  await advance(page, 1_100_000);
  await advance(page, 100_000);
  // A page that is closing may not finish what it writes. This one never does.
  await page.evaluate(() => {
    IDBTransaction.prototype.commit = function () {
      this.abort();
    };
  });
  const last = placeOf(await hold(page, 'KeyW', 160));
  await reload(page);
  await page.getByRole('button', { name: /^Continue last run\s*20:00/ }).waitFor();
  // A clock that runs fast makes any machine a slow one.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 0.01);
    window.shares = new Set();
    setInterval(() => shares.add(inGame('.loading progress')?.value));
  });
  expect(await goOn(page)).toEqual(last);
  expect(await page.evaluate(() => shares.size)).toBeGreaterThan(5);
  const { score } = await hold(page, 'KeyW', 3000);
  await press(page, 'Watch replay');
  await soon(() => screenOf(page)).toBe('playing');
  expect(await advance(page, 1_300_000)).toMatchObject({ screen: 'won', score });
  const stored = () =>
    new Promise((resolve) => {
      indexedDB.open('rotunda-runs').onsuccess = ({ target }) => {
        const count = target.result.transaction('runs').objectStore('runs').count();
        count.onsuccess = () => resolve(count.result);
      };
    });
  expect(await page.evaluate(stored)).toBe(0);

  // Leaving by a link and coming Back brings no blur, and no keyup.
  await page.evaluate(() => rotunda.show({}));
  await page.keyboard.down('KeyW');
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })));
  expect((await advance(page, 160)).y).toBe(-6);
  await rig.finish(page);
});

test('on a phone a swipe is no tap, a tap needs no lone finger, and the game sits well in a long page', async () => {
  const page = await open(IN_HALL, rig.PHONE);
  const fingers = await rig.fingersOn(page);
  async function swipe([x, y], ...moves) {
    await fingers.down(2, x, y);
    for (const [right, down] of moves) await fingers.move(2, x + right, y + down);
    await fingers.up(2);
  }
  await swipe(await rig.centreOf(page, 'Begin'));
  await page.locator('.stick').waitFor();
  await fingers.down(1, 90, 760);
  await fingers.move(1, 150, 760);
  const { x } = await advance(page, 160);
  const restart = await rig.centreOf(page, 'Restart');
  await swipe(restart, [-30, 0]);
  await swipe(restart, [-150, 0], [0, 0]);
  expect((await stateOf(page)).x).toBe(x);
  const pause = await rig.centreOf(page, 'Pause');
  await swipe(pause, [2, 2]);
  await swipe(await rig.centreOf(page, 'Resume'));
  expect(await advance(page, 160)).toMatchObject({ screen: 'playing', x: expect.closeTo(2 * x) });
  await fingers.up(1);

  const start = Date.now() / 1000;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = index % 2 ? [] : [{ x: pause[0], y: pause[1] }];
    await fingers.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: start + 0.07 * index,
    });
  }
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  expect(await screenOf(page)).toBe('paused');

  // The page's own game, made to sit as it does in someone else's page.
  await page.evaluate(() => {
    inGame('.game').removeAttribute('data-whole-page');
    for (const { style } of [document.documentElement, document.body, document.querySelector('#page')])
      Object.assign(style, { position: 'static', overflow: 'visible', height: 'auto', touchAction: 'auto' });
    document.querySelector('#page').style.height = '700px';
    document.body.style.height = '3000px';
  });
  async function scrolls() {
    await swipe([20, 300], [0, -40], [0, -80], [0, -120]);
    await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await swipe([20, 800], [0, 0]);
    await page.evaluate(() => scrollTo(0, 0));
  }
  await scrolls();
  await press(page, 'Title');
  await page.locator('.title').waitFor();
  await scrolls();
  await page.evaluate(() => rotunda.show({}));
  await scrolls();
  await page.keyboard.press('KeyP');
  for (const style of [{ zoom: '0.6' }, { zoom: '', scale: '0.7' }]) {
    await page.evaluate((style) => Object.assign(document.querySelector('#page').style, style), style);
    const stage = await page.locator('.stage').boundingBox();
    const thumb = [stage.x + stage.width / 4, stage.y + stage.height * 0.7];
    await fingers.down(1, ...thumb);
    const box = await page.locator('.stick.held').boundingBox();
    expect([box.x + box.width / 2, box.y + box.height / 2]).toEqual(
      thumb.map((at) => expect.closeTo(at, -0.5)),
    );
    await fingers.up(1);
  }
  await rig.finish(page);
});

test("a level's problems are told in the editor's words, and show follows changes and refuses unknown names", async () => {
  const rocky = { ...HALL, start: [8.5, 0, 0, 0] };
  const before = (page) => page.route('**/rocky.json', (route) => route.fulfill({ json: rocky }));
  const page = await open('level=rocky.json&size=96x72&quality=fast&utm_source=post', { before });
  await seen(page, 'start: The start is in the rock');
  const bowTie = [
    [3, -3],
    [6, 1],
    [6, -3],
    [3, 0],
  ];
  await drop(page, {
    parts: [...HALL.parts, { fill: 'solid', outline: { path: bowTie }, bottom: 0, top: 1 }],
  });
  await seen(page, 'parts[2].outline: This outline crosses itself');
  const sigils = [{ planet: 'sol', at: [2.5, 2.5, 1] }];
  await page.evaluate((level) => rotunda.show({ level }), { ...HALL, sigils });
  await seen(page, /This level has a problem\. sigils\[0\]/);

  const starts = await page.evaluate(async (level) => {
    const startIn = (scene) => rotunda.show(scene).then(() => rotunda.state().x);
    const first = await startIn({ level });
    level.start[0] = 4;
    return [first, await startIn({}), await startIn({ level, name: 'a view' })];
  }, HALL);
  expect(starts).toEqual([0, 0, 4]);
  await expect(page.evaluate(() => rotunda.show({ tme: '12:00' }))).rejects.toThrow(
    /"tme" is not one of .*time/,
  );
  await expect(page.evaluate(() => rotunda.show('hypogeum'))).rejects.toThrow('A scene is an object');
  await expect(page.evaluate(() => rotunda.capture({ sise: '8x8' }))).rejects.toThrow('"sise"');
  await rig.finish(page);
});
