// The views over which a level is compared: its standard ones, or seeded ones from wherever a player can stand.

import { DEFAULT_LEVEL } from '../levels/builtin.ts';
import type { Level } from '../../engine/level/format.ts';
import heliodrome from '../levels/heliodrome/views.json';
import hypogeum from '../levels/hypogeum/views.json';
import pantheon from '../levels/pantheon/views.json';
import { exactTime, parseScene, type Scene } from '../rules/scene.ts';
import rotunda from '../levels/views.json';
import { hash } from '../../engine/math/random.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import type { World } from '../../engine/world/world.ts';
import { cellOf, Explorer, type Move } from '../check/explore.ts';
import { createState } from '../rules/state.ts';
import { rounded } from '../rules/scene-of-state.ts';

export interface View {
  name: string;
  scene: Scene;
}

/** Places of a quarter of a square metre each. In a larger level, random views keep to those nearest the start. */
const MOST_FOOTHOLDS = 60_000;

const STANDARD_VIEWS = new Map(Object.entries({ rotunda, hypogeum, heliodrome, pantheon }));

/** A built-in level's standard views. In any other: four ways round from the start, then up and down. */
export function viewsOf({ level: name = DEFAULT_LEVEL }: Scene, level: Level): View[] {
  const views = typeof name === 'string' && STANDARD_VIEWS.get(name);
  if (views) return views.map((view) => ({ name: view.name, scene: parseScene(view) }));
  const [x, y, heading, , ...feet] = level.start;
  const looks = {
    ahead: [0, 0],
    right: [90, 0],
    behind: [180, 0],
    left: [270, 0],
    up: [0, 45],
    down: [0, -45],
  };
  return Object.entries(looks).map(([look, [turn, pitch]]) => ({
    name: `start-${look}`,
    scene: { pose: [x, y, (heading + turn) % 360, pitch, ...feet] },
  }));
}

/** Every place that the player's own moves reach from the start. */
function footholdsOf(world: World): Vec3[] {
  const state = createState(world);
  const explorer = new Explorer(world, state, () => {});
  const footholds = [vector(...state.player.position)];
  const seen = new Set(footholds.map(cellOf));
  const leaps: Move[] = [];
  for (let next = 0; footholds.length < MOST_FOOTHOLDS && (next < footholds.length || leaps.length > 0);) {
    const reached =
      next < footholds.length ? explorer.around(footholds[next++], leaps) : [explorer.make(leaps.pop()!)];
    for (const foothold of reached) {
      if (!foothold || seen.has(cellOf(foothold))) continue;
      seen.add(cellOf(foothold));
      footholds.push(foothold);
    }
  }
  return footholds;
}

/** In any direction, weather, camera and quality, by day. A view does not depend on how many are asked for. */
export function randomViews(world: World, count: number, seed: number): View[] {
  const footholds = footholdsOf(world);
  return Array.from({ length: count }, (_, index) => {
    let drawn = 0;
    const between = (low: number, high: number): number => low + (high - low) * hash(seed, index, drawn++);
    const pick = <T>(choices: readonly T[]): T => choices[Math.floor(between(0, choices.length))];
    const [x, y, z] = pick(footholds);
    const scene: Scene = {
      pose: [x, y, between(0, 360), between(-70, 70), z].map(rounded) as Scene['pose'],
      time: exactTime(Math.round(between(7 * 60, 17 * 60)) / 60),
      rain: pick([0, 0, 0.4, 1]),
      camera: pick(['shear', 'true'] as const),
      quality: pick(['fast', 'full'] as const),
    };
    return { name: `random-${index + 1}`, scene };
  });
}
