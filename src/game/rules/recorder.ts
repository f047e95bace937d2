// Keeps the inputs of a run as it is played. replay.ts stores them and plays them back.

import type { Level, World } from '../levels/format.ts';
import { AXIS_GRID, LOOK_GRID, quantise, type Input } from './input.ts';
import { inSolarTime } from './scene-clock.ts';
import type { Scene } from './scene.ts';
import type { State } from './state.ts';
import { STEP_MS } from './tick.ts';

/** Raised whenever the same inputs would play differently. Older rules are kept for their replays. */
export const RULES_VERSION: number = 3;
/** The recorder takes room for an hour at a time. */
export const HOUR_STEPS = 3_600_000 / STEP_MS;
/** The most in a replay's file. */
export const MAX_STEPS = 4 * HOUR_STEPS;
export const STEP_BYTES = 9;

const JUMP = 1;
const TOGGLE_RAIN = 2;
const SHEAR = 4;
const TRUE_PITCH = 8;
const USE = 16;
const CLOCKWISE = 32;
const ANTICLOCKWISE = 64;

export interface Result {
  steps: number;
  seconds: number;
  sigils: number;
  score: number;
  won: boolean;
}

export interface Replay {
  rules: number;
  /** The level's own name, for messages, and the hash of its data. */
  levelName: string;
  levelHash: string;
  /** Its `level` is set only if the level was asked for by name. */
  scene: Scene;
  result: Result;
  /** STEP_BYTES for each step. */
  inputs: Uint8Array;
}

/** 32-bit FNV-1a. */
export const checksum = (bytes: Uint8Array): number =>
  bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

/** A level's hash, which is the same for any spacing and order of keys in a level's file. */
export function hashLevel(level: Level): string {
  // An image changes no step, and is the same picture as a path, a data: URL or a smaller copy. A published
  // level has lost its underlays.
  const sorted = (key: string, value: unknown): unknown =>
    key === 'image' || key === 'underlays'
      ? undefined
      : value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
  const bytes = new TextEncoder().encode(JSON.stringify(level, sorted));
  return checksum(bytes).toString(16).padStart(8, '0');
}

export const resultOf = ({ steps, seconds, sigils, score, won }: State): Result => ({
  steps,
  seconds,
  sigils,
  score,
  won,
});

function writeInput(steps: DataView, at: number, input: Input): void {
  const camera = input.camera === null ? 0 : input.camera === 'true' ? TRUE_PITCH : SHEAR;
  const way = input.way ? (input.way > 0 ? CLOCKWISE : ANTICLOCKWISE) : 0;
  steps.setInt8(at, Math.round(input.forward * AXIS_GRID));
  steps.setInt8(at + 1, Math.round(input.strafe * AXIS_GRID));
  steps.setInt8(at + 2, Math.round(input.turn * AXIS_GRID));
  steps.setInt8(at + 3, Math.round(input.tilt * AXIS_GRID));
  steps.setInt16(at + 4, input.lookX * LOOK_GRID, true);
  steps.setInt16(at + 6, input.lookY * LOOK_GRID, true);
  steps.setUint8(
    at + 8,
    (input.jump ? JUMP : 0) | (input.use ? USE : 0) | way | (input.toggleRain ? TOGGLE_RAIN : 0) | camera,
  );
}

export function readInput(out: Input, steps: DataView, at: number): Input {
  const flags = steps.getUint8(at + 8);
  out.forward = steps.getInt8(at) / AXIS_GRID;
  out.strafe = steps.getInt8(at + 1) / AXIS_GRID;
  out.turn = steps.getInt8(at + 2) / AXIS_GRID;
  out.tilt = steps.getInt8(at + 3) / AXIS_GRID;
  out.lookX = steps.getInt16(at + 4, true) / LOOK_GRID;
  out.lookY = steps.getInt16(at + 6, true) / LOOK_GRID;
  out.jump = (flags & JUMP) !== 0;
  out.use = (flags & USE) !== 0;
  out.way = flags & CLOCKWISE ? 1 : flags & ANTICLOCKWISE ? -1 : 0;
  out.toggleRain = (flags & TOGGLE_RAIN) !== 0;
  out.camera = flags & TRUE_PITCH ? 'true' : flags & SHEAR ? 'shear' : null;
  return out;
}

export class Recorder {
  private steps = new DataView(new ArrayBuffer(HOUR_STEPS * STEP_BYTES));
  private levelHash?: string;
  private readonly scene: Scene;
  private count = 0;

  /** The scene is the one that the run's state was created from. */
  constructor(
    private readonly world: World,
    scene: Scene,
  ) {
    const { level, pose, time, date, rain, camera, seed, facings, openings } = inSolarTime(
      world.level,
      scene,
    );
    this.scene = {
      level: typeof level === 'string' ? level : undefined,
      pose,
      time,
      date,
      rain,
      camera,
      seed,
      facings,
      openings,
    };
  }

  /** Call it once with each step's input. A run may be longer than a replay's file can hold. */
  record(input: Input): void {
    if (STEP_BYTES * this.count === this.steps.byteLength) {
      const longer = new Uint8Array(this.steps.byteLength + HOUR_STEPS * STEP_BYTES);
      longer.set(new Uint8Array(this.steps.buffer));
      this.steps = new DataView(longer.buffer);
    }
    writeInput(this.steps, STEP_BYTES * this.count++, quantise(input));
  }

  finish(state: State): Replay {
    const { level } = this.world;
    return {
      rules: RULES_VERSION,
      levelName: level.name,
      levelHash: (this.levelHash ??= hashLevel(level)),
      scene: this.scene,
      result: resultOf(state),
      inputs: new Uint8Array(this.steps.buffer).slice(0, STEP_BYTES * Math.min(this.count, state.steps)),
    };
  }
}
