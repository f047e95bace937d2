// Running water. A jet is a parabola: a rope of water that breaks into drops on its way, and foams where it lands.
// It is a function of the time alone.

import { vec3 } from 'gl-matrix';
import { hash } from '../../engine/math/random.ts';
import { clamp, fract, vector, type Vec3 } from '../../engine/math/vector.ts';
import { BALL } from '../../engine/view/billboards.ts';
import type { Level } from '../levels/format.ts';
import { LocalLight, type PropContext } from './context.ts';
import { SPRITE } from './sprite-names.ts';

type Jet = NonNullable<Level['jets']>[number];

const GRAVITY = 9.8;
/** Metres from the eye past which a jet is not drawn. */
const REACH = 50;
/** The lengths of water in a jet, and the most drops beside them. There are fewer drops from afar. */
const LENGTHS = 7;
const DROPS = 26;

const light = new LocalLight();
const [point, colour] = [vector(), vector()];

function placeAt(out: Vec3, { at, velocity }: Jet, seconds: number): Vec3 {
  vec3.scaleAndAdd(out, at, velocity, seconds);
  out[2] -= (GRAVITY / 2) * seconds * seconds;
  return out;
}

/** The water that is `age` seconds from its spout, as far as it moves in `exposure` seconds either way. */
function addWater(context: PropContext, jet: Jet, age: number, exposure: number, radius: number) {
  const water = context.props.add(BALL, SPRITE.spray);
  placeAt(water.centre, jet, age);
  vec3.scale(water.a, jet.velocity, exposure);
  water.a[2] -= GRAVITY * age * exposure;
  vec3.set(water.b, radius, 0, radius / 2);
  vec3.set(water.c, 0, radius, radius / 2);
  vec3.copy(water.colour, colour);
  water.speck = true;
  return water;
}

function addJet(context: PropContext, jet: Jet, key: number, distance: number): void {
  const rise = jet.velocity[2];
  const flight = (rise + Math.sqrt(rise * rise + 2 * GRAVITY * (jet.at[2] - jet.z))) / GRAVITY;
  // It never gets as high as the water that it should fall to.
  if (!(flight > 0)) return;
  const flights = context.seconds / flight;
  for (let i = 0; i < LENGTHS; i++) {
    const share = fract(flights + i / LENGTHS);
    const exposure = flight * Math.min(1.3 / LENGTHS, share, 1.05 - share);
    addWater(context, jet, share * flight, exposure, 0.045 + 0.07 * share).opacity = 0.95 - 0.3 * share;
  }
  for (let i = 0, drops = clamp((4 * DROPS) / distance, 3, DROPS); i < drops; i++) {
    const turns = flights + hash(key, i);
    const share = fract(turns);
    const drop = addWater(context, jet, share * flight, 0.012, 0.016);
    for (let axis = 0; axis < 3; axis++)
      drop.centre[axis] += (hash(key + axis, i, Math.floor(turns)) - 0.5) * 0.45 * share * share;
  }

  placeAt(point, jet, flight);
  const foam = context.addBall(SPRITE.spray, point, 0.3, colour);
  foam.c[2] = 0.16 + 0.1 * hash(key, Math.floor(12 * context.seconds));
  foam.bias = 0.3;
  foam.speck = true;
}

export function addJets(context: PropContext): void {
  context.world.level.jets?.forEach((jet, index) => {
    point.set(jet.at);
    const distance = vec3.distance(point, context.eye);
    if (distance > REACH) return;
    // Broken water scatters the sky and the sun to every side.
    const { ambient, sun } = context.lightAt(light, point);
    for (let c = 0; c < 3; c++)
      colour[c] = 1.3 * ambient[c] + 0.5 * context.daylight.horizon[c] + 0.6 * sun[c];
    addJet(context, jet, 3 * index, distance);
  });
}
