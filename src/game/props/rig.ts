// A jointed figure. Its owner moves the joints about in the figure's own frame (right, forward, up), and the
// rig puts a ball or a card between each pair, and lights it. Being solid, it looks right from any side.

import { vec3 } from 'gl-matrix';
import { SPRITE, type SpriteName } from './sprite-names.ts';
import { DEGREE } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { BALL, CARD } from '../../engine/view/billboards.ts';
import type { LocalLight, PropContext } from './context.ts';

type Options = Partial<Pick<Part, 'sprite' | 'range' | 'paired' | 'tinted' | 'outstretched' | 'bias'>>;

export class Part {
  /** From 0 to 1, for the owner to animate. */
  opacity = 1;
  /** Metres from the eye by which it has faded out, being too small to see. */
  range = Infinity;
  /** Whether it has a twin on the left. */
  paired = false;
  /** Whether the rig's tint applies to it. */
  tinted = true;
  /** True for a ball that runs sideways, whose width then lies along the figure and not across it. */
  outstretched = false;
  bias = 0;

  constructor(
    readonly form: number,
    readonly sprite: number,
    readonly from: Vec3,
    readonly to: Vec3,
    readonly girth: Vec3,
    readonly albedo: Vec3,
    options: Options,
  ) {
    Object.assign(this, options);
  }
}

/** An ellipsoid from one joint to another, of this half-width and half-depth. */
export const ball = (
  from: Vec3,
  to: Vec3,
  wide: number,
  deep: number,
  albedo: Vec3,
  options: Options = {},
): Part => new Part(BALL, SPRITE.ball, from, to, vector(wide, deep), albedo, options);

/** A flat sprite whose left edge is at one joint and right edge at another. `girth` is its other semi-axis. */
export const card = (
  name: SpriteName,
  from: Vec3,
  to: Vec3,
  girth: Vec3,
  albedo: Vec3,
  options: Options = {},
): Part => new Part(CARD, SPRITE[name], from, to, girth, albedo, options);

/** The share of the sun that comes through a card from behind. */
const TRANSLUCENCY = 0.14;

const local = vector();
const normal = vector();

export class Rig {
  readonly origin: Vec3 = vector();
  /** Degrees: compass heading, nose up, right side down. */
  heading = 0;
  pitch = 0;
  bank = 0;
  readonly tint: Vec3 = vector(1, 1, 1);
  /** Metres from the eye, for leaving out small parts. */
  distance = 0;
  scale = 1;
  /** Added to every part's own. */
  bias = 0;
  self = false;

  private readonly right = vector();
  private readonly forward = vector();
  private readonly up = vector();

  draw(context: PropContext, light: LocalLight, parts: readonly Part[]): void {
    this.orient();
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (part.opacity < 0.01 || this.distance >= part.range) continue;
      this.addPart(context, light, part, 1);
      if (part.paired) this.addPart(context, light, part, -1);
    }
  }

  private orient(): void {
    const { right, forward, up } = this;
    const east = Math.sin(this.heading * DEGREE);
    const north = Math.cos(this.heading * DEGREE);
    const rise = Math.sin(this.pitch * DEGREE);
    const run = Math.cos(this.pitch * DEGREE);
    const lean = Math.sin(this.bank * DEGREE);
    const level = Math.cos(this.bank * DEGREE);
    forward[0] = east * run;
    forward[1] = north * run;
    forward[2] = rise;
    right[0] = north * level + east * rise * lean;
    right[1] = north * rise * lean - east * level;
    right[2] = -run * lean;
    vec3.cross(up, right, forward);
    for (let i = 0; i < 3; i++) {
      right[i] *= this.scale;
      forward[i] *= this.scale;
      up[i] *= this.scale;
    }
  }

  /** Turns `local` into the world, on the right (side 1) or the left (side -1). */
  private turn(out: Vec3, side: number): void {
    const { right, forward, up } = this;
    for (let i = 0; i < 3; i++)
      out[i] = right[i] * local[0] * side + forward[i] * local[1] + up[i] * local[2];
  }

  private addPart(context: PropContext, light: LocalLight, part: Part, side: number): void {
    const { from, to, girth } = part;
    const prop = context.props.add(part.form, part.sprite);
    for (let i = 0; i < 3; i++) local[i] = (from[i] + to[i]) / 2;
    this.turn(prop.centre, side);
    for (let i = 0; i < 3; i++) {
      prop.centre[i] += this.origin[i];
      local[i] = (to[i] - from[i]) / 2;
    }
    this.turn(prop.a, side);

    // The shares of the light that a ball takes. Its sprite shades it.
    let sky = 1.25;
    let sun = 0.45;
    if (part.form === BALL) {
      const across = part.outstretched ? this.forward : this.right;
      vec3.cross(normal, across, prop.a);
      const depth =
        (this.scale * girth[1]) /
        Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
      for (let i = 0; i < 3; i++) {
        prop.b[i] = across[i] * girth[0];
        prop.c[i] = normal[i] * depth;
      }
    } else {
      vec3.copy(local, girth);
      this.turn(prop.b, side);
      // It is the side towards the eye that shows.
      vec3.cross(normal, prop.a, prop.b);
      const { direction } = context.state.sun;
      let facing = 0;
      let squared = 0;
      let incidence = 0;
      for (let i = 0; i < 3; i++) {
        facing += normal[i] * (context.eye[i] - prop.centre[i]);
        squared += normal[i] * normal[i];
        incidence += normal[i] * direction[i];
      }
      const scale = (facing < 0 ? -1 : 1) / Math.sqrt(squared);
      sky = 1 + 0.25 * normal[2] * scale;
      sun = TRANSLUCENCY + 0.55 * Math.max(0, incidence * scale);
    }
    for (let c = 0; c < 3; c++) {
      const radiance = light.ambient[c] * sky + light.sun[c] * sun;
      prop.colour[c] = part.albedo[c] * (part.tinted ? this.tint[c] : 1) * radiance;
    }
    prop.opacity = part.opacity * Math.min(1, 4 - (4 * this.distance) / part.range);
    prop.bias = part.bias + this.bias;
    prop.self = this.self;
  }
}
