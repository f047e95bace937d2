// The Rotunda itself, played in a browser with real input events.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PLAN_COLOURS } from '../../src/game/ui/map/plan.ts';
import { MARK_COLOURS } from '../../src/game/ui/map/marks.ts';
import { readPicture } from '../../src/engine/image/formats.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { recordedScene } from '../../src/game/stills/record.ts';
import { HOUR_STEPS, STEP_BYTES } from '../../src/game/rules/recorder.ts';
import { decodeReplay, Playback } from '../../src/game/rules/replay.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { winningRoute } from '../support/route.ts';
import * as rig from './page-rig.ts';
import { advance, courseTo, hold, press, screenOf, seen, soon, stateOf, tick } from './page-rig.ts';

const open = rig.useBrowser();
const SMALL = 'size=96x72&quality=fast';
const show = (page, scene) => page.evaluate((scene) => rotunda.show(scene).then(rotunda.state), scene);

/** Each program then takes two frames, however busy the machine is. */
function compileInStep() {
  const getExtension = Reflect.get(WebGL2RenderingContext.prototype, 'getExtension');
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'KHR_parallel_shader_compile' ? null : getExtension.call(this, name);
  };
}

test('the game is won by key events alone, and its replay gives the same state in Node', async () => {
  const page = await open(SMALL, { detail: false });
  expect(await stateOf(page)).toMatchObject({ screen: 'title', x: 7, y: 84, heading: 188, frames: 1 });
  await page.keyboard.press('Space');
  let state = await advance(page, 160);
  expect(state).toMatchObject({ screen: 'playing', z: -1.5 });
  await page.keyboard.press('KeyT');
  await page.keyboard.press('Space');
  const checkpoints = [];
  for (const point of winningRoute) {
    if (state.sigils === 7 && state.screen === 'playing') {
      await seen(page, /Stand in the sunbeam \d+ m/);
      expect(await page.getByRole('img', { name: '7 of 7 sigils' }).count()).toBe(1);
    }
    for (let tries = 0; courseTo(state, point).metres > 0.4 && state.screen === 'playing'; tries++) {
      expect(tries).toBeLessThan(8);
      const { turn, metres } = courseTo(state, point);
      await hold(page, turn > 0 ? 'ArrowRight' : 'ArrowLeft', 16 * Math.round(Math.abs(turn) / 2.4));
      checkpoints.push((state = await hold(page, 'KeyW', 16 * Math.round(metres / 0.096))));
    }
  }
  const score = 7 * 500 + 2000 + 10 * Math.floor(600 - state.seconds);
  expect(state).toMatchObject({ screen: 'won', sigils: 7, score });
  await seen(page, 'Your best score.');
  await seen(page, 'Descend to the Hypogeum');

  const { bytes } = await rig.download(page, () => press(page, 'Save replay'));
  const playback = new Playback(compile(await loadBuiltIn('rotunda')), decodeReplay(bytes));
  for (const { x, y, z, heading, rain, sun, seconds } of checkpoints) {
    while (playback.state.seconds < seconds) playback.advance();
    const { player, weather } = playback.state;
    const here = [...player.position, player.heading, weather.rain, playback.state.sun.azimuth];
    expect(here).toEqual([x, y, z, heading, rain, sun.azimuth]);
  }
  expect(playback.matchesResult).toBe(true);

  await press(page, 'Watch replay');
  await soon(() => screenOf(page)).toBe('playing');
  expect(await hold(page, 'KeyS', 600_000)).toMatchObject({ screen: 'won', x: state.x, y: state.y, score });
  await rig.finish(page);
});

