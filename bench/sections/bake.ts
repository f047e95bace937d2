// The baker, on every core, as `rotunda bake` runs it.

import { rotunda } from '../command-line.ts';
import { budget, type Findings } from '../report.ts';
import type { Section } from '../session.ts';

/** Seconds allowed for each grade, on two cores. */
const ALLOWED = { preview: 2, finished: 120 };

export const bake: Section = async (_, { builds, repeats }) => {
  const rows = [];
  const budgets: Findings['budgets'] = [];
  // A brief run leaves out the long bake.
  for (const [grade, allowed] of Object.entries(ALLOWED).slice(0, repeats)) {
    const { result } = await rotunda(builds, ['bake', 'rotunda', '--grade', grade, '-o', 'bake.ktx2']);
    const { width, height, seconds, raysPerSecond } = result;
    rows.push({ grade, texels: `${width}×${height}`, seconds, 'million rays a second': raysPerSecond / 1e6 });
    budgets.push(budget(`a ${grade} bake, s`, seconds, allowed));
  }
  return { tables: { 'Baking the Rotunda': rows }, budgets };
};
