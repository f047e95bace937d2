// Real play: a new browser for each level and mode, three seconds on the title, and then laps of the start.

import type { Row } from '../report.ts';
import { inSession, type Section, type Session } from '../session.ts';
import { longestGap, median, rateOf } from '../statistics.ts';
import { LAP_MS, Visit } from '../visit.ts';

const MODES = { automatic: '', fast: '&size=640x480&quality=fast', full: '&size=640x480&quality=full' };
const SECONDS = 12;
/** The first two laps are compared with the last two. */
const COMPARED_MS = 2 * LAP_MS;
/** A visit that takes longer has hung. */
const MOST_SECONDS = 90;

async function playOnce(session: Session, url: string) {
  const page = await session.newPage({ serviceWorkers: 'allow' });
  const visit = await Visit.open(page, url);
  const from = await visit.begin();
  const to = from + 1000 * SECONDS;
  await visit.walk(from, to);
  const times = await visit.frameTimes();
  const settled = rateOf(times, to - COMPARED_MS, to);
  return {
    playable: visit.playable,
    rates: Array.from({ length: SECONDS }, (_, i) =>
      Math.round(rateOf(times, from + 1000 * i, from + 1000 * (i + 1))),
    ),
    gap: longestGap(times, from, to),
    share: rateOf(times, from, from + COMPARED_MS) / settled,
    programs: await page.evaluate(() => window.glCounts.programs),
    size: await page
      .locator('canvas')
      .first()
      .evaluate(({ width, height }: HTMLCanvasElement) => `${width}×${height}`),
  };
}

export const play: Section = async (_, settings) => {
  const { url } = await settings.builds.host('site');
  const rows: Row[] = [];
  const visits: (Awaited<ReturnType<typeof playOnce>> & { level: string })[] = [];
  for (const level of settings.levels) {
    for (const [mode, query] of Object.entries(MODES)) {
      const visit = await inSession(settings, MOST_SECONDS, (session) =>
        playOnce(session, `${url}?level=${level}${query}`),
      );
      visits.push({ level, ...visit });
      rows.push({
        Level: level,
        Mode: mode,
        'Frames in each second': visit.rates.join(' '),
        'Longest gap, ms': Math.round(visit.gap),
        'First 5 s ÷ last': visit.share,
        Programs: visit.programs,
        'Last size': visit.size,
        'Playable, ms': visit.playable,
      });
    }
  }
  const byLevel = settings.levels.map((name) => visits.filter(({ level }) => level === name));
  const playable = Math.max(...byLevel.map((own) => median(own.map((visit) => visit.playable))));
  const gap = Math.max(...visits.map((visit) => visit.gap));
  const share = Math.min(...visits.map((visit) => visit.share));
  return {
    tables: { 'A new profile in a 640×480 window, after 3 s on the title': rows },
    budgets: [
      { what: 'Real play: longest gap, ms', measured: gap, must: 100, aim: 50 },
      {
        what: 'Real play: first 5 s ÷ settled rate, worst',
        measured: share,
        atLeast: true,
        must: 0.8,
        aim: 0.95,
      },
      { what: 'Playable, from navigation: slowest level, ms', measured: playable, must: 1000, aim: 500 },
    ],
  };
};
