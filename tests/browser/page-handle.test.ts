// The handle's live side: set, play, pause and on, and the scene names that change only the view.

import { expect, test } from 'vitest';
import { readPicture } from '../../src/engine/image/formats.ts';
import { recordedScene } from '../../src/game/stills/record.ts';
import * as rig from './page-rig.ts';
import { advance, HALL, hold, IN_HALL, press, seen, soon, stateOf, tick } from './page-rig.ts';

const open = rig.useBrowser();
const set = (page, scene) => page.evaluate((scene) => (rotunda.set(scene), rotunda.state()), scene);
const listenToAll = (page) =>
  page.evaluate(() => {
    window.heard = [];
    window.undo = ['screen', 'sigil', 'caption', 'won', 'error'].map((name) =>
      rotunda.on(name, (value) => heard.push([name, value?.message ?? value?.score ?? value])),
    );
  });
const heard = (page) => page.evaluate(() => heard.splice(0));
const DOOR = { title: 'The door', text: HALL.captions[0].text };

test('set changes only its names, from the next frame, and bad input changes nothing', async () => {
  const page = await open(`${IN_HALL}&pose=0,-6,0,0&time=09:00`);
  await listenToAll(page);
  const before = await advance(page, 160);
  const moved = await set(page, { pose: [-3, 0, 90, 5] });
  expect(moved).toEqual({ ...before, x: -3, y: 0, heading: 90, pitch: 5, caption: null });
  const noon = await set(page, { time: '12:00', rain: 1 });
  expect(noon).toEqual({ ...moved, rain: 1, sun: { altitude: expect.closeTo(60, 0), azimuth: 180 } });
  for (const [bad, message] of [
    [{ time: '06:00', rain: 2 }, 'rain cannot be 2'],
    [{ time: '06:00', pose: [50, 0, 0, 0] }, 'pose cannot be at 50,0'],
    [{ tme: '06:00' }, '"tme" is not one of'],
    [{ exposure: 99 }, 'exposure cannot be 99'],
    [null, 'A scene is an object'],
  ])
    await expect(set(page, bad)).rejects.toThrow(message);
  expect(await stateOf(page)).toEqual(noon);

  // In a pause, any number of calls cost one frame.
  const drawn = await page.evaluate(() => {
    const headings = [];
    rotunda.pause();
    rotunda.on('frame', ({ heading }) => headings.push(heading));
    for (let frame = 0; frame < 3; frame++) {
      for (const turn of [1, 2]) rotunda.set({ pose: [0, 0, 10 * frame + turn, 0] });
      nextFrame(16);
    }
    return headings;
  });
  expect(drawn).toEqual([2, 12, 22]);

  // Another level loads behind the call, and later calls wait their turn.
  await page.evaluate(
    (level) => {
      rotunda.set({ level: 'missing.txt' });
      rotunda.set({ level });
      rotunda.set({ pose: [20, 0, 0, 0] });
    },
    { ...HALL, parts: [{ ...HALL.parts[0], outline: { rect: [-8, -8, 30, 8] } }], captions: [] },
  );
  await soon(() => stateOf(page)).toMatchObject({ screen: 'paused', x: 20, rain: 1, sun: noon.sun });
  expect(await heard(page)).toEqual([
    ['caption', null],
    ['screen', 'paused'],
    ['error', expect.stringContaining('level cannot be "missing.txt"')],
  ]);
  await rig.finish(page);
});

test('the events tell of a run, which keeps its score through a change of view but not of place', async () => {
  const page = await open();
  expect(await stateOf(page)).toMatchObject({ taken: [], caption: DOOR });
  await listenToAll(page);
  await expect(page.evaluate(() => rotunda.on('win', () => {}))).rejects.toThrow('not one of these events');
  await page.evaluate(() => {
    rotunda.on('sigil', () => {
      throw new Error('A faulty listener');
    });
    rotunda.play();
    rotunda.set({ fov: 100, exposure: -1, camera: 'true' });
  });
  await hold(page, 'KeyQ', 2000);
  const { score, taken, pitch } = await hold(page, 'KeyW', 3000);
  expect([taken, pitch]).toEqual([['sol'], 90]);
  expect(await heard(page)).toEqual([
    ['screen', 'playing'],
    ['caption', null],
    ['sigil', 'sol'],
    ['screen', 'won'],
    ['won', score],
  ]);
  await seen(page, 'Your best score.');
  await press(page, 'Watch replay');
  await soon(() => rig.screenOf(page)).toBe('playing');
  expect(await advance(page, 9000)).toMatchObject({ screen: 'won', score, pitch });

  await press(page, 'Title');
  await page.locator('.title').waitFor();
  await page.evaluate(() => undo.forEach((remove) => remove()));
  await heard(page);
  await page.keyboard.press('Enter');
  const walked = await hold(page, 'KeyD', 320);
  await set(page, { pose: [0, 5, 0, 0] });
  await advance(page, 16);
  await seen(page, 'its score is not kept');
  expect([await page.getByText('Save replay').count(), await heard(page)]).toEqual([0, []]);
  // The run as it was before the move is still there to go on with.
  await press(page, 'Title');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await soon(() => stateOf(page)).toMatchObject({ screen: 'playing', x: walked.x });
  await rig.finish(page, /A faulty listener/);
});

test('Title keeps fov and exposure, a capture records them, and exposure changes the light', async () => {
  const page = await open(`${IN_HALL}&pose=0,-6,0,0&fov=100&exposure=-4`);
  await page.keyboard.press('KeyP');
  await press(page, 'Title');
  await soon(() => page.url()).toMatch(/quality=fast&fov=100&exposure=-4$/);
  const capture = async () =>
    readPicture(
      Buffer.from(await page.evaluate(async () => [...(await rotunda.capture({ size: '16x12' }))])),
    );
  const mean = ({ data }) =>
    data.reduce((sum, byte, at) => sum + (at % 4 === 1 ? byte : 0), 0) / (data.length / 4);
  const onCanvas = async () => {
    await tick(page, 0);
    return mean({
      data: await page.evaluate(() => {
        rotunda.set({});
        nextFrame(0);
        const context = new OffscreenCanvas(96, 72).getContext('2d');
        context.drawImage(inGame('canvas'), 0, 0);
        return [...context.getImageData(0, 0, 96, 72).data];
      }),
    });
  };
  const [dark, darkOnCanvas] = [await capture(), await onCanvas()];
  expect(recordedScene(dark.metadata)).toMatchObject({ fov: 100, exposure: -4 });
  await set(page, { exposure: 0 });
  expect(mean(await capture())).toBeGreaterThan(2 * mean(dark));
  expect(await onCanvas()).toBeGreaterThan(2 * darkOnCanvas);
  await rig.finish(page);
});
