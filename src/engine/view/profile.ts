// The edges between the walls and openings that one gap meets at a seg, as lines of slope. A level or sloped edge is
// exactly a line. A curved one is approximated by a chord, which holds for only so many columns.

import { PLANE } from '../world/shape.ts';
import type { Fan } from './fan.ts';
import { DROPS, FLOOR_ENDS, FROM_ABOVE, OPENS, STEPS, STEPS_END, type FlatTree } from './flat-tree.ts';
import { ENDLESS, type Lines } from './lines.ts';
import { skylineOf, slopeOf } from './silhouette.ts';
import type { Trapezoid } from './trapezoid.ts';

/** A miss is measured square to the chord, up to this gradient. */
const MOST_STEEPNESS = 8;

export class Profile {
  /** For each step: its line, its action (see flat-tree.ts) and its tag. The last takes all that is left. */
  readonly edges: number[] = [];
  readonly actions: number[] = [];
  readonly tags: number[] = [];
  /** The seg's line of 1 / depth. */
  invDepth = ENDLESS;
  /** Whether any step must be fitted to each window. */
  shaped = false;
  /** The slope by which a chord may miss its curve. */
  tolerance = 0;

  private tree!: FlatTree;
  private change = 0;

  constructor(
    private readonly lines: Lines,
    private readonly fan: Fan,
  ) {}

  load(tree: FlatTree, change: number, invDepth: number): void {
    const first = tree.changes[change + STEPS];
    const last = tree.changes[change + STEPS_END] - 1 - first;
    this.tree = tree;
    this.change = change;
    this.invDepth = invDepth;
    this.shaped = false;
    for (let step = 0; step <= last; step++) {
      const rise = tree.heights[first + step] - this.fan.eyeZ;
      if (Number.isNaN(rise)) this.shaped = true;
      this.edges[step] = step === last ? ENDLESS : this.lines.scaled(invDepth, rise);
      this.actions[step] = tree.actions[first + step];
      this.tags[step] = tree.tags[first + step];
    }
  }

  /** Steps that drop what is outside the planes, each a normal in the fan's frame, and open the rest under a ceiling. */
  loadFrustum(planes: readonly number[], ceiling: number): void {
    const { fan, lines } = this;
    let step = 0;
    for (; 3 * step < planes.length; step++) {
      const [across, along] = [planes[3 * step] / fan.focal, planes[3 * step + 1]];
      // An upright plane is as good as a very steep line.
      const up = planes[3 * step + 2] || 1e-12;
      this.edges[step] = lines.add((across * fan.centre - along) / up, -across / up);
      this.actions[step] = up < 0 ? DROPS | FROM_ABOVE : DROPS;
    }
    this.edges[step] = this.invDepth = ENDLESS;
    this.actions[step] = OPENS;
    this.tags[step] = ceiling;
    this.shaped = false;
  }

  /** Draws each shaped step's chord between two columns of a window. False if one is too far from its curve. */
  fit(window: Trapezoid, first: number, last: number): boolean {
    const { tree, lines, fan } = this;
    const start = tree.changes[this.change + STEPS];
    const middle = (first + last) / 2;
    for (let step = 0; start + step < tree.changes[this.change + STEPS_END]; step++) {
      if (!Number.isNaN(tree.heights[start + step])) continue;
      const left = this.slopeAt(step, window, first);
      const right = last > first ? this.slopeAt(step, window, last) : left;
      const gradient = (right - left) / Math.max(1, last - first);
      if (last - first > 1 && tree.tops[start + step].kind !== PLANE) {
        // The curve bends one way, so it keeps within twice its miss at the middle.
        const miss = Math.abs(this.slopeAt(step, window, middle) - (left + right) / 2);
        const under =
          left + 2 * miss < lines.at(window.bottom, first) &&
          right + 2 * miss < lines.at(window.bottom, last);
        const over =
          left - 2 * miss > lines.at(window.top, first) && right - 2 * miss > lines.at(window.top, last);
        const steepness = Math.min(Math.abs(gradient) * fan.focal, MOST_STEEPNESS);
        if (!under && !over && miss > this.tolerance * Math.sqrt(1 + steepness * steepness)) return false;
      }
      this.edges[step] = lines.add(left - gradient * first, gradient);
    }
    return true;
  }

  private slopeAt(step: number, window: Trapezoid, column: number): number {
    const { tree, lines, fan, change } = this;
    const shape = tree.tops[tree.changes[change + STEPS] + step];
    const invDepth = lines.at(this.invDepth, column);
    return step === 0 && tree.changes[change + FLOOR_ENDS]
      ? skylineOf(shape, fan, column, lines.at(window.invDepth, column), invDepth)
      : slopeOf(shape, fan, column, invDepth);
  }
}
