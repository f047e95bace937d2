// What a level, a game, the lab and the editor take is given back, whether their workers were idle or busy.

import { expect, test } from 'vitest';
import { isResourceWorker } from '../support/browser.ts';
import * as rig from './page-rig.ts';
import { HALL, soon } from './page-rig.ts';

const open = rig.useBrowser();
/** Two show a kept level. Set ROTUNDA_ROUNDS=20 to look for smaller leaks. */
const ROUNDS = Number(process.env.ROTUNDA_ROUNDS ?? 2);
/** Bytes. Compiled code grows by less than this, and even the hall takes more. */
const SLACK = 2e6;

/** The first round loads code, and is not counted. */
async function expectFlat(page, round) {
  const used = async () => {
    const { heap, buffers } = await rig.memoryOf(page);
    return heap + buffers;
  };
  await round(0);
  const before = await used();
  for (let count = 1; count <= ROUNDS; count++) await round(count);
  await expect.poll(async () => (await used()) - before, { timeout: 10_000 }).toBeLessThan(SLACK);
}

const counting = { before: (page) => page.addInitScript(rig.countGlObjects) };

test('memory is flat over changes of level', async () => {
  const page = await open(rig.IN_HALL, counting);
  await expectFlat(page, (count) =>
    page.evaluate((level) => rotunda.show({ level }), { ...HALL, name: `Hall ${count}` }),
  );
  await rig.finish(page);
});

test('memory is flat over levels opened in the editor', async () => {
  const page = await open('#edit', { ...counting, live: true });
  await soon(() => page.workers().some(isResourceWorker)).toBe(true);
  await expectFlat(page, async (count) => {
    const started = page.waitForEvent('worker', isResourceWorker);
    await page.evaluate(
      (level) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([JSON.stringify(level)], 'hall.json'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      { ...HALL, name: `Hall ${count}` },
    );
    await started;
  });
  await rig.finish(page);
});

test('memory is flat over games, labs and editors that are closed while their workers are busy', async () => {
  const page = await open(rig.IN_HALL, { ...counting, live: true });
  await page.evaluate(() => rotunda.destroy());
  await expectFlat(page, async () => {
    for (const route of ['compare', 'edit', 'game']) {
      const started = page.waitForEvent('worker', isResourceWorker);
      await page.evaluate((route) => void (location.hash = route), route);
      await started;
    }
    await page.evaluate(() => rotunda.destroy());
    await soon(() => page.workers().length).toBe(0);
  });
  await rig.finish(page);
});
