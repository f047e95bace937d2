// The sun as a disc of a thousand point suns, each with its own paths through the links. So a beam's penumbra widens
// along the whole of its way.

import { aroundAxis } from '../../light/bake/direction-sampler.ts';
import { random, type Stream } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { sunPaths, type SunPath } from '../../world/sun-paths.ts';
import type { World } from '../../world/world.ts';
import { REALS } from '../constants.ts';

/** One less the cosine of the sun's radius. */
const SUN_CAP = 1 - Math.cos(REALS.SUN_WIDTH / 2);
/** The disc has this many rings of equal area, and as many points on each. */
const RINGS = 32;

export class SunDisc {
  private readonly paths = new Map<number, SunPath[]>();

  constructor(
    private readonly world: World,
    private readonly sun: Vec3,
  ) {}

  /** The paths from a random point of the disc. */
  pick(stream: Stream): SunPath[] {
    const ring = Math.floor(RINGS * random(stream));
    const spoke = Math.floor(RINGS * random(stream));
    const index = ring * RINGS + spoke;
    if (!this.paths.has(index)) {
      const toSun = vector();
      const out = (ring + 0.5) / RINGS;
      aroundAxis(toSun, this.sun, 1 - SUN_CAP * out, (spoke + out) / RINGS);
      this.paths.set(index, sunPaths(this.world, toSun));
    }
    return this.paths.get(index)!;
  }
}
