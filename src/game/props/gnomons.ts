// A gnomon is a bronze sundial on a fluted pedestal. Over it, beads mark the sun's path through its hours, and a
// small sun stands among them where the real one is.

import { vec3 } from 'gl-matrix';
import { DEGREE, TAU } from '../../engine/math/trig.ts';
import { clamp, mix, vector, type Vec3 } from '../../engine/math/vector.ts';
import { placeSun } from '../../engine/sky/sun.ts';
import { CARD, type Billboard } from '../../engine/view/billboards.ts';
import type { Gnomon } from '../levels/mechanisms.ts';
import { GNOMON } from '../rules/mechanisms/reach.ts';
import { LocalLight, type PropContext } from './context.ts';
import { SPRITE } from './sprite-names.ts';

const MARBLE = vector(0.82, 0.77, 0.68);
const BRASS = vector(0.8, 0.52, 0.2);
const BRONZE = vector(0.42, 0.22, 0.07);
const GOLD = vector(1, 0.55, 0.12);
const BLACK = vector();
const UP = vector(0, 0, 1);

const SIDES = 12;
/** Metres: the dial's height and radius, the length of its style, and the radius of the sun's path. */
const TABLE = 0.98;
const DIAL = 0.34;
const STYLE = 0.28;
const PATH = 0.5;
const BEADS_AN_HOUR = 3;
/** Metres from the eye, in a straight line, beyond which there are no beads. */
const BEAD_RANGE = 25;

/** From the floor up. Each is sorted before all that it stands on, since the eye is above it. */
const DRUMS = [
  { sprite: SPRITE.torus, radius: GNOMON.radius, bottom: 0, top: 0.11, bias: 0.02 },
  { sprite: SPRITE.flute, radius: 0.18, bottom: 0.11, top: TABLE - 0.09, bias: 0.03 },
  { sprite: SPRITE.torus, radius: 0.39, bottom: TABLE - 0.09, top: TABLE, bias: 0.24 },
];
const DIAL_BIAS = 0.25;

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
  for (const { sprite, radius, bottom, top, bias } of DRUMS) {
    const inner = radius * Math.cos(Math.PI / SIDES);
    // They overlap a little, or the background would show in the joints.
    const half = 1.06 * radius * Math.sin(Math.PI / SIDES);
    for (let i = 0; i < SIDES; i++) {
      const angle = (TAU * (i + 0.5)) / SIDES;
      vec3.set(normal, Math.sin(angle), Math.cos(angle), 0);
      const side = context.props.add(CARD, sprite);
      vec3.set(side.centre, x + inner * normal[0], y + inner * normal[1], z + (bottom + top) / 2);
      vec3.set(side.a, -half * normal[1], half * normal[0], 0);
      vec3.set(side.b, 0, 0, (top - bottom) / 2);
      side.colour.set(shade(context, MARBLE, normal));
      side.bias = bias;
    }
    if (sprite === SPRITE.flute) continue;
    vec3.set(point, x, y, z + top);
    context.addDecal(SPRITE.slab, point, radius, shade(context, MARBLE, UP)).bias = bias;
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
    const shadow = addStyle(
      -reach * sun.direction[0],
      -reach * sun.direction[1],
      0,
      BLACK,
      DIAL_BIAS + DIAL / 2,
    );
    shadow.opacity = 0.45 + 0.35 * light.sunlit;
  }
  addStyle(0, 0, rise, shade(context, BRONZE, UP), DIAL_BIAS + DIAL);
}

function addSunPath(context: PropContext, centre: Vec3, [from, to]: Gnomon['hours']): void {
  const { site, date, sun } = context.state;
  const { brilliance } = light;
  const addAt = (sprite: number, direction: Vec3, radius: number, gain: number): void => {
    vec3.scaleAndAdd(point, centre, direction, PATH);
    context.addBall(sprite, point, radius, GOLD, gain * brilliance).bias = DIAL_BIAS + PATH;
  };
  const clock = { site, date, hour: 0, sun: { ...sun, direction: normal } };
  const count = vec3.distance(centre, context.eye) < BEAD_RANGE ? Math.ceil(BEADS_AN_HOUR * (to - from)) : -1;
  for (let i = 0; i <= count; i++) {
    clock.hour = mix(from, to, i / count);
    placeSun(clock);
    addAt(SPRITE.ball, normal, i % count === 0 ? 0.018 : 0.01, 1.1);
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
