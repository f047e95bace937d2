// Real play again, with one change to each lap: of weather, camera, quality, size and level.

import type { Page } from 'playwright-core';
import type { Scene } from '../../src/game/rules/scene.ts';
import type { Section } from '../session.ts';
import { longestGap, rateOf } from '../statistics.ts';
import { LAP_MS, Visit } from '../visit.ts';

const set = (scene: Scene) => (page: Page) => page.evaluate((given) => window.rotunda!.set(given), scene);

const CHANGES: Record<string, (page: Page) => Promise<unknown>> = {
  None: async () => {},
  Rain: set({ rain: 1 }),
  'True pitch': set({ camera: 'true' }),
  'A 720×400 window': (page) => page.setViewportSize({ width: 720, height: 400 }),
  'Full quality': set({ quality: 'full' }),
  'The Hypogeum': set({ level: 'hypogeum' }),
};

export const changes: Section = async (session, { builds }) => {
  const page = await session.newPage({ serviceWorkers: 'allow' });
  const visit = await Visit.open(page, (await builds.host('site')).url);
  await visit.begin();
  const rows = [];
  for (const [name, change] of Object.entries(CHANGES)) {
    const [from, to] = [visit.now, visit.now + LAP_MS];
    await change(page);
    await visit.walk(from, to);
    const times = await visit.frameTimes();
    rows.push({
      Change: name,
      'Longest gap, ms': Math.round(longestGap(times, from, to)),
      'Frames a second': Math.round(rateOf(times, from, to)),
      Programs: await page.evaluate(() => window.glCounts.programs),
    });
  }
  return {
    tables: { 'The 2.5 s after each change, in turn, from automatic mode in the Rotunda': rows },
    budgets: [],
  };
};
