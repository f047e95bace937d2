// Where polished things take their reflections from, and what those show until the real ones are composed.

import { vector, type Vec3 } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import { ambientAt } from './ambient.ts';
import { PROBE_SIZE, type Lighting } from './lighting.ts';
import { packLight } from './packing.ts';

/** Where each probe is: the sigils, then the orbs. */
export const probePlaces = ({ level }: World): Vec3[] =>
  [...(level.sigils ?? []), ...(level.orbs ?? [])].map(({ at }) => vector(...at));

/** Probes that show the ambient light all round. There is always at least one, since no texture is empty. */
export function plainProbes(world: World, lighting: Pick<Lighting, 'ambient'>): Uint32Array {
  const places = probePlaces(world);
  const probes = new Uint32Array(Math.max(1, places.length) * PROBE_SIZE ** 2);
  places.forEach((place, i) => {
    const [red, green, blue] = ambientAt(vector(), lighting, place);
    probes.fill(packLight(red / 2, green / 2, blue / 2), i * PROBE_SIZE ** 2);
  });
  return probes;
}
