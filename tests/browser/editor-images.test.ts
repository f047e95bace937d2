// Files that are dropped on the editor, as the browser delivers them, and what becomes of their images.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode as encodePng } from 'fast-png';
import jpeg from 'jpeg-js';
import { afterAll, expect, test } from 'vitest';
import { emptyRoom } from '../../src/tools/editor/model/templates.ts';
import { launch, openPage } from '../support/browser.ts';
import { editorOn } from '../support/editor.ts';

const PROFILE = {
  viewport: { width: 1000, height: 620 },
  deviceScaleFactor: 0.25,
  serviceWorkers: 'block',
  detail: false,
};
const folder = mkdtempSync(join(tmpdir(), 'rotunda-drops-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  mkdirSync(join(folder, name, '..'), { recursive: true });
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Stored 64 by 32, white with its left half red, and marked to be turned clockwise. So its top is red. */
function phonePhotograph() {
  const data = Buffer.alloc(4 * 64 * 32, 255).map((_, i) =>
    i % 256 < 128 && i % 4 > 0 && i % 4 < 3 ? 0 : 255,
  );
  const stored = jpeg.encode({ data, width: 64, height: 32 }, 90).data;
  const exif = Buffer.from(
    'ffe100224578696600004d4d002a000000080001011200030000000100060000' + '00000000',
    'hex',
  );
  return Buffer.concat([stored.subarray(0, 2), exif, stored.subarray(2)]);
}

test('a plan and a material are dropped, and outlast undo, a full store, a reload and an export', async () => {
  const browser = await launch();
  const context = await browser.newContext(PROFILE);
  try {
    const page = await openPage({ newPage: () => context.newPage() }, '#edit');
    const editor = editorOn(page);
    const devtools = await context.newCDPSession(page);
    const level = async () => JSON.parse(await editor.exported());
    const onPanel = [900, 20];
    async function drop([x, y], files, items = []) {
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devtools.send('Input.dispatchDragEvent', {
          type,
          x,
          y,
          data: { items, files, dragOperationsMask: 1 },
        });
    }
    const says = (text) => page.locator('footer').getByText(text).waitFor();
    await editor.press('Enlarge the plan');
    await editor.type('Longitude', '-33.857, 151.215');
    await editor.type('Time zone', 'sydney');

    await drop(await editor.pixelOf([0, 0]), [file('plan.jpg', phonePhotograph())]);
    await says('To set the scale');
    const [{ size }] = (await level()).underlays;
    expect(size[1] / size[0]).toBeCloseTo(2);
    const redness = async (point) => {
      const pixel = await editor.pixelOf(point);
      return editor.sheet('Plan').evaluate((canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const at = [x - left, y - top].map((value) => value * devicePixelRatio);
        const [red, green] = canvas.getContext('2d').getImageData(...at, 1, 1).data;
        return red - green;
      }, pixel);
    };
    await expect.poll(() => redness([2, 8]), { timeout: 30_000 }).toBeGreaterThan(80);
    expect(await redness([2, -8])).toBeLessThan(20);
    await editor.drag([-5, 8], [5, 8]);
    await editor.type('Real distance', '2000 cm');
    expect((await level()).underlays[0].size[0] / size[0]).toBeCloseTo(2, 1);

    await drop(onPanel, [], [{ mimeType: 'text/uri-list', data: new URL('elsewhere', page.url()).href }]);
    await says('not a file');
    await drop(onPanel, [file('torn.png', 'no picture')]);
    await says('torn.png cannot be used');

    await page.evaluate(() => {
      const { prototype } = IDBObjectStore;
      const put = Reflect.get(prototype, 'put');
      window.makeRoom = () => (prototype.put = put);
      prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    const png = encodePng({ width: 2, height: 1, channels: 3, data: Uint8Array.of(0, 0, 255, 255, 255, 0) });
    await drop(onPanel, [file('house/images/tiles.png', png)]);
    await says('storage is full');
    await page.evaluate(() => void window.makeRoom());
    await editor.type('Roughness', 0.3);
    const whole = await level();
    expect(whole).toMatchObject({
      site: { latitude: -33.857, longitude: 151.215, zone: 'Australia/Sydney' },
      materials: {
        tiles: { image: expect.stringContaining('data:image/png'), size: [2, 1], roughness: 0.3 },
      },
    });
    for (const key of ['Delete', 'Control+z']) await page.keyboard.press(key);
    await editor.saved();
    await page.reload();
    await editor.press('Enlarge the plan');
    expect(await level()).toEqual(whole);

    const house = {
      ...emptyRoom(),
      name: 'House',
      materials: { own: { image: 'images/tiles.png', size: [1, 1] } },
    };
    await drop(onPanel, [file('house/house.json', JSON.stringify({ ...house, start: [9, 9, 0, 0, 1] }))]);
    await page.getByRole('dialog').getByText('images/tiles.png').waitFor();
    await drop(onPanel, [join(folder, 'house/images')]);
    await page.getByRole('heading', { name: 'House' }).waitFor();
    expect((await level()).materials.own.image).toBe(whole.materials.tiles.image);

    for (const button of ['Publish', 'Make the zip']) await editor.press(button);
    await page.getByRole('alert').getByText('The start is').waitFor();
    expect([page.errors, context.pages().length]).toEqual([[], 1]);
  } finally {
    await browser.close();
  }
});
