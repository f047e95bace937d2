// The built site's memory at full quality: in each level, after an hour of play, and after many changes of level.

import { LEVEL_NAMES } from '../../src/game/levels/builtin.ts';
import type { Section } from '../session.ts';
import { Visit } from '../visit.ts';

const [MINUTES, LEVEL_CHANGES] = [60, 7 * LEVEL_NAMES.length];
/** The most growth that counts as flat. An hour's recording of the run is within it. */
const FLAT = 1.1;

export const memory: Section = async (session, { builds }) => {
  const page = await session.newPage();
  const { url } = await builds.host('site');
  // Too few pixels to take any time. Only the reflections' texture depends on the size.
  await Visit.open(page, `${url}?size=96x72&quality=full`);
  const tools = await page.context().newCDPSession(page);

  async function weigh(when: string) {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
    const textures = await page.evaluate(() => window.glCounts.textures);
    return {
      When: when,
      Heap: usedSize / 1e6,
      'Typed arrays': backingStorageSize / 1e6,
      Textures: textures / 1e6,
    };
  }
  const show = (level: string) => page.evaluate((given) => window.rotunda!.show({ level: given }), level);
  /** Each minute is run at once, and then drawn. */
  const playFor = (minutes: number) =>
    page.evaluate(async (count) => {
      window.rotunda!.play();
      for (let minute = 0; minute < count; minute++) {
        window.rotunda!.advance(60_000);
        await new Promise(requestAnimationFrame);
      }
      // Lets the shadows and the lightmap catch up with the sun.
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }, minutes);

  const rows = [];
  const order = [...LEVEL_NAMES.slice(1), LEVEL_NAMES[0]];
  for (const level of order) {
    await show(level);
    await playFor(1);
    rows.push(await weigh(`A minute in ${level}`));
  }
  const before = rows.at(-1)!;
  await page.keyboard.down('ArrowLeft');
  await playFor(MINUTES);
  await page.keyboard.up('ArrowLeft');
  rows.push(await weigh('An hour later'));
  for (let change = 1; change < LEVEL_CHANGES; change++) {
    await page.evaluate(
      (level) =>
        new Promise((resolve) => {
          const stop = window.rotunda!.on('frame', () => resolve(stop()));
          window.rotunda!.set({ level });
        }),
      order[(change - 1) % order.length],
    );
  }
  await show(LEVEL_NAMES[0]);
  await playFor(1);
  rows.push(await weigh(`${LEVEL_CHANGES} changes of level later`));

  const mainThread = (row: typeof before): number => row.Heap + row['Typed arrays'];
  const [hour, changed] = rows
    .slice(-2)
    .map((row) => (mainThread(row) + row.Textures) / (mainThread(before) + before.Textures));
  return {
    tables: { 'MB on the main thread and the GPU, after a collection': rows },
    budgets: [
      { what: 'Heap and typed arrays, MB', measured: Math.max(...rows.map(mainThread)), aim: 64 },
      { what: 'Textures, MB', measured: Math.max(...rows.map((row) => row.Textures)), must: 128, aim: 64 },
      { what: 'Memory after an hour ÷ before', measured: hour, must: FLAT },
      { what: `Memory after ${LEVEL_CHANGES} changes of level ÷ before`, measured: changed, must: FLAT },
    ],
  };
};
