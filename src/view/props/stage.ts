// What every kind of prop is gathered from, and the light that falls on it.

import { ambientAt } from '../../light/ambient.ts';
import type { Daylight } from '../../light/sky.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { State } from '../../sim/state.ts';
import { BALL, CARD, type Prop, type Props } from '../props.ts';
import type { Scenery } from '../scenery.ts';
import { sunAt } from '../shadow-map.ts';

/** The frame being gathered. It is passed about whole, since numbers passed alone would be boxed. */
export class Stage {
  props!: Props;
  scenery!: Scenery;
  state!: State;
  daylight!: Daylight;
  readonly eye: Vec3 = vector();
  /** From 0, the step before the state's, to 1, and the seconds of play at that moment. */
  blend = 0.5;
  seconds = 0.5;

  /** The light where `lightAt` last looked: from all round, the share of the sun, and the sun's radiance. */
  readonly ambient: Vec3 = vector();
  sunlit = 0.5;
  readonly sun: Vec3 = vector();
  /** A radiance that looks bright there, to an eye that has adapted to the place. */
  brilliance = 0.5;

  /** Metres from the axis of the sunbeam, at the oculus's height, of the point that `findBeam` was last given. */
  offBeam = 0.5;

  lightAt(point: Vec3): void {
    const { ambient, sun, scenery } = this;
    ambientAt(ambient, scenery.lighting, point);
    this.sunlit = this.daylight.sun[0] > 0 ? sunAt(scenery.shadow, point) : 0;
    if (scenery.shadowBlend > 0 && this.daylight.sun[0] > 0) {
      this.sunlit += (sunAt(scenery.nextShadow, point) - this.sunlit) * scenery.shadowBlend;
    }
    for (let c = 0; c < 3; c++) sun[c] = this.daylight.sun[c] * this.sunlit;
    this.brilliance = 0.12 + 2.6 * ambient[1];
  }

  findBeam(point: Vec3): void {
    const { oculus } = this.scenery.world.level;
    const { direction } = this.state.sun;
    this.offBeam = Infinity;
    if (!oculus || direction[2] <= 0) return;
    const along = (oculus.at[2] - point[2]) / direction[2];
    const x = point[0] + direction[0] * along - oculus.at[0];
    const y = point[1] + direction[1] * along - oculus.at[1];
    this.offBeam = Math.sqrt(x * x + y * y);
  }

  /** A sprite that faces every view, a metre in radius until the caller calls `resize`. */
  addBall(sprite: number, centre: Vec3, form = BALL): Prop {
    const prop = this.props.add(form, sprite);
    for (let axis = 0; axis < 3; axis++) {
      prop.centre[axis] = centre[axis];
      prop.a[axis] = axis === 0 ? 1 : 0;
      prop.b[axis] = axis === 1 ? 1 : 0;
      prop.c[axis] = axis === 2 ? 1 : 0;
    }
    return prop;
  }

  /** The same, lying level. */
  addDecal(sprite: number, centre: Vec3): Prop {
    const prop = this.addBall(sprite, centre, CARD);
    prop.bias = 0.3;
    return prop;
  }
}

/** Sets the radius of a prop from `addBall` or `addDecal`. */
export function resize({ a, b, c }: Prop, radius: number): void {
  a[0] = b[1] = c[2] = radius;
}

export function tint({ colour }: Prop, hue: Vec3, gain: number): void {
  colour[0] = hue[0] * gain;
  colour[1] = hue[1] * gain;
  colour[2] = hue[2] * gain;
}
