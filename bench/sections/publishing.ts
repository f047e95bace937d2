// How long `rotunda publish` takes, and how soon the site that it writes can be played.

import { join, resolve } from 'node:path';
import { rotunda } from '../command-line.ts';
import type { Row } from '../report.ts';
import type { Section } from '../session.ts';
import { median } from '../statistics.ts';
import { Visit } from '../visit.ts';

const LEVELS = ['examples/room.json', 'examples/pavilion/pavilion.json'];
const VISITS = 3;

export const publishing: Section = async (session, { builds }) => {
  const [commands, starts]: Row[][] = [[], []];
  for (const [i, level] of LEVELS.entries()) {
    const folder = join(builds.folder, `published-${i}`);
    const env = { XDG_CACHE_HOME: `${folder}-cache` };
    const publish = () => rotunda(builds, ['publish', resolve(level), '-o', folder], env);
    const [first, again] = [await publish(), await publish()];
    const { bytes } = first.result as { bytes: number };
    commands.push({
      Level: level,
      'With an empty cache, s': first.wallSeconds,
      'Again, s': again.wallSeconds,
      'Site, MB': bytes / 1e6,
    });

    const host = await builds.serve(folder);
    const visits = [];
    for (let round = 0; round < VISITS; round++) {
      const page = await session.newPage();
      const visit = await Visit.open(page, host.url);
      await page.evaluate(() => window.rotunda!.show({ size: '96x72' }));
      const { origin, ready, playable, now: detailed } = visit;
      visits.push({ playable, detailed, ...host.downloaded(origin, origin + ready) });
      await session.closePages();
    }
    starts.push({
      Level: level,
      'Playable, ms': median(visits.map(({ playable }) => playable)),
      'Full detail, ms': median(visits.map(({ detailed }) => detailed)),
      'Script before play, gzipped kB': visits[0].script,
      'All before play, gzipped kB': visits[0].all,
    });
  }
  return { tables: { 'rotunda publish': commands, "The published site's start": starts }, budgets: [] };
};
