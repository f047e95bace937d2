// Automatic exposure. It meters the irradiance grid, half at the eye and half where the eye is looking.

import { ambientAt } from '../light/ambient.ts';
import { vector } from '../math/vector.ts';
import { Hit, trace } from '../world/trace.ts';
import type { Frame } from './frame.ts';

/** Exposure is KEY / light^ADAPTATION. Adapting short of 1 keeps a dim place dimmer than a bright one. */
const KEY = 0.72;
const ADAPTATION = 0.79;
const MOST_EXPOSURE = 10;
/** Past this exposure the sky follows only in part, so that it stays blue in the oculus. */
const SKY_EXPOSURE = 2.6;
const SKY_HOLD = 0.85;
/** The time constant of adaptation, in seconds. */
const ADAPTING = 0.7;
/** Metres that it looks ahead, and the share of the way to the first wall at which it meters. */
const AHEAD = 40;
const SHORT_OF_WALL = 0.7;

export class Exposure {
  private value = NaN;
  private readonly hit = new Hit();
  private readonly ambient = vector();

  /** Sets the frame's exposure, with so many `stops` added, and the gain of its sky, `seconds` after the last. */
  adapt({ resources: { world, lighting }, camera, uniforms }: Frame, stops: number, seconds: number): void {
    const { forward } = camera;
    const { hit, ambient } = this;
    trace(world, camera.position, forward, AHEAD, hit);
    trace(world, camera.position, forward, SHORT_OF_WALL * hit.distance, hit);
    let product = 1;
    for (let i = 0; i < 2; i++) {
      ambientAt(ambient, lighting, i ? hit.point : camera.position);
      product *= 0.2126 * ambient[0] + 0.7152 * ambient[1] + 0.0722 * ambient[2];
    }
    const wanted = Math.min(MOST_EXPOSURE, KEY / product ** (ADAPTATION / 2));
    const lag = Math.exp(-seconds / ADAPTING);
    this.value = Number.isNaN(this.value) ? wanted : wanted * (this.value / wanted) ** lag;
    uniforms.exposure = this.value * 2 ** stops;
    uniforms.skyGain = Math.min(1, (SKY_EXPOSURE / this.value) ** SKY_HOLD);
  }
}
