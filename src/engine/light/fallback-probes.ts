// Stand-ins for the reflection probes, until the real ones are composed.

import { vector } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import { ambientAt } from './ambient.ts';
import { PROBE_SIZE, type Lighting } from './lighting.ts';
import { packLight } from './packing.ts';

/** Probes that show the ambient light all round. There is always at least one, since no texture is empty. */
export function fallbackProbes(world: World, lighting: Pick<Lighting, 'ambient'>): Uint32Array {
  const probes = new Uint32Array(Math.max(1, world.probes.length) * PROBE_SIZE ** 2);
  world.probes.forEach((place, i) => {
    const [red, green, blue] = ambientAt(vector(), lighting, vector(...place));
    probes.fill(packLight(red / 2, green / 2, blue / 2), i * PROBE_SIZE ** 2);
  });
  return probes;
}
