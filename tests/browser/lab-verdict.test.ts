// The lab's verdict is about what the user opened, and is in sight.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run as render } from '../../src/tools/cli/commands/render.ts';
import { compare } from '../../src/engine/image/difference.ts';
import { readPicture } from '../../src/engine/image/formats.ts';
import { writePng } from '../../src/engine/image/png.ts';
import { scratchFolder } from '../support/shell.ts';
import * as rig from './page-rig.ts';

const COURT = {
  version: 1,
  name: 'Court',
  ground: { z: 3 },
  parts: [
    { fill: 'air', outline: { rect: [-5, -5, 5, 5] }, bottom: 0, top: 'sky', wall: 'plain', floor: 'plain' },
  ],
  start: [0, -4, 0, 0],
  sigils: [
    { planet: 'sol', at: [0, -2, 1.3] },
    { planet: 'luna', at: [2, 3, 1.3] },
  ],
  flocks: [{ circle: [0, 2, 2], z: 0, pigeons: 4 }],
};
const SHOT = 'size=64x48&quality=fast';

const open = rig.useBrowser();
const folder = scratchFolder();
const serveCourt = (page) => page.route('**/levels/court.json', (route) => route.fulfill({ json: COURT }));
const textOf = (page, selector) => page.locator(selector).innerText();
const verdictIs = (page, words) => rig.soon(() => textOf(page, '.verdict')).toBe(words);
const poseIn = (page) => new URL(page.url()).searchParams.get('pose');

async function openFile(page, name, bytes) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), rig.press(page, 'Open a frame…')]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}

async function openFrame(page, name, bytes) {
  await openFile(page, name, bytes);
  await rig.soon(() => textOf(page, '.pane.cpu')).toBe(name);
}

/** Whether all of it is on the screen, with nothing over its middle. */
const isInSight = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const over = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && element.contains(over);
  });