// Each of these begins with `show`, so they can share the wait for full detail.
describe('at full detail', () => {
  let page;
  beforeAll(async () => {
    page = await open(SMALL, {
      before: (page) =>
        Promise.all([rig.countGlObjects, compileInStep].map((script) => page.addInitScript(script))),
    });
  });
  afterAll(() => rig.finish(page));

  test('show keeps the way of drawing and resets the rest, and advance carries its remainder', async () => {
    const wet = await show(page, { pose: [0, 0, 90, 10], time: '12:00', rain: 1 });
    expect(wet).toMatchObject({
      screen: 'paused',
      x: 0,
      y: 0,
      z: 0,
      heading: 90,
      pitch: 10,
      rain: 1,
      sigils: 0,
    });
    expect(Math.hypot(wet.beam.x, wet.beam.y - 13.3, wet.beam.z)).toBeLessThan(0.1);
    expect((await advance(page, 10)).seconds).toBe(0);
    const moved = await hold(page, 'ArrowUp', 998);
    expect(moved).toMatchObject({ screen: 'paused', seconds: 1.008, frames: wet.frames });
    expect(moved.x).toBeCloseTo(6.048);
    expect((await tick(page)).frames).toBe(wet.frames + 1);

    expect(await show(page, { time: '23:00' })).toMatchObject({ x: 7, y: 84, rain: 0, beam: null });
    expect(await page.evaluate(() => inGame('canvas').width)).toBe(96);
    await expect(show(page, { rain: 2 })).rejects.toThrow(
      'rain cannot be 2: it must be a number from 0 to 1',
    );
    await expect(show(page, { pose: [500, 0, 0, 0] })).rejects.toThrow('pose cannot be');
    expect(await stateOf(page)).toMatchObject({ screen: 'paused', x: 7, beam: null });
  });

  test('capture gives KTX2 from either back end, and a screenshot records a scene that draws it again', async () => {
    const capture = async (options) =>
      readPicture(
        Buffer.from(
          await page.evaluate(async (o) => (await rotunda.capture(o)).toBase64(), options),
          'base64',
        ),
      );
    await show(page, { pose: [0, 29, 180, 9], time: '12:00' });
    expect(await capture()).toMatchObject({ width: 640, height: 480 });
    const onCpu = await capture({ backend: 'cpu', size: '50x70' });
    expect(onCpu).toMatchObject({
      width: 50,
      height: 70,
      metadata: { RotundaScene: expect.stringContaining('backend=cpu') },
    });

    const { name, bytes } = await rig.download(page, () => page.keyboard.press('KeyC'));
    const shot = readPicture(bytes);
    expect(name).toMatch(/^rotunda-\d+\.png$/);
    await show(page, {});
    await show(page, recordedScene(shot.metadata));
    expect(Buffer.from((await capture({ size: '96x72' })).data).equals(shot.data)).toBe(true);
  });

  test('M cycles the map, with its orange step lines and its marks, the draw order, and neither', async () => {
    const pixelsOf = (layer, colour) =>
      page.evaluate(
        ([layer, colour]) => {
          nextFrame(16);
          const canvas = inGame(`.sheet canvas:nth-child(${layer})`);
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          const wanted = Uint8Array.fromHex(`${colour.slice(1)}ff`);
          return data.filter(
            (_, at) => at % 4 === 0 && wanted.every((byte, i) => Math.abs(data[at + i] - byte) < 24),
          ).length;
        },
        [layer, colour],
      );
    await show(page, { pose: [0, 40, 180, 0], time: '12:00' });
    await page.keyboard.press('KeyM');
    await page.getByRole('heading', { name: 'Map' }).waitFor();
    expect(await pixelsOf(1, PLAN_COLOURS.steps)).toBeGreaterThan(100);
    for (const mark of ['bird', 'player'])
      expect(await pixelsOf(2, MARK_COLOURS[mark]), mark).toBeGreaterThan(0);
    expect(await pixelsOf(2, '#a63d5c')).toBe(0);
    await page.keyboard.press('KeyM');
    await seen(page, 'BSP draw order');
    expect(await pixelsOf(2, '#a63d5c')).toBeGreaterThan(0);
    await seen(page, /[1-9]\d* of \d+ nodes/);
    await page.keyboard.press('KeyM');
    await page.locator('.chart').waitFor({ state: 'hidden' });
  });

  test('an hour of play leaves the heap flat and no GL object behind', async () => {
    // Reflections have programs of their own, which must be there before the first count.
    await show(page, { pose: [0, -7.5, 0, -7], rain: 1 });
    await show(page, {});
    await page.keyboard.press('KeyP');
    await page.keyboard.down('KeyW');
    const play = (minutes) =>
      page.evaluate(async (minutes) => {
        for (let turn = 0; turn < minutes * 2; turn++) {
          // A change of course, half a minute of play, a frame, and a moment for the workers to answer in.
          for (const [type, ms] of [
            ['keydown', 100 + 37 * (turn % 23)],
            ['keyup', 29_500],
          ]) {
            dispatchEvent(new KeyboardEvent(type, { code: 'ArrowLeft' }));
            rotunda.advance(ms);
          }
          nextFrame(16);
          await new Promise((resolve) => setTimeout(resolve));
        }
        await rotunda.capture({ size: '8x8', backend: 'cpu' });
      }, minutes);
    await play(10);
    const before = await rig.memoryOf(page);
    await play(61);
    const after = await rig.memoryOf(page);
    await page.keyboard.up('KeyW');
    expect((await stateOf(page)).seconds).toBeGreaterThan(4200);
    expect(after.heap - before.heap).toBeLessThan(500_000);
    // Past its first hour, the recorder takes room for the inputs of a second, and the saved run holds an hour's more.
    expect(after.buffers - before.buffers - 2 * HOUR_STEPS * STEP_BYTES).toBeLessThan(500_000);
    expect(after.objects).toBe(before.objects);
  });
});

