// What the player asks of one step. Every value is rounded to a grid that a replay stores exactly.

import { clamp } from '../../engine/math/vector.ts';
import type { Camera } from './scene.ts';

export interface Input {
  /** Held controls, each from -1 to 1. Positive is ahead, right, clockwise and up. */
  forward: number;
  strafe: number;
  turn: number;
  tilt: number;
  /** Degrees of heading and of pitch to add in this step, from a mouse or a finger. */
  lookX: number;
  lookY: number;
  jump: boolean;
  /** Whether Use is held. */
  use?: boolean;
  /** For a button that names Use's way: 1 is clockwise or later, and -1 the other way. With 0 the heading decides. */
  way?: -1 | 0 | 1;
  toggleRain: boolean;
  /** The camera to use from this step on, which sets how far and how fast the view tilts. Null keeps it. */
  camera: Camera | null;
}

/** Grid lines from 0 to 1 on a held control, and in a degree of look. */
export const AXIS_GRID = 127;
export const LOOK_GRID = 128;
/** Degrees of look in one step. */
const MAX_LOOK = 255;

export const noInput = (): Input => ({
  forward: 0,
  strafe: 0,
  turn: 0,
  tilt: 0,
  lookX: 0,
  lookY: 0,
  jump: false,
  use: false,
  way: 0,
  toggleRain: false,
  camera: null,
});

const snap = (value: number, grid: number, limit: number): number =>
  clamp(Math.round(value * grid) | 0, -limit * grid, limit * grid) / grid;

/** Rounds the input in place. Whatever is not a finite number becomes 0. */
export function quantise(input: Input): Input {
  input.forward = snap(input.forward, AXIS_GRID, 1);
  input.strafe = snap(input.strafe, AXIS_GRID, 1);
  input.turn = snap(input.turn, AXIS_GRID, 1);
  input.tilt = snap(input.tilt, AXIS_GRID, 1);
  input.lookX = snap(input.lookX, LOOK_GRID, MAX_LOOK);
  input.lookY = snap(input.lookY, LOOK_GRID, MAX_LOOK);
  return input;
}
