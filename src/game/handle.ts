// What a script can do with a mounted game. docs/package.md has examples.

import type { Planet } from './levels/format.ts';
import type { Scene } from './rules/scene.ts';
import type { ResourceStreamer } from '../engine/resources/resource-streamer.ts';

export type Screen = 'title' | 'playing' | 'paused' | 'won';

export interface Caption {
  title: string;
  text: string;
}

export interface MountOptions {
  /** With `false` the game shows no menus or HUD, takes no input, makes no sound, and begins playing at once. */
  ui?: boolean;
  /** A file from `rotunda bake`, for the scene's level. */
  bake?: string | URL;
  /** The game has the page to itself: it hears every key, keeps its scene in the address, and links to the tools. */
  wholePage?: boolean;
  /** For the editor: the game takes the focus and skips its title, and its menus lead back by calling this. */
  onBack?: () => void;
  /** @internal The editor's resources for the scene's level, to save making them again. The game only borrows them. */
  lent?: ResourceStreamer;
}

export interface Snapshot {
  screen: Screen;
  /** The feet, in metres. */
  x: number;
  y: number;
  z: number;
  /** Compass degrees. */
  heading: number;
  pitch: number;
  /** How many are taken. */
  sigils: number;
  /** Their planets, in the order of taking. */
  taken: Planet[];
  score: number;
  seconds: number;
  /** From 0 to 1. */
  rain: number;
  sun: { altitude: number; azimuth: number };
  /** Where the sunbeam's centre lands. */
  beam: { x: number; y: number; z: number } | null;
  /** Of the place where the player stands. */
  caption: Caption | null;
  /** In the level's order: its heliostats' bearings, its doors from 0 (shut) to 1, and the receivers that are on. */
  facings: number[];
  openings: number[];
  lit: string[];
  /** What Use would move: clockwise or later for a `way` of 1, and the other way for -1. */
  reach: { kind: 'heliostat' | 'gnomon'; index: number; way: 1 | -1 } | null;
  /** The solar hour that the level's gnomons are wound to, if it has any: 6.5 is 06:30. */
  hour: number | null;
  /** Drawn so far. */
  frames: number;
}

/** What each event passes to its listeners. */
export interface HandleEvents {
  /** A frame has been drawn. */
  frame: Snapshot;
  screen: Screen;
  /** This planet's sigil has been taken. */
  sigil: Planet;
  /** The player has come to another caption, or has left one. */
  caption: Caption | null;
  won: Snapshot;
  /** Something failed that no call could throw or reject with, or `ready` has rejected. */
  error: Error;
}

export type CaptureOptions = Pick<Scene, 'backend' | 'size'>;

export interface Handle {
  /**
   * Resolves when the first frame is on screen and the game can be played. Rejects, with the message that is
   * shown, if the scene is bad.
   */
  ready: Promise<void>;
  /**
   * Pauses at a scene and draws it, at full detail and settled exposure. An omitted `level`, `size`, `quality`
   * or `backend` stays as it is, and anything else returns to the level's default.
   */
  show(scene?: Scene): Promise<void>;
  /**
   * Changes only the names given, from the next frame. It never pauses and never waits for detail. If it throws,
   * nothing has changed.
   */
  set(scene: Scene): void;
  /** Begins from the title, or goes on from a pause. */
  play(): void;
  pause(): void;
  /** Returns the function that removes the listener. */
  on<Name extends keyof HandleEvents>(name: Name, listener: (value: HandleEvents[Name]) => void): () => void;
  /** Runs that much play now, in 16 ms steps, with the input that is held. The next frame draws it. */
  advance(ms: number): void;
  /** The view as KTX2, at full detail and without the HUD: by default 640x480, on the current back end. */
  capture(options?: CaptureOptions): Promise<Uint8Array>;
  /** Every figure is 0 until the game is ready. */
  state(): Snapshot;
  /** Removes the game and frees everything that it holds. */
  destroy(): void;
}
