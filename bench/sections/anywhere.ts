// The levels like for like. Standard views are chosen for what they show, so these are drawn by lot from wherever a
// player can stand. The Heliodrome is solved, with every door open and every beam lit.

import { withMovers } from '../../src/engine/world/movers.ts';
import { loadBuiltIn, LEVEL_NAMES } from '../../src/game/levels/builtin.ts';
import { compile } from '../../src/game/levels/compile.ts';
import heliodrome from '../../src/game/levels/heliodrome/views.json' with { type: 'json' };
import type { Scene } from '../../src/game/rules/scene.ts';
import { randomViews } from '../../src/game/stills/views.ts';
import type { Sample } from '../page/scene-timer.ts';
import type { Section } from '../session.ts';
import { meanOf, SIZES, timeByTurns, warmUp } from '../timing.ts';
import { heliodromeBudgets, QUALITIES, rowOf } from './beams.ts';

const VIEWS = 24;
const FRAMES = 6;
/** Players mostly look ahead, so they get this share of the pitch that was drawn. */
const PITCH = 0.25;

const { facings, openings } = heliodrome.at(-1)!;
const SOLVED = { facings: facings!, openings: openings! };

async function scenesIn(level: (typeof LEVEL_NAMES)[number]): Promise<Scene[]> {
  const movers = level === 'heliodrome' ? SOLVED : undefined;
  const world = withMovers(compile(await loadBuiltIn(level)), movers);
  return randomViews(world, VIEWS, 1).map(({ scene }) => {
    const [x, y, heading, pitch, z] = scene.pose!;
    const pose: Scene['pose'] = [x, y, heading, PITCH * pitch, z];
    return { ...movers, pose, time: '12:00', rain: 0, camera: 'true', size: SIZES.vga };
  });
}

export const anywhere: Section = async (session) => {
  const means: Record<string, Sample[]> = {};
  for (const level of LEVEL_NAMES) {
    const pairs = (await scenesIn(level)).map((scene) => QUALITIES.map((quality) => ({ ...scene, quality })));
    const harness = await session.openHarness('relayed', level);
    await warmUp(harness, pairs.slice(0, 8).flat());
    const samples: Sample[][] = [];
    for (const pair of pairs)
      samples.push(
        await timeByTurns(
          pair.map((scene) => ({ harness, scene })),
          FRAMES,
        ),
      );
    means[level] = QUALITIES.map((_, i) => meanOf(samples.map((pair) => pair[i])));
    await session.closePages();
  }
  return {
    tables: {
      [`Each level’s mean over ${VIEWS} random views at 640×480, in ms`]: Object.entries(means).map(
        ([level, mean]) => rowOf(level, mean),
      ),
    },
    budgets: heliodromeBudgets(means, 'random views'),
  };
};
