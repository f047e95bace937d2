// The parts of the GPU renderer that the game's first script leaves out. Each is here once its file has been imported.

import type { Frame } from '../../view/frame.ts';
import type { Quality } from '../../view/quality.ts';

/** Finds the switches that each tile needs. It is told of every tile in turn, and then of the frame. */
export interface TileSurvey {
  readonly needs: readonly number[];
  see(tile: number, features: number, invDepth: number): void;
  mark(frame: Frame, columns: number, rows: number, size: number): void;
}

export const late: {
  /** See glass.ts. Its source takes the place of `#pragma glass`. */
  glass?: {
    readonly source: string;
    readonly tiles: TileSurvey;
    variantsOf(variants: readonly number[], quality: Quality, isTinted: boolean): number[];
  };
} = {};
