// What a level, a game, the lab and the editor take is given back, whether their workers were idle or busy.

import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';
import { HALL, soon } from './page-rig.ts';

const open = rig.useBrowser();
const ROUNDS = Number(process.env.ROTUNDA_ROUNDS ?? 3);
/** Less than one shadow map, which is the least that a level leaves behind if it is kept. */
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

test('memory is flat over games, labs and editors that are closed while their workers are busy', async () => {
  const page = await open(`${rig.IN_HALL}#edit`, { ...counting, live: true });
  await expectFlat(page, async () => {
    for (const route of ['game', 'compare', 'edit']) {
      const lamp = page.waitForEvent('worker', (worker) => worker.url().includes('lamp'));
      await page.evaluate((route) => void (location.hash = route), route);
      await lamp;
    }
    await soon(() => page.workers().some((worker) => worker.url().includes('check'))).toBe(true);
  });
  await rig.finish(page);
});
