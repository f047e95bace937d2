// Asks the lamp for new lighting when the sun or the cloud has moved enough to show, a few times a second at
// most, and hands the old arrays back to be written over.

import { transfer, type Remote } from 'comlink';
import type { Charts, Lighting } from '../light/lighting.ts';
import type { Vec3 } from '../math/vector.ts';
import type { State } from '../../game/rules/state.ts';
import type { RenderResources } from '../view/render-resources.ts';
import { buffersOf } from './buffers.ts';
import type { LightingWorker } from './lighting-worker.ts';

/** Radians along any axis: about four seconds of play, in which bounced light changes by a step or two of the lightmap. */
const SUN_STEP = 0.006;
const CLOUD_STEP = 0.02;
/** Milliseconds from one answer to the next question. */
const REST = 150;

/** In `lit`, after the sun's three. */
const CLOUD = 3;

function sameCharts(a: Charts, b: Charts): boolean {
  let same = a.width === b.width && a.height === b.height && a.mapping.length === b.mapping.length;
  // `every` would box each number.
  for (let i = 0; same && i < a.mapping.length; i++) same = a.mapping[i] === b.mapping[i];
  return same;
}

export class LightingScheduler {
  /** Pending while a settled picture is being held. */
  released = Promise.resolve();
  private release: (() => void) | null = null;
  private heldAtStep = 0;
  /** The sun and cloud that were last asked for. */
  private readonly lit = new Float64Array(4);
  private outdated = true;
  private busy = false;
  /** Counts the times that the lighting was set from outside, so that an answer to an old question is known. */
  private era = 0;
  private shown?: Lighting;
  private spare?: Lighting;

  /** `onChange` should lead to `follow`. */
  constructor(
    private resources: Pick<RenderResources, 'lighting'>,
    private readonly lamp: Pick<Remote<LightingWorker>, 'light'>,
    private readonly onChange: () => void,
  ) {}

  /** The lamp has a better bake. */
  invalidate(): void {
    this.outdated = true;
  }

  restart(resources: Pick<RenderResources, 'lighting'>): void {
    this.resources = resources;
    this.outdated = true;
    this.era++;
    this.letGo();
  }

  /** Shows this lighting, and no better, until the state moves on. */
  hold(lighting: Lighting, { sun, cloud, steps }: { sun: Vec3; cloud: number; steps: number }): void {
    this.show(lighting);
    this.lit.set(sun);
    this.lit[CLOUD] = cloud;
    this.heldAtStep = steps;
    this.outdated = true;
    this.era++;
    if (!this.release) this.released = new Promise((resolve) => (this.release = resolve));
  }

  follow(state: State): void {
    const { lit } = this;
    const { direction } = state.sun;
    const { cloud } = state.weather;
    // The last of a change in the cloud is not left undone.
    let moved = cloud === 0 || cloud === 1 ? cloud !== lit[CLOUD] : Math.abs(cloud - lit[CLOUD]) > CLOUD_STEP;
    for (let axis = 0; axis < 3; axis++) moved ||= Math.abs(direction[axis] - lit[axis]) > SUN_STEP;
    if (this.release && !moved && state.steps === this.heldAtStep) return;
    this.letGo();
    if ((moved || this.outdated) && !this.busy) void this.request(state);
  }

  private letGo(): void {
    this.release?.();
    this.release = null;
  }

  private async request({ sun, weather }: State): Promise<void> {
    const { era, spare } = this;
    this.lit.set(sun.direction);
    this.lit[CLOUD] = weather.cloud;
    this.outdated = false;
    this.busy = true;
    this.spare = undefined;
    const lighting = await this.lamp.light(
      sun.direction,
      weather.cloud,
      false,
      spare && transfer(spare, buffersOf(spare)),
    );
    if (lighting && era === this.era) {
      this.show(lighting);
      this.onChange();
    }
    setTimeout(() => {
      this.busy = false;
      this.onChange();
    }, REST);
  }

  private show(lighting: Lighting): void {
    const old = this.resources.lighting;
    // Only the lamp's own arrays go back to it: see buffers.ts.
    this.spare = old === this.shown ? old : undefined;
    // The renderers rebuild their surface tables whenever the charts are a new object.
    if (sameCharts(old.charts, lighting.charts)) Object.assign(lighting, { charts: old.charts });
    this.resources.lighting = this.shown = lighting;
  }
}
