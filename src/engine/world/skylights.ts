// The skylights that let in the rain.

import type { Oculus } from '../level/format.ts';
import { sectorAt } from './locate.ts';
import { heightAt } from './shape.ts';
import type { World } from './world.ts';

export interface OpenSkylight extends Oculus {
  /** The height of the floor under its middle, and whether that is level, so that water stays there. */
  floor: number;
  holdsWater: boolean;
}

/** All but those that are glazed, or have no floor. */
export const openSkylights = (world: World): OpenSkylight[] =>
  (world.level.skylights ?? []).flatMap((skylight) => {
    const [x, y] = skylight.at;
    const { inRain, bottom, floor } = sectorAt(world, x, y).gaps.at(-1)!;
    return inRain && floor.id ? { ...skylight, floor: heightAt(bottom, x, y), holdsWater: bottom.level } : [];
  });
