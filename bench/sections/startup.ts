// The built site, from navigation to its first frame and on to full detail, with an empty cache.

import type { Page } from 'playwright-core';
import type { Handle } from '../../src/app/mount.ts';
import { LEVEL_NAMES } from '../../src/level/builtin.ts';
import { budget } from '../report.ts';
import type { Section } from '../session.ts';
import { median } from '../statistics.ts';

/** Milliseconds from navigation, and the wall clock when the frame was submitted. */
interface Moment {
  ms: number;
  clock: number;
}

/** Leaves a promise of the moment in `window.firstFrame`. Like any frame here, that one ends with a read-back. */
function watchForFirstFrame(page: Page): Promise<unknown> {
  return page.addInitScript(`
    let gl;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      return kind === 'webgl2' ? (gl = context) : context;
    };
    let handle;
    window.firstFrame = new Promise((resolve) => {
      Object.defineProperty(window, 'rotunda', { get: () => handle, set: (value) => resolve((handle = value).ready) });
    }).then(() => {
      const clock = Date.now();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return { ms: performance.now(), clock };
    });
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
      await watchForFirstFrame(page);
      const from = Date.now();
      await page.goto(`${host.url}?level=${level}`);
      const first = await page.evaluate<Moment>('window.firstFrame');
      const detailed = await page.evaluate(async () => {
        await (window as unknown as { rotunda: Handle }).rotunda.show({});
        return performance.now();
      });
      visits.push({
        first: first.ms,
        detailed,
        early: host.downloaded(from, first.clock),
        whole: host.downloaded(from, Date.now()),
      });
      await session.closePages();
    }
    const { early, whole } = visits[0];
    const firstFrame = median(visits.map(({ first }) => first));
    rows.push({
      level,
      'first frame, ms': firstFrame,
      'full detail, ms': median(visits.map(({ detailed }) => detailed)),
      'script first, kB': early.script,
      'all first, kB': early.all,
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
