// How compiling and walking scale with a level's size, on generated cities.

import type { Section } from '../session.ts';
import { meanOf, timeByTurns, warmUp } from '../timing.ts';
import { CITY_VIEWS } from '../page/city.ts';

export const cities: Section = async (session, { frames }) => {
  const harness = await session.openHarness('relayed');
  const scenes = CITY_VIEWS.map(({ scene }) => scene);
  const rows = [];
  for (const times of [1, 10, 100]) {
    const { walls, compileMs } = await harness.evaluate((own, given) => own.enterCity(given), times);
    await warmUp(harness, scenes);
    const { walk, spans } = meanOf(
      await timeByTurns(
        scenes.map((scene) => ({ harness, scene })),
        frames,
      ),
    );
    rows.push({ 'Generated city': `× ${times}`, Walls: walls, Compile: compileMs, Walk: walk, Spans: spans });
  }
  return { tables: { 'Milliseconds, at 640×480': rows }, budgets: [] };
};
