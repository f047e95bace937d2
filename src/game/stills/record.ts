// A saved frame records its scene, so that it can be drawn again.

import { SCENE_KEY, type Metadata } from '../../engine/image/saved-picture.ts';
import type { Pose } from '../../engine/level/format.ts';
import { LIMITS } from '../../engine/level/limits.ts';
import { parseScene, sceneToQuery, timeOf, type Scene } from '../rules/scene.ts';
import type { State } from '../rules/state.ts';

/** The key under which a frame names a level that no scene can: one that was opened from a file or made by a script. */
const LEVEL_KEY = 'RotundaLevel';

interface Placed {
  readonly player: { readonly position: ArrayLike<number>; readonly heading: number; readonly pitch: number };
}

export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** To the millimetre and the thousandth of a degree. */
export function poseOf({ player: { position, heading, pitch } }: Placed): Pose {
  return [position[0], position[1], heading, pitch, position[2]].map(rounded) as Pose;
}

/** The hour as `12:30`, or as `12:30:15` if it has seconds. */
export function exactTime(hour: number): string {
  const total = Math.round(hour * 3600);
  const seconds = total % 60;
  return timeOf((total - seconds) / 3600) + (seconds ? `:${`${seconds}`.padStart(2, '0')}` : '');
}

/** The scene nearest to a state of play. play-record.ts holds the rest. */
export function sceneOfState(state: State): Scene {
  const { hour, date, weather, camera, seed } = state;
  return { pose: poseOf(state), time: exactTime(hour), date, rain: rounded(weather.rain), camera, seed };
}

/** A level file goes by its name alone: frames get passed around, and folders are private. */
export const fileNameOf = (path: string): string => path.split(/[/\\]/).at(-1)!;

export function metadataOf(scene: Scene): Metadata {
  const { level } = scene;
  if (typeof level !== 'object')
    return { [SCENE_KEY]: sceneToQuery({ ...scene, level: level && fileNameOf(level) }) };
  return { [SCENE_KEY]: sceneToQuery(scene), [LEVEL_KEY]: `${new URLSearchParams({ name: level.name })}` };
}

/** The own name of the frame's level, if its scene could not say where that level is. */
export const unlocatedLevel = (metadata: Metadata): string | undefined =>
  new URLSearchParams(metadata[LEVEL_KEY]).get('name')?.slice(0, LIMITS.text);

/** The back end is left out, since that is for the reader to choose. */
export function recordedScene(metadata: Metadata): Scene | null {
  if (!(SCENE_KEY in metadata)) return null;
  return parseScene({ ...Object.fromEntries(new URLSearchParams(metadata[SCENE_KEY])), backend: undefined });
}
