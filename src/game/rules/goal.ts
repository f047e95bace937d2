// The rules of the game: taking sigils, reaching the level's goal, and the score.

import { vec3 } from 'gl-matrix';
import type { Goal, Level, World } from '../levels/format.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { lineOfSight } from '../../engine/world/trace.ts';
import { beamCentre } from './beam.ts';
import { emitEvent } from './events.ts';
import type { Input } from './input.ts';
import { EYE_HEIGHT } from './player.ts';
import type { State } from './state.ts';
import { solidOf } from '../../engine/world/solid.ts';

/** Metres in plan, and above and below the feet, within which a sigil is taken. */
const SIGIL_REACH = 1;
const REACH_UP = 2.3;
const REACH_DOWN = 0.5;
/** Metres from the feet to the beam's centre. */
const BEAM_RADIUS = 3.85;

export const SIGIL_POINTS = 500;
export const WIN_POINTS = 2000;
const POINTS_PER_SECOND = 10;
const PAR_SECONDS = 600;
/** Seconds after the last sigil in which to be in the beam is chance, and not a choice. */
const CHANCE = 0.5;
/** Metres: how near the beam's centre such a player must then walk, and how much nearer than they were. */
const INNER_RADIUS = 2;
const STEP_IN = 1.5;

const point = vector();
const eye = vector();

export const goalOf = (level: Level): Goal => level.goal ?? (level.sigils?.length ? 'sigils' : 'none');

/** Metres from the goal's point within which the feet win. */
export const goalRadius = ({ goal }: Level): number => (typeof goal === 'object' ? goal.radius : BEAM_RADIUS);

/** Where the player must now go to win. False while a sigil is left, and if the goal is not a place or the beam. */
export function goalPoint(world: World, state: State, out: Vec3): boolean {
  if (state.sigils < state.taken.length) return false;
  const goal = goalOf(world.level);
  if (typeof goal === 'string') return goal === 'beam' && beamCentre(world, state, out);
  out.set(goal.place);
  return true;
}

export function takeSigils(world: World, state: State): void {
  const { sigils } = world.level;
  const feet = state.player.position;
  for (let index = 0; sigils && index < sigils.length; index++) {
    if (state.taken[index]) continue;
    const { at } = sigils[index];
    const x = at[0] - feet[0];
    const y = at[1] - feet[1];
    const z = at[2] - feet[2];
    if (x * x + y * y > SIGIL_REACH * SIGIL_REACH || z > REACH_UP || z < -REACH_DOWN) continue;
    point.set(at);
    eye.set(feet);
    eye[2] += EYE_HEIGHT;
    if (!lineOfSight(solidOf(world), eye, point)) continue;
    state.taken[index] = true;
    state.takenAt[index] = state.seconds;
    state.sigils++;
    state.score += SIGIL_POINTS;
    emitEvent(state.events, 'sigil', point, index);
  }
}

function hasWon(world: World, state: State): boolean {
  if (goalOf(world.level) === 'sigils') return state.sigils === state.taken.length;
  if (!goalPoint(world, state, point)) return false;
  const radius = goalRadius(world.level);
  return vec3.squaredDistance(point, state.player.position) <= radius * radius;
}

/** From rules 3, a player who is in the beam by chance has to ask for the ending: by Use, or by walking further in. */
function waitsToBeAsked({ level }: World, state: State, input: Input): boolean {
  const distance = Math.sqrt(vec3.squaredDistance(point, state.player.position));
  if (level.goal === 'beam' && state.seconds - Math.max(...state.takenAt) < CHANCE)
    state.innerRadius ??= Math.min(INNER_RADIUS, distance - STEP_IN);
  if (state.innerRadius === null || input.use) return false;
  return distance > state.innerRadius || !(input.forward || input.strafe);
}

export function checkWin(world: World, state: State, input: Input, rules: number): void {
  if (!hasWon(world, state)) return void (state.innerRadius = null);
  if (rules > 2 && waitsToBeAsked(world, state, input)) return;
  state.won = true;
  state.score += WIN_POINTS + POINTS_PER_SECOND * Math.max(0, Math.floor(PAR_SECONDS - state.seconds));
  emitEvent(state.events, 'win', state.player.position);
}
