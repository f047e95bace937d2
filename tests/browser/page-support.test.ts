// The page in the oldest browsers that it supports, and in older ones.

import { expect, test } from 'vitest';
import { NEEDS } from '../../src/platform/support.ts';
import * as rig from './page-rig.ts';
import { press, seen } from './page-rig.ts';

const open = rig.useBrowser();

/** What came after Chrome 111, Firefox 121 or Safari 16.4, and is tempting. */
function removeNewer() {
  const newer = [
    [URL, 'canParse parse'],
    [AbortSignal, 'any'],
    [Promise, 'withResolvers try'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [Uint8Array, 'fromBase64'],
    [Uint8Array.prototype, 'toBase64'],
    [Set.prototype, 'union intersection difference isSubsetOf'],
    [Element.prototype, 'checkVisibility'],
    [HTMLElement.prototype, 'showPopover'],
    [window, 'requestIdleCallback'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
}

test('the oldest supported browser plays a level file, and its file picker is in the document', async () => {
  const page = await open(rig.IN_HALL, { detail: false, before: (page) => page.addInitScript(removeNewer) });
  await seen(page, 'hall');
  for (const fate of ['abandoned', 'answered']) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open file')]);
    expect(await page.locator('input[type=file]').count()).toBe(1);
    if (fate === 'abandoned') continue;
    const buffer = Buffer.from(JSON.stringify({ ...rig.HALL, start: [3, -4, 0, 0] }));
    await chooser.setFiles({ name: 'other.json', mimeType: 'application/json', buffer });
  }
  await rig.soon(() => rig.stateOf(page)).toMatchObject({ x: 3, y: -4 });
  expect(await page.locator('input[type=file]').count()).toBe(0);
  await rig.finish(page);
});

test.each(['', '#edit', '#compare'])('an older browser is told what it needs, at "%s"', async (route) => {
  const before = (page) => page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  const page = await open(route, { before });
  expect(await page.getByRole('alert').textContent()).toBe(NEEDS);
  await rig.finish(page);
});

test('so is one that cannot read the script', async () => {
  const before = (page) =>
    page.route(/\.js$/, (route) => route.fulfill({ contentType: 'text/javascript', body: '?' }));
  const page = await open('', { before });
  await seen(page, NEEDS);
  await rig.finish(page, /Unexpected token/);
});
