// Finds the tiles whose rays may cross glass, and those that may show sun which has, so that the rest search for none. It
// takes the glass's box tree down the screen, once as it stands and once drawn out along the sunlight.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { Frame } from '../../view/frame.ts';
import { Lens } from '../../view/lens.ts';
import { FEATURES, SWITCHES } from './switches.ts';

const { GLASS, TINTED } = SWITCHES;

/** Pixels round a box, for the rays that smooth an edge. */
const MARGIN = 2;
/** A box that is over no more tiles than this is not looked into. */
const FEW_TILES = 2;

const [corner, sweep] = [vector(), vector()];

export class GlassTiles {
  /** The result: for each tile, the switches that it needs. */
  readonly needs: number[] = [];
  /** For each tile: the switches that it could need, and 1 / a distance that none of its rays gets past. */
  private readonly possible: number[] = [];
  private readonly invDepths: number[] = [];
  private readonly lens = new Lens();
  /** The last box: its least and greatest x, the same of y, in pixels; and its least depth. */
  private readonly extent = new Float64Array(5);
  /** Its corners that are behind the eye, each as x and y times depth, and depth. */
  private readonly behind: number[] = [];

  see(tile: number, features: number, invDepth: number): void {
    this.possible[tile] = GLASS | (features & FEATURES.SUN ? TINTED : 0);
    this.needs[tile] = features & FEATURES.LINKS;
    this.invDepths[tile] = invDepth;
  }

  mark(frame: Frame, columns: number, rows: number, size: number): void {
    const { world, uniforms } = frame;
    const { words, nodes, isTinted } = world.glass!;
    const { needs, possible, invDepths, extent } = this;
    // What is beyond a link is not surveyed.
    for (let tile = 0; tile < columns * rows; tile++)
      needs[tile] &&= possible[tile] & (isTinted ? -1 : GLASS);
    this.lens.aim(frame.camera, frame.views.list[0]);
    for (const need of isTinted && uniforms.sunlight[0] > 0 ? [GLASS, TINTED] : [GLASS]) {
      for (let node = 0; node < nodes;) {
        this.project(frame, node, need === TINTED);
        const left = Math.max(0, Math.floor((extent[0] - MARGIN) / size));
        const right = Math.min(columns - 1, Math.floor((extent[1] + MARGIN) / size));
        const bottom = Math.max(0, Math.floor((extent[2] - MARGIN) / size));
        const top = Math.min(rows - 1, Math.floor((extent[3] + MARGIN) / size));
        const next = words[4 * node + 3];
        const isLast = next > nodes || (right + 1 - left) * (top + 1 - bottom) <= FEW_TILES;
        let isOpen = false;
        for (let row = bottom; row <= top && !isOpen; row++) {
          for (let tile = row * columns + left; tile <= row * columns + right; tile++) {
            if (!(possible[tile] & ~needs[tile] & need) || extent[4] * invDepths[tile] > 1.001) continue;
            if (isLast) needs[tile] |= need;
            else isOpen = true;
          }
        }
        node = isOpen || next > nodes ? node + 1 : next;
      }
    }
  }

  /** Fills `extent` for a node's box, or for all that it may shade. */
  private project({ world, uniforms: { sun } }: Frame, node: number, isShadow: boolean): void {
    const { words, corner: least, step } = world.glass!;
    const { extent, behind } = this;
    const sideOf = (axis: number, isGreatest: number): number =>
      least[axis] + step[axis] * ((words[4 * node + axis] >>> (16 * isGreatest)) & 0xffff);
    vec3.scale(sweep, sun, (world.min[2] - sideOf(2, 1)) / Math.max(sun[2], 1e-3));
    extent[0] = extent[2] = extent[4] = Infinity;
    extent[1] = extent[3] = -Infinity;
    behind.length = 0;
    for (let i = 0; i < (isShadow ? 16 : 8); i++) {
      for (let axis = 0; axis < 3; axis++)
        corner[axis] = sideOf(axis, (i >> axis) & 1) + (i < 8 ? 0 : sweep[axis]);
      this.add(corner);
    }
    // Blinn's rule: an edge that passes behind the eye runs off whichever side its far end is outside.
    for (let at = 0; at < behind.length && extent[0] <= extent[1]; at += 3) {
      for (let axis = 0; axis < 2; axis++) {
        if (behind[at + axis] < extent[2 * axis] * behind[at + 2]) extent[2 * axis] = -1e9;
        if (behind[at + axis] > extent[2 * axis + 1] * behind[at + 2]) extent[2 * axis + 1] = 1e9;
      }
    }
  }

  private add(point: Vec3): void {
    const { lens, extent } = this;
    lens.project(point);
    // A point level with the eye has no place on the screen.
    if (lens.depth === 0) return this.add(point.map((metres, axis) => metres + 1e-6 * (1 + axis * axis)));
    const { x, y, depth } = lens;
    extent[4] = Math.min(extent[4], depth);
    if (depth < 0) return void this.behind.push(x * depth, y * depth, depth);
    extent[0] = Math.min(extent[0], x);
    extent[1] = Math.max(extent[1], x);
    extent[2] = Math.min(extent[2], y);
    extent[3] = Math.max(extent[3], y);
  }
}
