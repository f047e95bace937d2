import { expect, test } from 'vitest';
import { YARD } from '../game/rules/mechanisms.ts';
import {
  advance,
  centreOf,
  fingersOn,
  finish,
  hold,
  IN_HALL,
  PHONE,
  press,
  seen,
  soon,
  stateOf,
  useBrowser,
} from './page-rig.ts';

const open = useBrowser();

function addPad() {
  window.pad = {
    index: 0,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [window.pad];
}

test('Use and hints work by finger, key and pad, and a saved run keeps what they did', async () => {
  const before = async (page) => {
    await page.route('**/yard.json', (route) => route.fulfill({ json: YARD }));
    await page.addInitScript(addPad);
  };
  const page = await open('level=yard.json&size=48x96&quality=fast&pose=-2,1,130,0', {
    before,
    detail: false,
    ...PHONE,
  });
  const fingers = await fingersOn(page);
  await fingers.down(1, ...(await centreOf(page, 'Turn the mirror clockwise')));
  await advance(page, 500);
  await fingers.up(1);
  expect(await advance(page, 500)).toMatchObject({
    facings: [110],
    lit: [],
    reach: { kind: 'heliostat', way: 1 },
  });

  await fingers.down(1, ...(await centreOf(page, 'Hint')));
  await fingers.up(1);
  await seen(page, 'The disc wants <b>sun</b>.');
  await page.keyboard.press('h');
  await seen(page, 'Turn the mirror to the right.');

  // A tap that falls between two steps counts.
  await page.keyboard.press('g');
  expect((await advance(page, 300)).facings).toEqual([115]);
  await page.evaluate(() => (pad.buttons[7].pressed = true));
  await soon(() => page.locator('.use kbd').textContent()).toBe('RT');
  expect((await advance(page, 1300)).lit).toEqual(['south']);
  await page.evaluate(() => (pad.buttons[7].pressed = false));
  await page.keyboard.press('p');
  await page.keyboard.press('p');
  const left = await hold(page, 'KeyS', 200);
  expect(left.openings[0]).toBeGreaterThan(0);

  await page.keyboard.press('r');
  await page.keyboard.press('p');
  await press(page, 'Title');
  await page.getByRole('button', { name: 'Begin again' }).waitFor();
  await page.keyboard.press('Enter');
  await soon(async () => ({ ...(await stateOf(page)), frames: 0 })).toEqual({ ...left, frames: 0 });
  await finish(page);
});

test('a best run comes back as a ghost, and its link can be raced, watched, or found cut short', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await open(IN_HALL, { detail: false, permissions });
  const winAfter = async (ms) => (await advance(page, ms), hold(page, 'KeyW', 3000));
  await page.getByRole('button', { name: 'Daily run' }).waitFor();
  await page.keyboard.press('Enter');
  await winAfter(800);
  await press(page, 'Copy link');
  await seen(page, 'The link to this run is copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/\?level=hall\.json#run=[\w-]+$/);

  await press(page, 'Play again');
  await seen(page, 'Best0:02.48');
  await winAfter(0);
  await seen(page, '0.80 s ahead of your best.');

  await page.evaluate((link) => (location.hash = new URL(link).hash.slice(0, -9)), link);
  await seen(page, 'This link was cut short');
  await page.evaluate((link) => (location.hash = new URL(link).hash), link);
  await seen(page, 'A run to beat');
  await page.keyboard.press('Escape');
  await page.evaluate(() => location.assign(location.href));
  await press(page, 'Watch');
  await press(page, 'Race this run');
  await seen(page, 'Ghost0:02.48');
  await page.reload();
  await press(page, 'Begin');
  await seen(page, 'Ghost0:02.48');
  await winAfter(1600);
  await seen(page, '0.80 s behind the ghost.');
  expect(await page.locator('.splits li').textContent()).toBe('0:03.28+0.80');
  await finish(page);
});
