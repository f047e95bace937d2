// The menus, the settings, what is kept, the files that can be opened, and the sun study.

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';
import { advance, HALL, hold, IN_HALL, press, screenOf, seen, soon, stateOf, tick } from './page-rig.ts';

const open = rig.useBrowser();

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const focused = (page) => page.evaluate(() => inGame(':focus').ariaLabel ?? inGame(':focus').textContent);
const canvasSize = (page) =>
  page.evaluate(() => (nextFrame(0), `${inGame('canvas').width}x${inGame('canvas').height}`));

async function win(page, idleMs = 0) {
  await page.keyboard.press((await screenOf(page)) === 'title' ? 'Enter' : 'KeyR');
  await advance(page, idleMs);
  const { score } = await hold(page, 'KeyW', 3000);
  await heading(page, 'Complete');
  return score;
}

const DESK = { viewport: { width: 560, height: 400 } };

test("the menus work by keyboard, pass axe and honour reduced motion, and a level's name and captions stay text", async () => {
  const page = await open(IN_HALL, { ...DESK, detail: false, reducedMotion: 'reduce' });
  await seen(page, 'A <b>hall</b>');
  await expectAccessible(page);
  for (const name of ['Controls', 'Settings', 'Scores']) {
    while ((await focused(page)) !== name) await page.keyboard.press(name === 'Scores' ? 'Tab' : 'ArrowDown');
    await page.keyboard.press(name === 'Scores' ? 'Space' : 'Enter');
    await page.locator('.panel').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    expect([await focused(page), await screenOf(page)]).toEqual([expect.stringContaining('hall'), 'title']);
  }
  await page.mouse.click(280, 200);
  expect(await screenOf(page)).toBe('playing');
  await seen(page, 'Walk <i>north</i>.');
  await expectAccessible(page);
  await hold(page, 'KeyW', 480);
  await page.getByText('The door').waitFor({ state: 'detached' });
  await page.keyboard.press('KeyP');
  await expectAccessible(page);
  await win(page);
  await expectAccessible(page);

  await page.keyboard.press('KeyR');
  const motion = () =>
    page.evaluate(() =>
      [...inGame('.game').querySelectorAll('*')]
        .map((element) => getComputedStyle(element))
        .some(
          (style) =>
            style.transitionDuration !== '0s' ||
            (style.animationName !== 'none' && !style.animationTimingFunction.startsWith('step')),
        ),
    );
  expect(await motion()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await motion()).toBe(true);
  await rig.finish(page);
});

test('each setting takes effect at once, and is there after a reload', async () => {
  const page = await open('level=hall.json', DESK);
  const picture = () => page.evaluate(() => (rotunda.advance(0), nextFrame(0), inGame('canvas').toDataURL()));
  await press(page, 'Settings');
  expect(await canvasSize(page)).toBe('560x400');
  await page.getByLabel('Quality').selectOption('fast');
  await page.getByLabel('Resolution').selectOption('classic');
  expect(await canvasSize(page)).toBe('640x480');
  await page.evaluate(() => rotunda.capture({ size: '8x8' }).then(() => {}));
  const narrow = await picture();
  expect((await picture()) === narrow).toBe(true);
  await page.getByLabel('Field of view').fill('100');
  expect((await picture()) === narrow).toBe(false);
  await page.getByLabel('Look speed').fill('2');
  await page.getByLabel('Camera').selectOption('true');
  for (const name of ['Inverted look', 'Frame statistics'])
    await page.getByLabel(name, { exact: true }).check();
  await page.getByRole('button', { name: /^Forward/ }).click();
  await page.keyboard.press('KeyI');
  await page.getByRole('button', { name: 'Forward: I, ↑' }).waitFor();
  await press(page, 'Close');
  await page.keyboard.press('Enter');
  expect((await hold(page, 'KeyQ', 2000)).pitch).toBe(90);

  await page.reload();
  await page.evaluate(() => rotunda.ready);
  await page.keyboard.press('Enter');
  expect((await hold(page, 'KeyW', 160)).y).toBe(-6);
  expect((await hold(page, 'KeyI', 160)).y).toBeCloseTo(-5.04);
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(250, 150);
  expect(await advance(page, 16)).toMatchObject({
    heading: expect.closeTo(14, 1),
    pitch: expect.closeTo(-14, 1),
  });
  await page.locator('.stats').waitFor();
  for (let frame = 0; frame < 6; frame++) await tick(page, 125);
  const stats =
    /Rate\s*8 fps\s*Frame\s*125.0 ms.*Size\s*640×480 fast, GPU\s*Spans\s*[1-9]\d*\s*Nodes\s*[1-9]/s;
  expect(await page.locator('.stats').innerText()).toMatch(stats);
  await page.mouse.up();
  await page.keyboard.press('KeyP');
  await press(page, 'Settings');
  await press(page, 'Reset every setting');
  expect(await page.getByLabel('Look speed').inputValue()).toBe('1');
  await rig.finish(page);
});

test("two tabs keep each other's scores, each can be watched, and an altered scene keeps none", async () => {
  const page = await open(IN_HALL, DESK);
  const other = await page.context().newPage();
  await other.goto(new URL(`?${IN_HALL}`, page.url()).href);
  await other.evaluate(() => rotunda.ready);
  const scores = [await win(other, 5000), await win(page, 9000), await win(other)];
  await other.close();
  await page.evaluate(() => rotunda.show({ time: '12:00' }));
  await win(page);
  await seen(page, 'its score is not kept');
  await press(page, 'Scores');
  await heading(page, 'Best scores');
  expect(await page.locator('.scores b').allTextContents()).toEqual(
    [scores[2], scores[0], scores[1]].map(String),
  );
  await expectAccessible(page);
  await press(page, 'Watch the replay of score 3');
  await soon(() => screenOf(page)).toBe('playing');
  expect(await advance(page, 60_000)).toMatchObject({ screen: 'won', score: scores[1] });
  await rig.finish(page);
});