test("the game is won by multi-touch alone, at a phone's size", async () => {
  const page = await open(SMALL, { ...rig.PHONE, detail: false });
  const fingers = await rig.fingersOn(page);
  const [STICK, LOOK, OTHER] = [1, 2, 3];
  await seen(page, 'Tap anywhere');
  await page.touchscreen.tap(195, 422);
  await seen(page, 'Left thumb walks');
  const jump = await rig.centreOf(page, 'Jump');

  // Walking, looking and jumping at once, and then a button with two fingers still down.
  await fingers.down(STICK, 90, 600);
  await fingers.move(STICK, 90, 540);
  await fingers.down(LOOK, 290, 400);
  await fingers.move(LOOK, 260, 370);
  await fingers.down(OTHER, ...jump);
  let state = await advance(page, 320);
  await fingers.up(OTHER);
  expect([state.y < 82.5, state.heading < 182, state.pitch > 8, state.z > -1]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  await fingers.down(OTHER, ...(await rig.centreOf(page, 'Rain')));
  await fingers.up(OTHER);
  await fingers.up(LOOK);
  const degreesPerPixel = (188 - state.heading) / 30;

  for (const point of winningRoute) {
    const { turn, metres } = courseTo(state, point);
    const strokes = Math.ceil(Math.abs(turn / degreesPerPixel) / 180);
    for (let stroke = 0; stroke < strokes; stroke++) {
      const from = turn > 0 ? 200 : 385;
      await fingers.down(LOOK, from, 400);
      await fingers.move(LOOK, from + turn / degreesPerPixel / strokes, 400);
      await fingers.up(LOOK);
    }
    state = await advance(page, (1000 * metres) / 6);
    if (point === winningRoute[0]) expect(state.rain).toBeGreaterThan(0.5);
  }
  expect(state).toMatchObject({ screen: 'won', sigils: 7 });
  await fingers.up(STICK);
  await page.getByRole('button', { name: 'Play again' }).tap();
  expect(await advance(page, 500)).toMatchObject({ screen: 'playing', x: 7, y: 84, sigils: 0 });
  await rig.finish(page);
});

test('in a level with links, the way to the goal is shown only while it is in sight', async () => {
  const page = await open(rig.IN_HALL, { detail: false });
  const links = [{ mirror: { left: [-8, -1], right: [-8, 3], bottom: 0.4 }, height: 2.6 }];
  const behindPillar = { start: [2.5, -2, 0, 0], sigils: [], goal: { place: [2.5, 6, 0], radius: 1 } };
  await rig.dropFile(
    page,
    'linked.json',
    JSON.stringify({ ...rig.HALL, ...behindPillar, name: 'Linked', links }),
  );
  await page.getByRole('button', { name: 'Linked' }).waitFor();
  await page.keyboard.press('Enter');
  const guide = () => page.locator('.guide').innerText();
  expect(await guide()).toBe('Find the way to the goal');
  await hold(page, 'KeyA', 1000);
  expect(await guide()).toMatch(/goal\s+10 m$/);
  await rig.finish(page);
});

test("with the browser's own frames it plays in real time, and the title leads to the tools and back", async () => {
  const page = await open(rig.IN_HALL, { live: true, detail: false });
  await page.getByRole('link', { name: 'Compare' }).click();
  await page.getByRole('heading', { name: 'Lab', exact: true }).waitFor();
  expect(await page.evaluate(() => 'rotunda' in window)).toBe(false);
  await page.goBack();
  await press(page, 'Begin');
  await page.keyboard.down('KeyW');
  await soon(() => screenOf(page)).toBe('won');
  await rig.finish(page);
});
