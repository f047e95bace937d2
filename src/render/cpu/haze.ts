import { mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, vec, type Vec } from './common.ts';
import { inOculusPlane } from './light.ts';
import { entryOf, eyeOf, inWorld, parentOf } from './spans.ts';

const { MIST, MIST_GLOW } = REALS;
const DUST_COLOUR = [1, 0.86, 0.62];

/** `stretch` is the part of the ray in question; `inside` sums its lengths in the dust and the mist. */
const [from, direction, start, heading, stretch, inside] = [vec(), vec(), vec(), vec(), vec(), vec()];

/** The length of `stretch` over which `start` + t·`heading` is within the oculus' radius. */
function throughDisc({ u: { oculus } }: Bindings): number {
  const a = Math.max(heading[0] * heading[0] + heading[1] * heading[1], 1e-12);
  const b = start[0] * heading[0] + start[1] * heading[1];
  const squared = b * b - a * (start[0] * start[0] + start[1] * start[1] - oculus[3] * oculus[3]);
  if (squared <= 0) return 0;
  return Math.max(
    Math.min(stretch[1], (Math.sqrt(squared) - b) / a) - Math.max(stretch[0], (-b - Math.sqrt(squared)) / a),
    0,
  );
}

function beneath(height: number, climb: number): void {
  const t = -height / (Math.abs(climb) < 1e-9 ? 1e-9 : climb);
  if (climb > -1e-9) stretch[1] = Math.min(stretch[1], t);
  else stretch[0] = Math.max(stretch[0], t);
}

function hazeAlong(b: Bindings): void {
  const { oculus, sun, beam, drains } = b.u;
  let height = 0;
  let climb = 0;
  for (let i = 0; i < 3; i++) {
    start[i] = from[i] - oculus[i];
    heading[i] = direction[i];
    height += start[i] * sun[i];
    climb += direction[i] * sun[i];
  }
  beneath(start[2], direction[2]);
  if (drains[3] > 0) inside[1] += throughDisc(b);
  beneath(-height - beam[2], -climb);
  inOculusPlane(start, b, from);
  for (let i = 0; i < 2; i++) heading[i] -= beam[i] * direction[2];
  inside[0] += throughDisc(b);
}

/** `colour` holds the distance too. */
export function throughHaze(colour: Vec, b: Bindings, ray: Vec, view: number): void {
  const { sun, sunlight, beam, drains, horizon } = b.u;
  if (beam[3] === 0 && drains[3] === 0) return;
  inside[0] = inside[1] = 0;
  for (let distance = colour[3]; ; view = parentOf(b, view)) {
    stretch[1] = distance;
    stretch[0] = distance = entryOf(b, view, ray);
    eyeOf(from, b, view);
    inWorld(direction, b, ray, view);
    hazeAlong(b);
    if (view === 0) break;
  }
  const size = Math.sqrt(dot(ray, ray));
  for (let i = 0; i < 2; i++) {
    const length = inside[i] * size;
    inside[i] = (length * length) / ((length + 2.5) * (1 + length * 0.33));
  }
  const forward = Math.max((direction[0] * sun[0] + direction[1] * sun[1] + direction[2] * sun[2]) / size, 0);
  const dust = beam[3] * inside[0] * (1.1 - 0.6 * forward * forward);
  const mist = MIST * drains[3] * inside[1];
  for (let i = 0; i < 3; i++)
    colour[i] = mix(colour[i] + sunlight[i] * DUST_COLOUR[i] * dust, MIST_GLOW * horizon[i], mist);
}
