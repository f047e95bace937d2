// The editor, worked with real mouse and key events.

import AxeBuilder from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { isResourceWorker, launch, openPage } from '../support/browser.ts';
import { editorOn } from '../support/editor.ts';

/** Few device pixels, since a software rasteriser has to draw them. */
const PROFILE = { viewport: { width: 1000, height: 620 }, deviceScaleFactor: 0.5, serviceWorkers: 'block' };

let browser;
let context;
beforeAll(async () => void (browser = await launch()));
afterEach(() => context.close().then(() => (context = undefined)));
afterAll(() => browser.close());

/** A new tab, in the same browser profile as the test's others. */
async function open(address = '#edit', prepare?, detail = false) {
  context ??= await browser.newContext({ ...PROFILE, detail });
  context.setDefaultTimeout(90_000);
  if (prepare) await context.addInitScript(prepare);
  const page = await openPage({ newPage: () => context.newPage() }, address);
  await page.locator('.editor').waitFor();
  return { page, editor: editorOn(page) };
}

/** For tests that have no use for the 3D view, which then rests. */
async function openOnPlan(address, prepare) {
  const opened = await open(address, prepare);
  await opened.editor.press('Enlarge the plan');
  return opened;
}

async function choose(page, button, name, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

const name = (page) => page.getByRole('heading', { level: 1 }).textContent();

test('two rooms, a ramp, a portal and a sigil are built, undone, redone, reloaded, exported and won', async () => {
  const { page, editor } = await open();
  const empty = await editor.exported();

  await editor.press('Room');
  await editor.drag([-4, 8], [4, 14]);
  await editor.drag([11, 0], [11, 1.5], 'Section');
  await editor.field('Top form').selectOption('vault');
  await editor.press('Ramp');
  await editor.drag([-1.5, 4], [1.5, 8]);
  await page.keyboard.press('4');
  await editor.click([-3.5, 2]);
  await editor.click([3.5, 11]);
  await page.keyboard.press('7');
  await editor.click([0, 12]);
  const built = await editor.exported();
  expect(JSON.parse(built)).toMatchObject({
    parts: [
      {},
      { outline: { rect: [-4, 8, 4, 14] }, bottom: 1.5, top: { vault: [0, 11, 4] } },
      {
        bottom: {
          slope: [
            [0, 4, 0],
            [0, 8, 1.5],
          ],
        },
      },
    ],
    links: [
      {
        portal: [
          { left: [-4, 1], bottom: 0 },
          { left: [4, 12], bottom: 1.5 },
        ],
      },
    ],
    sigils: [{ at: [0, 12, 2.75] }],
  });

  for (let i = 0; i < 6; i++) await page.keyboard.press('Control+z');
  expect(await editor.exported()).toBe(empty);
  for (let i = 0; i < 6; i++) await page.keyboard.press('Control+Shift+z');
  await editor.saved();
  await page.reload();
  await editor.saved();
  expect(await editor.exported()).toBe(built);
  await page.getByText('The level can be played').waitFor();

  await page.goto(new URL('?size=96x72&quality=fast', page.url()).href);
  await choose(page, 'Open file', 'untitled.json', built);
  await page.waitForFunction(() => window.rotunda.state().y === -3);
  await editor.press('Begin');
  await page.keyboard.down('w');
  const end = await page.evaluate(() => (window.rotunda.advance(3000), window.rotunda.state()));
  expect(end).toMatchObject({ screen: 'won', sigils: 1, z: 1.5 });
  expect(page.errors).toEqual([]);
});

test('the 3D view selects and follows edits, problems are listed, and one key plays and returns', async () => {
  const { page, editor } = await open('#edit', undefined, true);
  const view = editor.sheet('3D view');

  // With the keyboard alone: a pillar from (0, 0) to (2, 2).
  for (const key of [
    '2',
    'Enter',
    'Shift+ArrowRight',
    'Shift+ArrowUp',
    'Enter',
    'ArrowLeft',
    'ArrowLeft',
    'Escape',
  ]) {
    await page.keyboard.press(key);
  }
  expect(JSON.parse(await editor.exported()).parts[1].outline).toEqual({ rect: [-1, 0, 1, 2] });
  await editor.drawn();
  await view.click();
  expect(await editor.title()).toBe('Solid 2');

  await editor.drag([0, 1], [0, -3]);
  await page.getByRole('button', { name: /The start is inside a wall/ }).click();
  expect(await editor.title()).toBe('Start');
  await page.keyboard.press('Shift+P');
  expect(await editor.status()).toContain('The start is inside a wall');
  await page.keyboard.press('Control+z');
  await editor.type('Top', 99_999);
  expect(await editor.status()).toContain('10,000');
  expect(await editor.field('Top').inputValue()).toBe('4');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await editor.sheet('Plan').focus();
  await page.keyboard.press('Delete');
  await editor.drawn();
  await view.click();
  expect(await editor.title()).toBe('Room 1');

  // Play begins at the eye, which is put within reach of the only sigil, and far from the start.
  await page.keyboard.press('7');
  await editor.click([3, 3]);
  await page.mouse.dblclick(...(await editor.pixelOf([3, 2.5])));
  await page.setViewportSize({ width: 200, height: 150 });
  await editor.drawn();
  const workers = page.workers();
  await page.keyboard.press('p');
  await page.locator('.playing').getByRole('heading', { name: 'Complete' }).waitFor();
  // The game goes on with the editor's light. A streamer of its own would start a worker that stays.
  await page.waitForTimeout(1000);
  const added = () =>
    page.workers().filter((worker) => isResourceWorker(worker) && !workers.includes(worker));
  await expect.poll(() => added().length, { timeout: 60_000 }).toBe(0);
  await page.keyboard.press('p');
  await page.locator('.playing').waitFor({ state: 'detached' });
  expect(await page.locator('.editor').isVisible()).toBe(true);
  expect(page.errors).toEqual([]);
});

test('the plan pans, zooms and snaps, and things on it are reshaped, boxed, pasted and slid', async () => {
  const { page, editor } = await openOnPlan();
  const level = async () => JSON.parse(await editor.exported());
  const corner = await editor.pixelOf([4, 4]);
  await page.mouse.move(...corner);
  const span = async () => corner[0] - (await editor.pixelOf([0, 4]))[0];
  const before = await span();
  await page.mouse.wheel(0, -150);
  await expect.poll(span, { timeout: 60_000 }).toBeGreaterThan(1.3 * before);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(corner[0] - 50, corner[1] + 20);
  await page.mouse.up({ button: 'right' });
  const panned = await editor.pixelOf([4, 4]);
  expect(Math.hypot(panned[0] - corner[0] + 50, panned[1] - corner[1] - 20)).toBeLessThan(1);

  await editor.click([2, 2]);
  await editor.drag([4, 4], [6.1, 2.9]);
  await page.keyboard.press('5');
  await editor.click([0, 2.5]);
  await editor.drag([0, 3], [5.7, 0]);
  expect(await level()).toMatchObject({
    parts: [{ outline: { rect: [-4, -4, 6, 3] } }],
    links: [{ mirror: { left: [6, 1], right: [6, -1] } }],
  });

  await editor.drag([-6, 5], [8, -5]);
  expect(await editor.title()).toBe('3 things');
  for (const key of ['Control+c', 'Control+v', 'Shift+ArrowUp']) await page.keyboard.press(key);
  expect(await level()).toMatchObject({
    parts: [{ outline: { rect: [-4, -4, 6, 3] } }, { outline: { rect: [-4, -2, 6, 5] } }],
    links: [{}, { mirror: { left: [6, 3], right: [6, 1] } }],
  });

  const whole = await level();
  await editor.click([2, -3.5]);
  await page.keyboard.press('Control+x');
  expect((await level()).parts).toEqual([whole.parts[1]]);
  await page.keyboard.press('Control+v');
  expect(await level()).toEqual(whole);
  expect(page.errors).toEqual([]);
});

test('a built-in level is copied and imported without loss, and a bad file costs nothing', async () => {
  const { page, editor } = await openOnPlan();
  await editor.type('Name', 'Mine');
  await editor.press('Open');
  await editor.press('A copy of the Hypogeum');
  await expect.poll(() => name(page), { timeout: 60_000 }).toBe('The Hypogeum');
  const copy = await editor.exported();
  expect(JSON.parse(copy)).toEqual(JSON.parse(JSON.stringify(await loadBuiltIn('hypogeum'))));

  await editor.press('Open');
  await choose(page, 'A file', 'bad.json', copy.replace('"air"', '"aer"'));
  await page.locator('footer.bad').waitFor();
  expect(await editor.status()).toMatch(/bad\.json cannot be read[^]*fill/);
  await editor.press('Open');
  await page.getByRole('button', { name: /^Mine/ }).click();
  await expect.poll(() => name(page), { timeout: 60_000 }).toBe('Mine');
  await editor.press('Open');
  await choose(page, 'A file', 'copy.json', copy);
  await expect.poll(() => name(page), { timeout: 60_000 }).toBe('The Hypogeum');
  expect(await editor.exported()).toBe(copy);
});

test('two tabs keep the work of both, a killed tab loses none, and a link opens a copy', async () => {
  const first = await openOnPlan();
  await first.editor.type('Name', 'Shared');
  await first.editor.saved();
  const second = await openOnPlan();
  await second.editor.type('Name', '<b>Second</b>');
  await second.editor.saved();
  await first.editor.type('Name', 'First');
  await first.page.getByText('Another tab has changed this level').waitFor();
  await first.editor.press('Share');
  const link = await first.editor.field('Link').inputValue();
  // Closed without a word, as in a crash: no handler gets to run.
  await Promise.all([first.page.close(), second.page.close()]);

  const { page, editor } = await openOnPlan(link);
  expect([await name(page), new URL(page.url()).hash]).toEqual(['First', '#edit']);
  await editor.press('Open');
  await page.locator('.drafts li').first().waitFor();
  expect(await page.locator('.drafts span').allTextContents()).toEqual([
    'First (2)',
    'First',
    '<b>Second</b>',
  ]);

  const future = { version: 2, name: 'From the future', saved: Date.now() + 1e9, text: '?' };
  await page.evaluate(async (draft) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('rotunda-editor'));
    await done(database.transaction('drafts', 'readwrite').objectStore('drafts').put(draft, 'future'));
  }, future);
  await page.keyboard.press('Escape');
  await editor.press('Open');
  await page.getByRole('button', { name: /^From the future/ }).click();
  await page.getByText('saved by another version').waitFor();
  expect(await name(page)).toBe('First');
});

test('a year is typed digit by digit, and one that no scene may have is refused', async () => {
  const { page, editor } = await openOnPlan();
  await editor.field('Date').pressSequentially('06211848');
  expect(JSON.parse(await editor.exported()).date).toBe('1848-06-21');
  await editor.sheet('Plan').focus();
  await editor.field('Date').pressSequentially('0621126');
  await editor.sheet('Plan').focus();
  await page.getByText('from 1600 to 2399').waitFor();
  expect(await editor.field('Date').inputValue()).toBe('1848-06-21');
});

test('with storage denied, it says so, and asks before discarding anything', async () => {
  const { page, editor } = await openOnPlan('#edit', () => {
    for (const store of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await editor.type('Name', 'Precious');
  await page.getByText('Not saved', { exact: true }).waitFor();
  await editor.press('Open');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await editor.press('An empty room');
  expect(await asked).toContain('“Precious” is neither saved nor exported');
  expect(JSON.parse(await editor.exported()).name).toBe('Precious');
  expect(page.errors).toEqual([]);
});
