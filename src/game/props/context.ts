// What every prop is built from in one frame: the state, the eye and the light.

import { vec3 } from 'gl-matrix';
import { ambientAt } from '../../engine/light/ambient.ts';
import { DEGREE } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import type { Daylight } from '../../engine/sky/daylight.ts';
import { BALL, CARD, type Billboard, type Billboards } from '../../engine/view/billboards.ts';
import type { Camera } from '../../engine/view/camera.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { sunAt } from '../../engine/view/shadow-map.ts';
import type { World } from '../levels/format.ts';
import type { State } from '../rules/state.ts';
import { STEP_SECONDS } from '../rules/tick.ts';

/** Metres: the reach of the largest prop from the point that it is culled by. */
const MARGIN = 1.5;

/** The light at one point. */
export class LocalLight {
  /** The radiance of a white object there, without direct sun. */
  readonly ambient: Vec3 = vector();
  /** The share of the sun that arrives, and its radiance. */
  sunlit = 0;
  readonly sun: Vec3 = vector();

  /** A radiance that looks bright at the exposure that the place gets. */
  get brilliance(): number {
    return 0.06 + 2.6 * this.ambient[1];
  }
}

/** The inward normals, in plan, of the view frustum's left and right sides. */
function sidesOf(camera: Camera): [x: number, y: number][] {
  const half = Math.atan(camera.columns / 2 / camera.fanFocal);
  return [-1, 1].map((side) => {
    const bearing = camera.heading * DEGREE + side * (half - Math.PI / 2);
    return [Math.sin(bearing), Math.cos(bearing)];
  });
}

export class PropContext {
  readonly world: World;
  /** Of play, at the moment drawn. */
  readonly seconds: number;
  private readonly sides: readonly [x: number, y: number][];

  /** `blend` runs from 0, the step before the state's, to 1. Without a camera nothing is culled. */
  constructor(
    readonly props: Billboards,
    private readonly resources: RenderResources,
    readonly state: State,
    readonly blend: number,
    readonly eye: Vec3,
    readonly daylight: Daylight,
    camera?: Camera,
  ) {
    this.world = resources.world;
    this.seconds = Math.max(0, state.seconds - (1 - blend) * STEP_SECONDS);
    // A mirror shows what is behind the eye, and a portal what is anywhere.
    this.sides = camera?.fans === 1 && !this.world.hasLinks ? sidesOf(camera) : [];
  }

  /** False if nothing within MARGIN of the point can be in view. */
  mayShow(point: Vec3): boolean {
    const x = point[0] - this.eye[0];
    const y = point[1] - this.eye[1];
    return this.sides.every((normal) => x * normal[0] + y * normal[1] > -MARGIN);
  }

  lightAt(out: LocalLight, point: Vec3): LocalLight {
    const { lighting, shadow, nextShadow, shadowBlend } = this.resources;
    const { sun } = this.daylight;
    ambientAt(out.ambient, lighting, point);
    out.sunlit = sun[0] > 0 ? sunAt(shadow, point) : 0;
    if (shadowBlend > 0 && sun[0] > 0) out.sunlit += (sunAt(nextShadow, point) - out.sunlit) * shadowBlend;
    vec3.scale(out.sun, sun, out.sunlit);
    return out;
  }

  /** The horizontal distance in metres from a point to the sunbeam's edge: negative inside, Infinity with no beam. */
  distanceToBeam(point: Vec3): number {
    const { oculus } = this.world.level;
    const { direction } = this.state.sun;
    if (!oculus || direction[2] <= 0) return Infinity;
    const along = (oculus.at[2] - point[2]) / direction[2];
    const x = point[0] + direction[0] * along - oculus.at[0];
    const y = point[1] + direction[1] * along - oculus.at[1];
    return Math.sqrt(x * x + y * y) - oculus.radius;
  }

  /** A round sprite that faces every view. Its radiance is `colour` times `gain`. */
  addBall(sprite: number, centre: Vec3, radius: number, colour: Vec3, gain = 1, form = BALL): Billboard {
    const prop = this.props.add(form, sprite);
    vec3.copy(prop.centre, centre);
    vec3.set(prop.a, radius, 0, 0);
    vec3.set(prop.b, 0, radius, 0);
    vec3.set(prop.c, 0, 0, radius);
    vec3.scale(prop.colour, colour, gain);
    return prop;
  }

  /** A sprite that lies flat on the floor. */
  addDecal(sprite: number, centre: Vec3, radius: number, colour: Vec3, gain = 1): Billboard {
    const prop = this.addBall(sprite, centre, radius, colour, gain, CARD);
    prop.bias = 0.3;
    return prop;
  }
}
