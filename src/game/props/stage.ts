// What every kind of prop is gathered from, and the light that falls on it.

import { vec3 } from 'gl-matrix';
import { ambientAt } from '../../engine/light/ambient.ts';
import type { Daylight } from '../../engine/sky/daylight.ts';
import { DEGREE } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import type { World } from '../levels/format.ts';
import type { State } from '../rules/state.ts';
import type { Camera } from '../../engine/view/camera.ts';
import { BALL, CARD, type Billboard, type Billboards } from '../../engine/view/billboards.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { sunAt } from '../../engine/view/shadow-map.ts';

/** Metres: the reach of the largest prop from the point that it is culled by. */
const MARGIN = 1.5;

/** The frame being gathered. It is passed about whole, since numbers passed alone would be boxed. */
export class Stage {
  props!: Billboards;
  resources!: RenderResources;
  world!: World;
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

  /** For `addBall` and `addDecal`: set them first. */
  radius = 0.5;
  gain = 0.5;

  /** Metres outside the sunbeam's edge, on the level, of the point that `findBeam` was last given. */
  offBeam = 0.5;

  /** The inward normals, in plan, of the view's left and right sides. All zero if it may see all round. */
  private readonly sides = new Float64Array(4);

  aim(camera?: Camera): void {
    const { sides } = this;
    // A mirror shows what is behind the eye, and a portal what is anywhere.
    if (camera?.fans !== 1 || this.resources.world.hasLinks) return void sides.fill(0);
    const half = Math.atan(camera.columns / 2 / camera.fanFocal);
    for (let i = 0; i < 2; i++) {
      const bearing = camera.heading * DEGREE + (i ? 1 : -1) * (half - Math.PI / 2);
      sides[2 * i] = Math.sin(bearing);
      sides[2 * i + 1] = Math.cos(bearing);
    }
  }

  /** False if nothing within MARGIN of the point can be in view. */
  mayShow(point: Vec3): boolean {
    const { sides, eye } = this;
    const x = point[0] - eye[0];
    const y = point[1] - eye[1];
    return x * sides[0] + y * sides[1] > -MARGIN && x * sides[2] + y * sides[3] > -MARGIN;
  }

  lightAt(point: Vec3): void {
    const { ambient, sun, resources } = this;
    ambientAt(ambient, resources.lighting, point);
    this.sunlit = this.daylight.sun[0] > 0 ? sunAt(resources.shadow, point) : 0;
    if (resources.shadowBlend > 0 && this.daylight.sun[0] > 0) {
      this.sunlit += (sunAt(resources.nextShadow, point) - this.sunlit) * resources.shadowBlend;
    }
    for (let c = 0; c < 3; c++) sun[c] = this.daylight.sun[c] * this.sunlit;
    this.brilliance = 0.12 + 2.6 * ambient[1];
  }

  findBeam(point: Vec3): void {
    const { oculus } = this.resources.world.level;
    const { direction } = this.state.sun;
    this.offBeam = Infinity;
    if (!oculus || direction[2] <= 0) return;
    const along = (oculus.at[2] - point[2]) / direction[2];
    const x = point[0] + direction[0] * along - oculus.at[0];
    const y = point[1] + direction[1] * along - oculus.at[1];
    this.offBeam = Math.sqrt(x * x + y * y) - oculus.radius;
  }

  /** A sprite that faces every view, of the present `radius`, in a hue times the present `gain`. */
  addBall(sprite: number, centre: Vec3, hue: Vec3, form = BALL): Billboard {
    const prop = this.props.add(form, sprite);
    const { a, b, c, colour } = prop;
    vec3.copy(prop.centre, centre);
    a[0] = b[1] = c[2] = this.radius;
    a[1] = a[2] = b[0] = b[2] = c[0] = c[1] = 0;
    for (let i = 0; i < 3; i++) colour[i] = hue[i] * this.gain;
    return prop;
  }

  /** The same, lying level. */
  addDecal(sprite: number, centre: Vec3, hue: Vec3): Billboard {
    const prop = this.addBall(sprite, centre, hue, CARD);
    prop.bias = 0.3;
    return prop;
  }
}
