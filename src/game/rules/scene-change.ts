// Carries a change of scene into a run that is under way. Whatever the change does not name stays as it is.

import { sunPosition } from '../../engine/sky/sun.ts';
import type { World } from '../levels/format.ts';
import { captionAt } from './captions.ts';
import { createPlayer } from './player.ts';
import { hourOf } from './scene-values.ts';
import type { Scene } from './scene.ts';
import type { State } from './state.ts';
import { birdsFor, mechanismsFor, type Systems } from './systems.ts';
import { createWeather } from './weather.ts';

/**
 * The parts of the state that the change replaces, or null if it replaces none. The camera is not among them, since
 * an input can change that. Throws if the pose is off the level or inside a wall.
 */
export function changedParts(
  systems: Systems,
  world: World,
  state: State,
  change: Scene,
): Partial<State> | null {
  const { pose, time, rain, date = state.date, seed = state.seed, camera = state.camera } = change;
  const { weather } = state;
  const parts: Partial<State>[] = [];
  if (pose) {
    const player = createPlayer(world, pose, camera);
    parts.push({ player, caption: captionAt(world.level, player.position) });
  }
  if (time !== undefined || date !== state.date) {
    const hour = time === undefined ? state.hour : hourOf(time);
    parts.push({ date, hour, sun: sunPosition(state.site, date, hour) });
  }
  if (seed !== state.seed)
    parts.push({
      seed,
      ...birdsFor(systems, world, seed),
      weather: { ...weather, stream: { seed, drawn: 0 } },
    });
  if (rain !== undefined) parts.push({ weather: createWeather(seed, weather.showers, rain) });
  if (change.facings ?? change.openings)
    parts.push({ mechanisms: mechanismsFor(systems, world, state, change) });
  return parts.length > 0 ? (Object.assign({ altered: true }, ...parts) as Partial<State>) : null;
}
