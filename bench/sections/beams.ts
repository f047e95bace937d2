// The Heliodrome's views beside the other levels', at 640×480, and its room with the most beams while that room's
// last mirror turns, which casts them again in every frame.

import heliodrome from '../../src/game/levels/heliodrome/views.json' with { type: 'json' };
import pantheon from '../../src/game/levels/pantheon/views.json' with { type: 'json' };
import hypogeum from '../../src/game/levels/hypogeum/views.json' with { type: 'json' };
import { parseScene } from '../../src/game/rules/scene.ts';
import type { Sample } from '../page/scene-timer.ts';
import type { Findings, Row } from '../report.ts';
import type { Section } from '../session.ts';
import { meanOf, SIZES, STANDARD_VIEWS, timeByTurns, warmUp, type View } from '../timing.ts';

const viewsOf = (list: { name: string; pose?: unknown }[]): View[] =>
  list.map((view) => ({ name: view.name, scene: parseScene(view) }));

const LEVELS = {
  rotunda: STANDARD_VIEWS,
  pantheon: viewsOf(pantheon),
  hypogeum: viewsOf(hypogeum),
  heliodrome: viewsOf(heliodrome),
};
export const QUALITIES = ['fast', 'full'] as const;

export const rowOf = (name: string, [fast, full]: Sample[]): Row => ({
  View: name,
  'Main, fast': fast.main,
  'Whole, fast': fast.whole,
  'Main, full': full.main,
  'Whole, full': full.whole,
});

/** `means` has each level's, at each quality. */
export const heliodromeBudgets = (
  { heliodrome: own, ...others }: Record<string, Sample[]>,
  views: string,
): Findings['budgets'] =>
  QUALITIES.map((quality, i) => ({
    what: `Heliodrome ÷ slowest other level, ${views}, ${quality}`,
    measured: own[i].whole / Math.max(...Object.values(others).map((mean) => mean[i].whole)),
    must: 1,
  }));

export const beams: Section = async (session, { frames }) => {
  const rows: Row[] = [];
  const means: Record<string, Sample[]> = {};
  for (const [level, views] of Object.entries(LEVELS)) {
    const harness = await session.openHarness('relayed', level);
    const scenesOf = ({ scene }: View): View['scene'][] =>
      QUALITIES.map((quality) => ({ ...scene, quality, size: SIZES.vga }));
    const time = (view: View, turning = false): Promise<Sample[]> =>
      timeByTurns(
        scenesOf(view).map((scene) => ({ harness, scene, turning })),
        frames,
      );
    await warmUp(harness, views.flatMap(scenesOf));
    const samples: Sample[][] = [];
    for (const view of views) {
      samples.push(await time(view));
      if (level === 'heliodrome') rows.push(rowOf(view.name, samples.at(-1)!));
      if (view.name === 'most-beams') rows.push(rowOf('most-beams, turning', await time(view, true)));
    }
    means[level] = QUALITIES.map((_, i) => meanOf(samples.map((pair) => pair[i])));
    await session.closePages();
  }
  return {
    tables: {
      'Each level’s mean at 640×480, in ms': Object.entries(means).map(([level, mean]) => rowOf(level, mean)),
      'The Heliodrome’s views': rows,
    },
    budgets: heliodromeBudgets(means, 'standard views'),
  };
};
