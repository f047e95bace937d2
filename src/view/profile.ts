// One change's steps, made ready for the columns of one view that cross it.

import type { Shape } from '../world/shape.ts';
import { CEILING_ENDS, CLOSES, FLOOR_ENDS, LANDS, STEPS, STEPS_END, type FlatTree } from './flat-tree.ts';
import { SURFACE_MASK } from './layout.ts';
import type { Reflections } from './reflections.ts';
import type { Sight } from './sight.ts';

export class Profile {
  steps = 0;
  /** For each step: how far its top is above the eye, what it does, and the tag that it gives. */
  rises = new Float64Array(16);
  actions = new Int32Array(16);
  tags = new Int32Array(16);
  /** How many of the rises differ from column to column. */
  shapedSteps = 0;

  /** Of the two shadow maps: where the sun gets to. */
  reach: Int32Array = new Int32Array(0);
  nextReach = this.reach;

  /** Those steps, and their tops. */
  private readonly shaped: number[] = [];
  private readonly tops: Shape[] = [];
  /** The level steps' rises, as if none were hidden by the ceiling. */
  private levels = new Float64Array(16);
  private floorEnds = false;
  private ceilingEnds = false;

  /** `viewBits` are for the spans' tags. Without `reflections`, links are plain walls. */
  load(
    tree: FlatTree,
    change: number,
    sight: Sight,
    viewBits: number,
    reflections: Reflections | null,
  ): void {
    const first = tree.changes[change + STEPS];
    const steps = (this.steps = tree.changes[change + STEPS_END] - first);
    if (this.rises.length < steps) {
      this.rises = new Float64Array(2 * steps);
      this.levels = new Float64Array(2 * steps);
      this.actions = new Int32Array(2 * steps);
      this.tags = new Int32Array(2 * steps);
    }
    const { rises, levels, actions, tags, reach, nextReach } = this;
    this.floorEnds = tree.changes[change + FLOOR_ENDS] === 1;
    this.ceilingEnds = tree.changes[change + CEILING_ENDS] === 1;
    this.shapedSteps = 0;
    for (let step = 0; step < steps; step++) {
      const rise = (rises[step] = levels[step] = tree.heights[first + step] - sight.eyeZ);
      if (Number.isNaN(rise)) {
        this.tops[this.shapedSteps] = tree.tops[first + step];
        this.shaped[this.shapedSteps++] = step;
      }
      const action = (actions[step] = tree.actions[first + step]);
      const tag = (tags[step] = tree.tags[first + step]);
      if (action >= 0) continue;
      const id = tag & SURFACE_MASK;
      tags[step] |= viewBits | (id < reach.length ? reach[id] | nextReach[id] : 0);
      if (reflections === null || (action === LANDS && !reflections.may(tag))) actions[step] = CLOSES;
    }
    if (this.shapedSteps === 0) this.keepUnderCeiling();
  }

  /** Works out the rises of the sloped and curved steps, for the column that `sight` is on. */
  measure(sight: Sight): void {
    const { rises, levels, tops, shaped } = this;
    if (this.ceilingEnds) for (let step = 0; step < this.steps - 1; step++) rises[step] = levels[step];
    for (let i = 0; i < this.shapedSteps; i++) {
      if (shaped[i] === 0 && this.floorEnds) sight.skim(tops[i]);
      else sight.measure(tops[i]);
      rises[shaped[i]] = sight.rise;
    }
    this.keepUnderCeiling();
  }

  private keepUnderCeiling(): void {
    if (!this.ceilingEnds) return;
    const { rises } = this;
    const ceiling = this.steps - 2;
    for (let step = this.floorEnds ? 1 : 0; step < ceiling; step++)
      if (rises[step] > rises[ceiling]) rises[step] = rises[ceiling];
  }
}
