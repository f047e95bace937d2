// What the player asks of one step. Every value is rounded to a grid that a replay stores exactly.

import { atan2Degrees, cosDegrees, DEGREE, sinDegrees } from '../math/trig.ts';
import { clamp } from '../math/vector.ts';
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

export const DEGREES_PER_PIXEL = 0.14;
export const MAX_PITCH: Readonly<Record<Camera, number>> = { shear: 75, true: 90 };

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

/**
 * The pitch after the mouse has moved up by so many pixels. A sheared view slides its horizon at an even
 * rate, which matches the true camera's rate when level.
 */
export function pitchAfter(pitch: number, pixels: number, camera: Camera): number {
  const limit = MAX_PITCH[camera];
  const degrees = pixels * DEGREES_PER_PIXEL;
  if (camera === 'true' || pixels === 0) return clamp(pitch + degrees, -limit, limit);
  const cos = cosDegrees(pitch);
  return clamp(atan2Degrees(sinDegrees(pitch) + cos * degrees * DEGREE, cos), -limit, limit);
}
