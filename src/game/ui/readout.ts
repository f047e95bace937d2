// The figures that the HUD and the sun study show, rounded as they are shown. They are worked out after every step or frame, and the
// interface is rendered only if one of them has changed.

import { DEGREE } from '../../engine/math/trig.ts';
import { vector } from '../../engine/math/vector.ts';
import { withMovers } from '../../engine/world/movers.ts';
import { lineOfSight } from '../../engine/world/trace.ts';
import { goalPoint } from '../rules/goal.ts';
import { EYE_HEIGHT } from '../rules/player.ts';
import type { Run } from '../rules/run.ts';

export interface Readout {
  sigils: number;
  score: number;
  seconds: number;
  date: string;
  /** Of solar time, since midnight. */
  minutes: number;
  /** An index into the level's captions, or -1. */
  caption: number;
  /** Whether the goal is now a place to go to. */
  guiding: boolean;
  /** Whether the player is in the beam, and has yet to ask for the ending. */
  waiting: boolean;
  /** To the goal. Null if a straight line may not be the way there. */
  metres: number | null;
  /** Degrees clockwise from straight ahead. */
  bearing: number;
}

const goal = vector();
const eye = vector();

export function readoutOf({ world, state }: Run): Readout {
  const { sigils, score, date, caption, player } = state;
  const guiding = !state.won && goalPoint(world, state, goal);
  const [seconds, minutes] = [Math.floor(state.seconds), Math.round(state.hour * 60)];
  const readout: Readout = {
    sigils,
    score,
    seconds,
    date,
    minutes,
    caption,
    guiding,
    waiting: state.innerRadius !== null,
    metres: null,
    bearing: 0,
  };
  if (!guiding) return readout;
  eye.set(player.position);
  eye[2] += EYE_HEIGHT;
  goal[2] += EYE_HEIGHT;
  // Beyond a portal, the straight way to the goal says nothing of the real one.
  if (world.hasLinks && !lineOfSight(withMovers(world, state.mechanisms?.movers), eye, goal)) return readout;
  const [east, north] = [goal[0] - eye[0], goal[1] - eye[1]];
  readout.metres = Math.round(Math.hypot(east, north));
  readout.bearing = Math.round(Math.atan2(east, north) / DEGREE - player.heading);
  return readout;
}

export const isSameReadout = (a: Readout, b: Readout): boolean =>
  (Object.keys(a) as (keyof Readout)[]).every((name) => a[name] === b[name]);
