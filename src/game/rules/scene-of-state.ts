// The scene that leads back to a state of play.

import type { Pose } from '../../engine/level/format.ts';
import { exactTime, type Scene } from './scene.ts';
import type { State } from './state.ts';

interface Placed {
  readonly player: { readonly position: ArrayLike<number>; readonly heading: number; readonly pitch: number };
}

export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** To the millimetre and the thousandth of a degree. */
export function poseOf({ player: { position, heading, pitch } }: Placed): Pose {
  return [position[0], position[1], heading, pitch, position[2]].map(rounded) as Pose;
}

/** The scene nearest to a state of play. stills/play-record.ts holds the rest. */
export function sceneOfState(state: State): Scene {
  const { hour, date, weather, camera, seed } = state;
  const scene: Scene = {
    pose: poseOf(state),
    time: exactTime(hour),
    date,
    rain: rounded(weather.rain),
    camera,
    seed,
  };
  for (const name of ['facings', 'openings'] as const) {
    const values = state.mechanisms?.movers[name];
    if (values?.length) scene[name] = values.map(rounded);
  }
  return scene;
}
