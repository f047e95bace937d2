// The built site, from navigation to its first frame, to being playable, and on to full detail, with an empty cache.

import type { Page } from 'playwright-core';
import type { Handle } from '../../src/game/mount.ts';
import { LEVEL_NAMES } from '../../src/game/levels/builtin.ts';
import { budget } from '../report.ts';
import type { Section } from '../session.ts';
import { median } from '../statistics.ts';

/** Milliseconds from navigation, and the wall clock. For a frame, that is read when it is submitted. */
interface Moment {
  ms: number;
  clock: number;
}

/**
 * Leaves promises of two moments in `window.moments`: the first frame, which like any frame here ends with a
 * read-back, and `rotunda.ready`.
 */
function watchStart(page: Page): Promise<unknown> {
  return page.addInitScript(`
    const drawn = new Promise((resolve) => {
      const { prototype } = WebGL2RenderingContext;
      const { drawArrays } = prototype;
      prototype.drawArrays = function (...given) {
        prototype.drawArrays = drawArrays;
        this.drawArrays(...given);
        resolve(this);
      };
    }).then((gl) => {
      const clock = Date.now();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return { ms: performance.now(), clock };
    });
    const ready = drawn.then(() => window.rotunda.ready).then(() => ({ ms: performance.now(), clock: Date.now() }));
    window.moments = Promise.all([drawn, ready]);
  `);
}

export const startup: Section = async (session, { builds, repeats }) => {
  const host = await builds.host('site');
  const rows = [];
  const budgets = [];
  for (const level of LEVEL_NAMES) {
    const visits = [];
    for (let round = 0; round < repeats; round++) {
      const page = await session.newPage();
      await watchStart(page);
      const from = Date.now();
      await page.goto(`${host.url}?level=${level}`);
      const [first, ready] = await page.evaluate<Moment[]>('window.moments');
      const detailed = await page.evaluate(async () => {
        await (window as unknown as { rotunda: Handle }).rotunda.show({});
        return performance.now();
      });
      visits.push({
        first: first.ms,
        ready: ready.ms,
        detailed,
        early: host.downloaded(from, first.clock),
        playable: host.downloaded(from, ready.clock),
        whole: host.downloaded(from, Date.now()),
      });
      await session.closePages();
    }
    const { early, playable, whole } = visits[0];
    const firstFrame = median(visits.map(({ first }) => first));
    rows.push({
      level,
      'first frame, ms': firstFrame,
      'playable, ms': median(visits.map(({ ready }) => ready)),
      'full detail, ms': median(visits.map(({ detailed }) => detailed)),
      'script first, kB': early.script,
      'all first, kB': early.all,
      'script to play, kB': playable.script,
      'whole level, kB': whole.all,
    });
    budgets.push(
      budget(`${level}: first frame, ms`, firstFrame, 1000),
      budget(`${level}: script before it, kB`, early.script, 60),
      budget(`${level}: everything before it, kB`, early.all, 300),
      budget(`${level}: the whole level, kB`, whole.all, 2000),
    );
  }
  return {
    tables: { 'From navigation, in a 640×480 window: median times, and gzipped sizes': rows },
    budgets,
  };
};
