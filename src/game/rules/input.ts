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
  toggleRain: false,
  camera: null,
});

const axisOf = (lines: number): number => clamp(lines, -AXIS_GRID, AXIS_GRID);
const lookOf = (lines: number): number => clamp(lines, -MAX_LOOK * LOOK_GRID, MAX_LOOK * LOOK_GRID);

/** Rounds the input in place. Whatever is not a finite number becomes 0. */
export function quantise(input: Input): Input {
  input.forward = axisOf(Math.round(input.forward * AXIS_GRID) | 0) / AXIS_GRID;
  input.strafe = axisOf(Math.round(input.strafe * AXIS_GRID) | 0) / AXIS_GRID;
  input.turn = axisOf(Math.round(input.turn * AXIS_GRID) | 0) / AXIS_GRID;
  input.tilt = axisOf(Math.round(input.tilt * AXIS_GRID) | 0) / AXIS_GRID;
  input.lookX = lookOf(Math.round(input.lookX * LOOK_GRID) | 0) / LOOK_GRID;
  input.lookY = lookOf(Math.round(input.lookY * LOOK_GRID) | 0) / LOOK_GRID;
  return input;
}
