// How compiling and walking scale with a level's size, on generated cities.

import { choresOf, type Section } from '../session.ts';

const TIMES = [null, 1, 10, 100];

export const cities: Section = async (session, { frames }) => {
  const { page, rig } = await session.openRig('ours');
  const chores = await choresOf(page);
  const measure = (times: number | null): Promise<Record<string, number>> =>
    chores.evaluate((own, given) => own.scaling(given.rig, given.times, given.frames), {
      rig,
      times,
      frames: 6 * frames,
    });
  // To warm up.
  await measure(1);

  const rows = [];
  for (const times of TIMES) {
    const row = await measure(times);
    const cost = (1000 * row['compile ms']) / (row.walls * Math.log2(row.walls));
    rows.push({ level: times ? `city × ${times}` : 'rotunda', ...row, 'compile µs ÷ n log₂ n': cost });
  }
  return {
    tables: { 'Compiling, and the median walk of a full turn at the start, 640×480': rows },
    budgets: [],
  };
};
