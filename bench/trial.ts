// Times frames. A busy core doubles every time, so takes that are to be compared run by turns, a few frames each.

import type { JSHandle } from 'playwright-core';
import type { Pose } from '../src/engine/level/format.ts';
import hypogeumViews from '../src/game/levels/hypogeum/views.json' with { type: 'json' };
import views from '../src/game/levels/views.json' with { type: 'json' };
import { parseScene, type Scene } from '../src/game/rules/scene.ts';
import type { Rig } from './page/rig.ts';
import type { Samples, Script } from './page/take.ts';
import { spreadOf, type Row } from './report.ts';
import { median, percentile } from './statistics.ts';

export const STANDARD_VIEWS = views.map((view) => ({ name: view.name, scene: parseScene(view) }));
export const HYPOGEUM_VIEWS = hypogeumViews.map((view) => ({ name: view.name, scene: parseScene(view) }));
export const QUALITIES = ['fast', 'full'] as const;
export const PHONE_SIZE = '390x844';

/** Up the ramp, through the portico and the door, and across the floor to the apse. */
export const WALK_IN = { pose: [0, 62, 180, 9] satisfies Pose as Pose, time: '12:00', rain: 0 };
const WALK_SECONDS = 13;

const FRAMES_A_TURN = 5;

export interface Entrant {
  rig: JSHandle<Rig>;
  scene: Scene;
  script?: Script;
}

/** Entrants on one page share its resources, so they must have the same sun and rain. */
export async function trial(entrants: Entrant[], frames: number): Promise<Samples[]> {
  const takes = [];
  for (const { rig, scene, script } of entrants) {
    takes.push(
      await rig.evaluateHandle((page, given) => page.take(given.scene, given.script), { scene, script }),
    );
  }
  const turn = takes.length > 1 ? FRAMES_A_TURN : frames;
  for (let done = 0; done < frames; done += turn) {
    for (const take of takes)
      await take.evaluate((own, count) => own.run(count), Math.min(turn, frames - done));
  }
  return Promise.all(takes.map((take) => take.evaluate((own) => own.samples)));
}

/** A walk that lasts as long however few frames are drawn of it, looking about on the way. */
export async function walk(rig: JSHandle<Rig>, scene: Scene, frames: number): Promise<Samples> {
  const script = { input: { forward: 1 }, secondsAFrame: WALK_SECONDS / frames, gazes: true };
  return (await trial([{ rig, scene, script }], frames))[0];
}

/** Runs the engine for long enough that it is compiled as it would be in play. */
export const warmUp = (rig: JSHandle<Rig>, scenes: Scene[], frames: number): Promise<void> =>
  rig.evaluate((page, given) => page.warmUp(given.scenes, given.frames), { scenes, frames });

export const timesOf = ({ step, walk, submit, whole }: Samples): Row => ({
  step: spreadOf(step),
  walk: spreadOf(walk),
  submit: spreadOf(submit),
  whole: spreadOf(whole),
});

/** Several takes' frames as one list. */
export const pooled = (all: Samples[]): Samples =>
  Object.fromEntries(
    Object.keys(all[0]).map((key) => [key, all.flatMap((samples) => samples[key as keyof Samples])]),
  ) as Samples;

/** How far the slow frames stand out. */
export const unevenness = ({ whole }: Samples): number => percentile(whole, 99) / median(whole);
