// A gnomon is a bronze sundial on a fluted pedestal. Over it, beads mark the sun's path through its hours, and a
// small sun stands among them where the real one is.

import { vec3 } from 'gl-matrix';
import { DEGREE, TAU } from '../../engine/math/trig.ts';
import { clamp, mix, vector, type Vec3 } from '../../engine/math/vector.ts';
import { placeSun } from '../../engine/sky/sun.ts';
import { CARD, type Billboard } from '../../engine/view/billboards.ts';
import type { Gnomon } from '../levels/mechanisms.ts';
import { LocalLight, type PropContext } from './context.ts';
import { SPRITE } from './sprite-names.ts';

const MARBLE = vector(0.74, 0.68, 0.58);
const PORPHYRY = vector(0.15, 0.04, 0.04);
const BRASS = vector(0.6, 0.36, 0.11);
const BRONZE = vector(0.2, 0.1, 0.03);
const GOLD = vector(1, 0.42, 0.05);
const BLACK = vector();
const UP = vector(0, 0, 1);

const SIDES = 12;
/** Metres: the dial's height and radius, the length of its style, and the radius of the sun's path. */
const TABLE = 0.98;
const DIAL = 0.34;
const STYLE = 0.4;
const PATH = 0.5;
const BEADS_AN_HOUR = 3;
/** Metres from the eye, in a straight line, beyond which there are no beads. */
const BEAD_RANGE = 25;

/** Metres. */
const SHAFT = 0.17;
/** The base and the capital are stacks of discs. Each is its height, its radius and its shade, from the floor up. */
// prettier-ignore
const DISCS = [
  [0.01, 0.3, 0.4], [0.03, 0.3, 0.6], [0.05, 0.3, 0.7], [0.07, 0.29, 1], [0.09, 0.23, 0.5], [0.11, 0.24, 0.7], [0.13, 0.22, 1],
  [0.84, 0.21, 0.4], [0.865, 0.27, 0.35], [0.89, 0.33, 0.45], [0.91, 0.36, 0.4], [0.93, 0.39, 0.6], [0.955, 0.4, 0.75], [TABLE, 0.39, 1],
];
/** Enough to keep the floor from cutting the base. The capital sorts in front of the shaft, and the dial with it. */
const BIAS = 0.25;
const DIAL_BIAS = BIAS + SHAFT;

const light = new LocalLight();
const [point, normal, colour] = [vector(), vector(), vector()];

function shade(context: PropContext, albedo: Vec3, facing: Vec3): Vec3 {
  const incidence = Math.max(0, vec3.dot(facing, context.state.sun.direction));
  // The light of a room has no direction here, so this much keeps a round thing from looking flat.
  const sky = 0.95 + 0.3 * facing[2] + 0.22 * (facing[0] - facing[1]);
  for (let c = 0; c < 3; c++) colour[c] = albedo[c] * (light.ambient[c] * sky + light.sun[c] * incidence);
  return colour;
}

function addPedestal(context: PropContext, [x, y, z]: Gnomon['at']): void {
  const [bottom, top] = [0.13, 0.86];
  // The sides overlap a little, or the background would show in the joints.
  const half = 1.15 * SHAFT * Math.tan(Math.PI / SIDES);
  for (let i = 0; i < SIDES; i++) {
    vec3.set(normal, Math.sin((TAU * i) / SIDES), Math.cos((TAU * i) / SIDES), 0);
    const side = context.props.add(CARD, SPRITE.flute);
    vec3.set(side.centre, x + SHAFT * normal[0], y + SHAFT * normal[1], z + (bottom + top) / 2);
    vec3.set(side.a, -half * normal[1], half * normal[0], 0);
    vec3.set(side.b, 0, 0, (top - bottom) / 2);
    side.colour.set(shade(context, PORPHYRY, normal));
    side.bias = BIAS;
  }
  shade(context, MARBLE, UP);
  for (const [height, radius, share] of DISCS) {
    vec3.set(point, x, y, z + height);
    // Where the view is level, the height in the bias keeps the stack in order.
    const bias = height < top - 0.1 ? BIAS : DIAL_BIAS - 0.001;
    context.addDecal(SPRITE.disc, point, radius, colour, share).bias = bias + 0.01 * (height - TABLE);
  }
}

/** The style points at the pole, so its shadow tells the hour. `centre` is the dial's. */
function addDial(context: PropContext, centre: Vec3): void {
  const { site, sun } = context.state;
  context.addDecal(SPRITE.dial, centre, DIAL, shade(context, BRASS, UP)).bias = DIAL_BIAS;
  const slope = clamp(Math.abs(site.latitude), 20, 60) * DEGREE;
  const run = (site.latitude < 0 ? -STYLE : STYLE) * Math.cos(slope);
  const rise = STYLE * Math.sin(slope);

  const addStyle = (tipX: number, tipY: number, tipZ: number, radiance: Vec3, bias: number): Billboard => {
    const card = context.props.add(CARD, SPRITE.style);
    vec3.set(card.a, 0, run / 2, 0);
    vec3.set(card.b, tipX / 2, tipY / 2, tipZ / 2);
    vec3.add(card.centre, centre, card.b);
    card.colour.set(radiance);
    card.bias = bias;
    return card;
  };
  if (sun.direction[2] > 0) {
    // A low sun's shadow is cut off at the dial's edge.
    const level = Math.hypot(sun.direction[0], sun.direction[1]);
    const reach = Math.min(rise / sun.direction[2], (0.72 * DIAL) / level);
    const shadow = addStyle(-reach * sun.direction[0], -reach * sun.direction[1], 0, BLACK, DIAL_BIAS + 0.14);
    shadow.opacity = 0.45 + 0.35 * light.sunlit;
  }
  addStyle(0, 0, rise, shade(context, BRONZE, UP), DIAL_BIAS + 0.2);
}

function addSunPath(context: PropContext, centre: Vec3, [from, to]: Gnomon['hours']): void {
  const { site, date, sun } = context.state;
  const { brilliance } = light;
  const addAt = (sprite: number, direction: Vec3, radius: number, gain: number): void => {
    vec3.scaleAndAdd(point, centre, direction, PATH);
    context.addBall(sprite, point, radius, GOLD, gain * brilliance).bias = DIAL_BIAS + 0.2;
  };
  const clock = { site, date, hour: 0, sun: { ...sun, direction: normal } };
  const count = vec3.distance(centre, context.eye) < BEAD_RANGE ? Math.ceil(BEADS_AN_HOUR * (to - from)) : -1;
  for (let i = 0; i <= count; i++) {
    clock.hour = mix(from, to, i / count);
    placeSun(clock);
    addAt(SPRITE.ball, normal, i % count === 0 ? 0.018 : 0.01, 0.8);
  }
  addAt(SPRITE.glow, sun.direction, 0.14, 3);
  addAt(SPRITE.spark, sun.direction, 0.13, 9);
}

export function addGnomons(context: PropContext): void {
  for (const { at, hours } of context.world.level.gnomons ?? []) {
    const centre = vector(at[0], at[1], at[2] + TABLE);
    if (!context.mayShow(centre)) continue;
    context.lightAt(light, centre);
    addPedestal(context, at);
    addDial(context, centre);
    addSunPath(context, centre, hours);
  }
}
