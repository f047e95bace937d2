// Asks for new lighting when the sun, the cloud or a mover has moved enough to show, a few times a second at most, and
// hands the old arrays back to be written over.

import { transfer } from 'comlink';
import type { Charts, Lighting } from '../light/lighting.ts';
import type { Vec3 } from '../math/vector.ts';
import type { RenderResources } from '../view/render-resources.ts';
import { sameMovers } from '../world/movers.ts';
import { copyOfSky, type Sky } from './sky.ts';

/** Radians along any axis. Over that, bounced light changes by a step or two of the lightmap. */
const SUN_STEP = 0.006;
const CLOUD_STEP = 0.02;
/** Milliseconds from one answer to the next request. */
const REST = 150;

type Lit = Pick<RenderResources, 'lighting'>;
type Compose = (
  sun: Vec3,
  cloud: number,
  spare?: Lighting,
  movers?: Sky['movers'],
) => Promise<Lighting | null>;

/**
 * The large arrays, which pass between threads without a copy. Only those that came from the worker may go back:
 * giving away a buffer that has had a second view makes V8 discard all compiled code that reads a typed array.
 */
export const buffersOf = ({ lightmap, probes, ambient }: Lighting): ArrayBufferLike[] => [
  lightmap.buffer,
  probes.buffer,
  ambient.samples.buffer,
];

const sameCharts = (a: Charts, b: Charts): boolean =>
  a.width === b.width &&
  a.height === b.height &&
  a.mapping.length === b.mapping.length &&
  a.mapping.every((value, i) => value === b.mapping[i]);

function differsVisibly({ sun, weather: { cloud }, movers }: Sky, lit: Sky): boolean {
  // A change in the cloud is followed to its very end.
  const cloudStep = cloud === 0 || cloud === 1 ? 0 : CLOUD_STEP;
  return (
    !sameMovers(movers, lit.movers) ||
    Math.abs(cloud - lit.weather.cloud) > cloudStep ||
    sun.some((value, axis) => Math.abs(value - lit.sun[axis]) > SUN_STEP)
  );
}

export class LightingScheduler {
  /** Pending while a settled picture is being held. */
  released = Promise.resolve();
  private release: (() => void) | null = null;
  /** The sky that was last asked for or held. */
  private lit?: Sky;
  private outdated = true;
  private busy = false;
  /** Counts the times that the lighting was set from outside, so that an answer to an old request is known. */
  private generation = 0;
  private shown?: Lighting;
  private spare?: Lighting;

  /** `onChange` should call `follow`. */
  constructor(
    private resources: Lit,
    private readonly compose: Compose,
    private readonly sleep: (milliseconds: number) => Promise<void>,
    private readonly onChange: () => void,
  ) {}

  /** Call it when a better bake has arrived, so that the lighting is composed again. */
  invalidate(): void {
    this.outdated = true;
  }

  restart(resources: Lit): void {
    this.resources = resources;
    this.outdated = true;
    this.generation++;
    this.letGo();
  }

  /** Shows this lighting, and no better, until the sky moves on. */
  hold(lighting: Lighting, sky: Sky): void {
    this.show(lighting);
    this.lit = copyOfSky(sky);
    this.outdated = true;
    this.generation++;
    if (!this.release) this.released = new Promise((resolve) => (this.release = resolve));
  }

  follow(sky: Sky): void {
    const { lit } = this;
    const moved = !lit || differsVisibly(sky, lit);
    if (this.release && !moved && sky.seconds === lit.seconds) return;
    this.letGo();
    if ((moved || this.outdated) && !this.busy) void this.request(sky);
  }

  private letGo(): void {
    this.release?.();
    this.release = null;
  }

  private async request(sky: Sky): Promise<void> {
    const { generation, spare } = this;
    const { sun, weather, movers } = (this.lit = copyOfSky(sky));
    this.outdated = false;
    this.busy = true;
    this.spare = undefined;
    const lighting = await this.compose(
      sun,
      weather.cloud,
      spare && transfer(spare, buffersOf(spare)),
      movers,
    );
    if (lighting && generation === this.generation) {
      this.show(lighting);
      this.onChange();
    }
    await this.sleep(REST);
    this.busy = false;
    this.onChange();
  }

  private show(lighting: Lighting): void {
    const old = this.resources.lighting;
    this.spare = old === this.shown ? old : undefined;
    // The renderers rebuild their surface tables whenever the charts are a new object.
    if (sameCharts(old.charts, lighting.charts)) Object.assign(lighting, { charts: old.charts });
    this.resources.lighting = this.shown = lighting;
  }
}