test('a screenshot from play is drawn again to a Match, by the lab and by render --from', async () => {
  const game = await open(`level=levels/court.json&pose=0,-4,0,10&${SHOT}`, {
    async before(page) {
      await serveCourt(page);
      await page.addInitScript(() =>
        localStorage.setItem('rotunda:settings:0', '{"version":1,"fieldOfView":100}'),
      );
    },
  });
  await game.keyboard.press('KeyT');
  await rig.advance(game, 3000);
  expect(await rig.hold(game, 'KeyW', 330)).toMatchObject({ sigils: 1 });
  const { bytes } = await rig.download(game, () => game.keyboard.press('KeyC'));
  const shot = readPicture(bytes);
  expect(shot.metadata.RotundaScene).toMatch(/&rain=0\.\d+&.*&fov=100&/);
  await rig.finish(game);

  vi.stubEnv('XDG_CACHE_HOME', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const [from, level, output] = ['shot.png', 'court.json', 'again.png'].map((name) => join(folder, name));
  writeFileSync(from, bytes);
  writeFileSync(level, JSON.stringify(COURT));
  await render({ from, level, output });
  const again = readPicture(readFileSync(output));
  expect(compare(again, shot).withinBudget).toBe(true);
  expect(again.metadata.RotundaPlay).toBe(shot.metadata.RotundaPlay);

  const lab = await open(`level=levels/court.json&${SHOT}#compare`, { before: serveCourt, live: true });
  await verdictIs(lab, 'Match');
  await openFrame(lab, 'shot.png', bytes);
  await verdictIs(lab, 'Match');
  await openFrame(lab, 'scene-only.png', writePng(shot, { RotundaScene: shot.metadata.RotundaScene }));
  await verdictIs(lab, 'Mismatch');

  // As the game records a level that was dropped on it.
  const RotundaScene = shot.metadata.RotundaScene.replace('level=court.json&', '');
  const unlocated = (name) =>
    writePng(shot, { ...shot.metadata, RotundaScene, RotundaLevel: `name=${name}` });
  await openFile(lab, 'other.png', unlocated('Other'));
  await rig.seen(lab, 'other.png: it shows the level "Other"');
  writeFileSync(from, unlocated('Other'));
  await expect(render({ from, output })).rejects.toThrow(/it shows the level "Other".*--level/);
  await openFile(lab, 'mine.json', JSON.stringify(COURT));
  await rig.soon(() => lab.locator('select[name=level] :checked').textContent()).toBe('Court');
  await openFrame(lab, 'dropped.png', unlocated('Court'));
  await verdictIs(lab, 'Match');
  await rig.finish(lab);
});

/** Passes for a real GPU with a timer, and counts the shaders that are linked while the timer runs. */
function poseAsHardware() {
  const gl = WebGL2RenderingContext.prototype;
  const wrap = (method, apply) => (gl[method] = new Proxy(gl[method], { apply }));
  const UNMASKED_RENDERER = 0x9246;
  const timer = { TIME_ELAPSED_EXT: 0x88bf, GPU_DISJOINT_EXT: 0x8fbb };
  const answers = { [UNMASKED_RENDERER]: 'Some GPU', [timer.GPU_DISJOINT_EXT]: false };
  wrap('getParameter', (original, self, [name]) => answers[name] ?? original.call(self, name));
  wrap('getExtension', (original, self, [name]) =>
    name.includes('timer_query') ? timer : original.call(self, name),
  );
  let timing = false;
  window.linkedWhileTiming = 0;
  gl.beginQuery = () => void (timing = true);
  gl.endQuery = () => void (timing = false);
  gl.getQueryParameter = () => 1e6;
  wrap('linkProgram', (original, self, given) => {
    if (timing) window.linkedWhileTiming++;
    return original.apply(self, given);
  });
}

test('on a phone with a GPU, a saved frame stays and is judged strictly, and every answer is current and in sight', async () => {
  const page = await open(`level=levels/court.json&pose=0,-4,0,0&${SHOT}#compare`, {
    ...rig.PHONE,
    live: true,
    before: (page) => Promise.all([serveCourt(page), page.addInitScript(poseAsHardware)]),
  });
  const fingers = await rig.fingersOn(page);
  /** A finger lands on the right half of the GPU's frame, and moves up. */
  async function slide(...distances) {
    await page.locator('.lab').evaluate((lab) => lab.scrollTo(0, 0));
    const { x, y } = await page.locator('.pane.gpu').boundingBox();
    await fingers.down(1, x + 250, y + 200);
    for (const distance of distances) await fingers.move(1, x + 250, y + 200 - distance);
    await fingers.up(1);
  }
  const longerThanAWalk = () => page.evaluate(() => new Promise((wake) => setTimeout(wake, 400)));

  await verdictIs(page, 'Match');
  await slide(2);
  await longerThanAWalk();
  expect(poseIn(page)).toBe('0,-4,0,0');
  expect(page.url()).toContain('pixel=');
  expect(await isInSight(page, '.loupes')).toBe(true);

  // Four steps off is within the hardware budget.
  const frame = readPicture((await rig.download(page, () => rig.press(page, 'Save GPU as PNG'))).bytes);
  const data = frame.data.map((value, index) => (index % 4 === 3 ? value : value ^ 4));
  await openFrame(page, 'tinted.png', writePng({ ...frame, data }, frame.metadata));
  await verdictIs(page, 'Mismatch');
  expect(await isInSight(page, '.verdict')).toBe(true);

  await slide(2);
  await page.locator('.panes').press('KeyW', { delay: 100 });
  await slide(30, 60, 120);
  await longerThanAWalk();
  expect(await page.locator('.lab').evaluate((lab) => lab.scrollTop)).toBeGreaterThan(50);
  expect([poseIn(page), await textOf(page, '.verdict')]).toEqual(['0,-4,0,0', 'Mismatch']);
  await page.locator('input[name=seed]').fill('2');
  await page.keyboard.press('Enter');
  await rig.soon(() => page.url()).toContain('seed=2');
  await verdictIs(page, 'Mismatch');
  expect(await textOf(page, '.pane.cpu')).toBe('tinted.png');
  await rig.press(page, 'Back to the CPU');
  await rig.soon(() => textOf(page, '.pane.cpu')).toBe('CPU');

  const note = '.device [role=status]';
  await rig.download(page, () => rig.press(page, 'Test this device'));
  expect(await textOf(page, note)).toMatch(/^Passed: 6 of 6/);
  expect([await isInSight(page, note), await isInSight(page, '.device tbody')]).toEqual([true, true]);
  expect(await page.evaluate(() => window.linkedWhileTiming)).toBe(0);
  await rig.download(page, async () => {
    const during = await page.locator('.device').evaluate(async (card) => {
      card.querySelector('button').click();
      await Promise.resolve();
      return card.innerText;
    });
    expect(during).not.toContain('Passed');
  });
  await openFile(page, 'other.json', JSON.stringify({ ...COURT, name: 'Other' }));
  await rig.soon(() => textOf(page, '.device')).not.toMatch(/Passed|start-ahead/);
  await rig.finish(page);
});