test('a level or a replay opens from a file, and neither a bad one nor full storage loses anything', async () => {
  const page = await open(IN_HALL, DESK);
  await win(page);
  const { name, bytes } = await rig.download(page, () => press(page, 'Save replay'));
  const refused = async (name, contents, message) => {
    const { seconds } = await stateOf(page);
    await rig.dropFile(page, name, contents);
    await seen(page, message);
    await page.keyboard.press('Escape');
    expect(await stateOf(page)).toMatchObject({ seconds });
  };
  await refused(name, bytes.slice(0, -3), 'This replay is damaged');
  await refused('shot.png', 'pixels', 'shot.png is a picture');
  await refused(
    'bad.json',
    JSON.stringify({ ...HALL, strat: 1 }),
    /bad.json cannot be read as a level.\s+1:\d+ .*strat/,
  );
  await refused(
    'walled.json',
    JSON.stringify({ ...HALL, start: [2.5, 2.5, 0, 0, 1] }),
    'The start is inside a wall',
  );
  await rig.dropFile(page, 'renamed', bytes);
  await soon(() => screenOf(page)).toBe('playing');

  await page.keyboard.press('KeyP');
  await press(page, 'Title');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open file')]);
  const buffer = Buffer.from(JSON.stringify({ ...HALL, name: 'Another', start: [1, 1, 0, 0] }));
  await chooser.setFiles({ name: 'another.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Another', pressed: true }).waitFor();
  expect(await stateOf(page)).toMatchObject({ screen: 'title', x: 1, y: 1 });
  await refused(name, bytes, 'This replay was made for another level');

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.mouse.click(280, 200);
  await page.keyboard.press('KeyN');
  await seen(page, 'will not store settings');
  await page.evaluate((level) => rotunda.show({ level }), HALL);
  await win(page);
  await seen(page, 'will not store the score');
  await rig.finish(page);
});

test('the title leads to the Pantheon, whose sun study sets the sun and shares the moment', async () => {
  const page = await open(IN_HALL, { viewport: { width: 900, height: 700 }, detail: false });
  await press(page, 'Pantheon');
  await seen(page, 'A free visit');
  expect(new URL(page.url()).searchParams.get('level')).toBe('pantheon');
  await page.keyboard.press('Enter');
  expect(await page.getByText('Score').count()).toBe(0);
  await press(page, 'Sun study');

  const section = () => page.evaluate(() => inGame('.study canvas').toDataURL());
  await press(page, 'June solstice');
  await seen(page, '12:00 solar · 13:12 CEST');
  const [june, juneSection] = [await stateOf(page), await section()];
  expect([june.sun.altitude, june.beam.z]).toEqual([expect.closeTo(71.5, 0), expect.closeTo(0, 0)]);
  await press(page, 'December solstice');
  expect((await stateOf(page)).beam.z).toBeGreaterThan(30);
  expect((await section()) === juneSection).toBe(false);
  await expectAccessible(page);

  await page.getByRole('slider', { name: 'Date' }).fill('31');
  await page.getByRole('slider', { name: 'Time' }).fill('540');
  await seen(page, '1 February 2027');
  await press(page, 'Time-lapse');
  for (let frame = 0; frame < 4; frame++) await tick(page, 250);
  await press(page, 'Time-lapse');
  const { sun } = await stateOf(page);
  await soon(() => page.url()).toMatch(/time=09:18.*date=2027-02-01/);
  await page.keyboard.press('Escape');
  expect([await page.locator('.study').count(), await screenOf(page)]).toEqual([0, 'playing']);
  await page.reload();
  await page.evaluate(() => rotunda.ready);
  expect((await stateOf(page)).sun.azimuth).toBeCloseTo(sun.azimuth, 2);
  await rig.finish(page);
});

test('Enter on the title begins the game, however a panel was opened and closed', async () => {
  const page = await open(IN_HALL, { ...DESK, detail: false });
  async function pressByKey(name, key) {
    while ((await focused(page)) !== name) await page.keyboard.press('ArrowUp');
    await page.keyboard.press(key);
  }
  const ways = [
    [() => pressByKey('Settings', 'Enter'), () => page.keyboard.press('Escape')],
    [() => pressByKey('Settings', 'Space'), () => page.getByRole('button', { name: 'Close' }).press('Enter')],
    [() => pressByKey('Settings', 'Enter'), () => page.mouse.click(4, 4)],
    [() => press(page, 'Settings'), () => press(page, 'Close')],
  ];
  for (const [openPanel, closePanel] of ways) {
    await openPanel();
    await heading(page, 'Settings');
    await closePanel();
    await page.keyboard.press('Enter');
    expect(await screenOf(page)).toBe('playing');
    await page.keyboard.press('KeyP');
    await pressByKey('Title', 'Enter');
    await page.locator('.title').waitFor();
  }

  // The pause menu gives the focus back to the button.
  for (const key of ['Enter', 'KeyP']) await page.keyboard.press(key);
  await pressByKey('Settings', 'Enter');
  await page.keyboard.press('Escape');
  expect(await focused(page)).toBe('Settings');
  await rig.finish(page);
});
