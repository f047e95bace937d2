// The part of the game's state that shadows and lighting follow.

import type { Sky } from '../engine/resources/sky.ts';
import type { State } from './rules/state.ts';

export const skyOf = ({ sun, seconds, weather, player, mechanisms }: State): Sky => ({
  sun: sun.direction,
  seconds,
  weather,
  camera: player,
  movers: mechanisms?.movers,
});
