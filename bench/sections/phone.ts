// A phone-shaped frame with the main thread slowed four times. Chrome cannot slow the rasteriser with it.

import type { Section } from '../session.ts';
import {
  PHONE_SIZE,
  pooled,
  QUALITIES,
  STANDARD_VIEWS,
  timesOf,
  trial,
  walk,
  WALK_IN,
  warmUp,
} from '../trial.ts';

const SLOWDOWN = 4;

export const phone: Section = async (session, { frames }) => {
  const { page, rig } = await session.openRig('ours');
  await warmUp(
    rig,
    STANDARD_VIEWS.map(({ scene }) => scene),
    frames,
  );
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const stills = [];
  for (const { scene } of STANDARD_VIEWS) {
    const entrants = QUALITIES.map((quality) => ({ rig, scene: { ...scene, quality, size: PHONE_SIZE } }));
    stills.push(await trial(entrants, Math.ceil(frames / 6)));
  }
  const rows = [];
  for (const [i, quality] of QUALITIES.entries()) {
    rows.push(
      { quality, views: 'standard', ...timesOf(pooled(stills.map((view) => view[i]))) },
      {
        quality,
        views: 'moving',
        ...timesOf(await walk(rig, { ...WALK_IN, quality, size: PHONE_SIZE }, frames)),
      },
    );
  }
  return {
    tables: { [`${PHONE_SIZE}, CPU throttled ${SLOWDOWN}×: ms a frame, median / 99th percentile`]: rows },
    budgets: [],
  };
};
