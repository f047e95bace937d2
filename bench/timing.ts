// Times frames in the benchmark's own pages. A busy core doubles every time, so things that are to be compared run
// by turns, a few frames each.

import type { JSHandle } from 'playwright-core';
import views from '../src/game/levels/views.json' with { type: 'json' };
import { parseScene, parseSize, type Scene } from '../src/game/rules/scene.ts';
import type { Harness } from './page/harness.ts';
import type { Sample } from './page/scene-timer.ts';
import { mean, median } from './statistics.ts';

export interface View {
  name: string;
  scene: Scene;
}

export const STANDARD_VIEWS: View[] = views.map((view) => ({ name: view.name, scene: parseScene(view) }));
export const SIZES = { vga: '640x480', phone: '390x844', hd: '1920x1080', uhd: '3840x2160' };

const FRAMES_A_TURN = 6;

export interface Entrant {
  harness: JSHandle<Harness>;
  scene: Scene;
  /** Whether the level's last heliostat swings to and fro. */
  turning?: boolean;
}

/** The share of so many frames at 640×480 that a larger size gets. */
export function framesAt(size: string, frames: number): number {
  const [width, height] = parseSize(size);
  return Math.max(2, Math.ceil(frames * Math.min(1, (640 * 480) / (width * height)) ** 0.7));
}

function combined(samples: Sample[], combine: (values: number[]) => number): Sample {
  const keys = Object.keys(samples[0]) as (keyof Sample)[];
  return Object.fromEntries(
    keys.map((key) => [key, combine(samples.map((sample) => sample[key]))]),
  ) as Sample;
}

export const meanOf = (samples: Sample[]): Sample => combined(samples, mean);

/** Each entrant's medians. Entrants on one page share its resources, so they must have the same sun and rain. */
export async function timeByTurns(entrants: Entrant[], frames: number): Promise<Sample[]> {
  const timers = [];
  for (const { harness, scene } of entrants)
    timers.push(await harness.evaluateHandle((own, given) => own.timerFor(given), scene));
  const samples: Sample[][] = timers.map(() => []);
  for (let done = 0; done < frames; done += FRAMES_A_TURN) {
    for (const [i, timer] of timers.entries())
      samples[i].push(
        ...(await timer.evaluate((own, { count, turning }) => own.run(count, turning), {
          count: Math.min(FRAMES_A_TURN, frames - done),
          turning: entrants[i].turning,
        })),
      );
  }
  return samples.map((own) => combined(own, median));
}

/** Runs the engine for long enough that its script is optimised as it would be in play. */
export const warmUp = (harness: JSHandle<Harness>, scenes: Scene[]): Promise<void> =>
  harness.evaluate((own, given) => own.warmUp(given), scenes);
