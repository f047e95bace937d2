// What the editor's bar says is saved is there after a reload, and a key does only what it says.

import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { emptyRoom } from '../../src/tools/editor/model/templates.ts';
import { hashOf } from '../../src/tools/editor/store/share.ts';
import { launch, openPage } from '../support/browser.ts';
import { editorOn } from '../support/editor.ts';

const PROFILE = {
  viewport: { width: 1000, height: 620 },
  deviceScaleFactor: 0.25,
  serviceWorkers: 'block',
  detail: false,
};
const PATIENT = { timeout: 60_000 };

let browser;
let context;
beforeAll(async () => void (browser = await launch()));
beforeEach(async () => {
  context = await browser.newContext(PROFILE);
  context.setDefaultTimeout(PATIENT.timeout);
});
afterEach(() => context.close());
afterAll(() => browser.close());

/** A new tab, on the latest draft or on an empty room with these keys. The 3D view is hidden, so it rests. */
async function open(keys?) {
  const address = keys ? hashOf({ ...emptyRoom(), ...keys }) : '#edit';
  const page = await openPage({ newPage: () => context.newPage() }, address);
  const editor = editorOn(page);
  await editor.press('Enlarge the plan');
  const reload = async () => {
    await editor.saved();
    await page.reload();
    await editor.press('Enlarge the plan');
  };
  return { page, editor, reload, level: async () => JSON.parse(await editor.exported()) };
}

test('text, numbers and corners that are unfinished outlive a reload', async () => {
  await context.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  const { page, editor, reload, level } = await open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await editor.field('Name').fill('Crypt');
  await editor.saved();
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await reload();
  await page.keyboard.press('t');
  await editor.click([1, 1]);
  await editor.field('Radius').fill('99999');
  await page.getByText('Not saved', { exact: true }).waitFor();
  await editor.field('Radius').fill('3');
  await editor.field('Text').pressSequentially('Two\nlines');
  await reload();
  expect(await level()).toMatchObject({ name: 'Crypt', captions: [{ radius: 3, text: 'Two\nlines' }] });

  await editor.press('Room');
  await editor.field('Draw a').selectOption('polygon');
  for (const x of [4, 8, 9]) await editor.click([x, x === 9 ? 5 : 0]);
  await reload();
  await page.getByText('Click each corner').waitFor();
  await page.keyboard.press('Control+z');
  await editor.click([7, 7]);
  await page.keyboard.press('Backspace');
  for (const y of [3, 0]) await editor.click([4, y]);
  expect((await level()).parts[1].outline.path.flat()).toEqual([4, 0, 8, 0, 4, 3]);
  expect(page.errors).toEqual([]);
});

test('a caption that is too long stops at the limit, says so, and is kept when its field is left', async () => {
  const { page, editor, level } = await open();
  await page.keyboard.press('t');
  await editor.click([1, 1]);
  await editor.field('Text').selectText();
  await page.keyboard.insertText('a'.repeat(590));
  await page.keyboard.insertText('b'.repeat(30));
  expect(await editor.status()).toContain('600 characters');
  await editor.click([-3, -3]);
  expect((await level()).captions[0].text).toBe('a'.repeat(590) + 'b'.repeat(10));
});

test('a tab knows when another changes or deletes its draft, and no two drafts share a name', async () => {
  const first = await open({ name: 'Hall' });
  await first.editor.saved();
  const second = await open();
  await first.editor.type('Swifts', 1);
  await second.page.getByText('Changed in another tab').waitFor();
  await second.editor.type('Swifts', 2);
  await second.page.getByText('saved as “Hall (2)”').waitFor();

  await first.editor.press('Open');
  const names = () => first.page.locator('.drafts span').allTextContents();
  await expect.poll(names, PATIENT).toEqual(['Hall (2)', 'Hall']);
  await second.page.evaluate(() => {
    const bar = document.querySelector('#page > div').shadowRoot.querySelector('.saved');
    window.savedAgain = new Promise((resolve) =>
      new MutationObserver(() => resolve()).observe(bar, { attributes: true }),
    );
  });
  first.page.once('dialog', (dialog) => void dialog.accept());
  await first.editor.press('Delete Hall (2)');
  await second.page.evaluate(() => window.savedAgain);
  await second.reload();
  expect(await second.level()).toMatchObject({ name: 'Hall', swifts: 2 });
  expect(await names()).toEqual(['Hall (2)', 'Hall']);
  expect([...first.page.errors, ...second.page.errors]).toEqual([]);
});

test('fields show what the level holds, and keys pressed in them do what they say', async () => {
  const { page, editor, level } = await open({ time: '9:00', sigils: [{ planet: 'sol', at: [0, -3, 1] }] });
  const { keyboard } = page;
  expect(await editor.field('Solar time').inputValue()).toBe('09:00');
  await editor.field('Solar time').pressSequentially('1045');
  expect((await level()).time).toBe('10:45');

  await editor.click([2, 2]);
  const top = () => editor.field('Top').inputValue();
  await editor.type('Top', 6);
  await keyboard.type('7');
  await keyboard.press('Control+z');
  expect(await top()).toBe('6');
  await keyboard.press('Control+z');
  expect(await top()).toBe('4');
  await keyboard.press('Control+Shift+z');
  expect(await top()).toBe('6');
  await keyboard.press('Control+z');
  expect((await level()).parts[0].top).toBe(4);

  // No shortcut has B, which starts Brick and Bronze.
  const wall = editor.field('Wall material');
  await wall.selectOption('fresco');
  await wall.press('b');
  await page.setViewportSize({ width: 200, height: 150 });
  await wall.press('p');
  const playing = page.locator('.playing');
  await playing.getByText('began from an altered scene').waitFor();
  await keyboard.press('p');
  await playing.waitFor({ state: 'detached' });
  await keyboard.press('Shift+P');
  await playing.getByText('Your best score').waitFor();
  await keyboard.press('p');
  await playing.waitFor({ state: 'detached' });
  expect((await level()).parts[0].wall).toBe('fresco');
  expect(page.errors).toEqual([]);
});
