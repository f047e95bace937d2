// What a first visit to the built site downloads: before it is playable, and for a level at full detail.

import type { Section } from '../session.ts';
import { Visit } from '../visit.ts';

export const download: Section = async (session, { builds, levels }) => {
  const host = await builds.host('site');
  const rows: {
    Level: string;
    'Script before play': number;
    'All before play': number;
    'Whole level': number;
  }[] = [];
  for (const level of levels) {
    const page = await session.newPage();
    const { origin, ready } = await Visit.open(page, `${host.url}?level=${level}`);
    await page.evaluate(() => window.rotunda!.show({ size: '96x72' }));
    const [early, whole] = [origin + ready, Date.now()].map((until) => host.downloaded(origin, until));
    rows.push({
      Level: level,
      'Script before play': early.script,
      'All before play': early.all,
      'Whole level': whole.all,
    });
    await session.closePages();
  }
  const most = (column: Exclude<keyof (typeof rows)[number], 'Level'>): number =>
    Math.max(...rows.map((row) => row[column]));
  return {
    tables: { 'Gzipped kB': rows },
    budgets: [
      { what: 'Gzipped before play: script, kB', measured: most('Script before play'), must: 110 },
      { what: 'Gzipped before play: all, kB', measured: most('All before play'), must: 400 },
      { what: 'A whole level, gzipped, MB', measured: most('Whole level') / 1000, must: 8, aim: 4 },
    ],
  };
};
