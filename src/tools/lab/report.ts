// The test of a device: parity and timings over a level's standard views, as one ZIP file to attach to a
// bug report. It holds report.json, and the frames of each view that failed.

import { strToU8, zipSync } from 'fflate';
import { version } from '../../../package.json';
import { BUDGETS } from '../../engine/image/budgets.ts';
import { checkParity, figuresOf, type Figures } from '../../game/stills/parity.ts';
import { viewsOf } from '../../game/stills/views.ts';
import { stageFiles } from './evidence.ts';
import { sceneToQuery } from '../../game/rules/scene.ts';
import { createState } from '../../game/rules/state.ts';
import type { Setup } from './comparison.ts';
import { timeView, type Timing } from './timing.ts';

export interface ViewResult extends Figures, Timing {
  name: string;
  /** As a query string. */
  scene: string;
}

export interface Report {
  verdict: 'pass' | 'fail' | 'inconclusive';
  views: ViewResult[];
  zip: Uint8Array;
}

const REPORT_VERSION = 1;

export interface Watcher {
  readonly signal: AbortSignal;
  onView(result: ViewResult, total: number): void;
}

export async function testDevice(setup: Setup, honest: boolean, watcher: Watcher): Promise<Report> {
  const { world, studio, renderer, budget } = setup;
  const { level, size, quality, camera, fov, exposure } = setup.scene;
  const standard = viewsOf(setup.scene, world.level);
  const files: Record<string, Uint8Array> = {};
  const views: ViewResult[] = [];

  for (const { name, scene: view } of standard) {
    watcher.signal.throwIfAborted();
    const scene = { level, size, quality, camera, fov, exposure, ...view };
    const state = createState(world, scene);
    const parity = await checkParity(studio, state, scene, { budget });
    if (parity.firstStage) Object.assign(files, stageFiles(name, 'final', parity.pairs.final, { scene }));
    const timing = await timeView(studio, state, scene);
    views.push({
      name,
      scene: sceneToQuery(scene),
      ...timing,
      ...figuresOf(parity),
    });
    watcher.onView(views.at(-1)!, standard.length);
  }

  const verdict = !honest ? 'inconclusive' : views.every((view) => view.withinBudget) ? 'pass' : 'fail';
  const summary = {
    version: REPORT_VERSION,
    rotunda: version,
    date: new Date().toISOString(),
    verdict,
    renderer,
    userAgent: navigator.userAgent,
    budget: { name: budget, ...BUDGETS[budget] },
    readBackAltered: !honest,
    timerQueries: views.some((view) => view.gpuMs !== null),
    views,
  };
  // PNG files are compressed already.
  const zip = zipSync({ 'report.json': strToU8(JSON.stringify(summary, null, 2)), ...files }, { level: 0 });
  return { verdict, views, zip };
}
