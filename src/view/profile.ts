// A change, made ready for the columns that cross it: a stack of steps from the bottom up. They are the floor
// that the rays have passed over, the seg's walls and openings, and the ceiling that they have passed under.
// A floor or ceiling that runs on has no step; a later seg will end it.

import type { Shape } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import { ceilingList, type Change } from '../world/world.ts';
import { UNDER_SKY } from './layout.ts';
import type { Reflections } from './reflections.ts';
import type { Sight } from './sight.ts';

/** What a step does with its rays, unless it opens them into one of the lists, which are numbered from 0. */
export const CLOSES = -1;
/** Closes them on a link, or on a floor that may reflect. */
export const LOOKS_BEYOND = -2;

export class Profile {
  steps = 0;
  /** For each step: how far its top is above the eye, what it does, and the tag that it gives. */
  rises = new Float64Array(16);
  actions = new Int32Array(16);
  tags = new Int32Array(16);
  readonly surfaces: Surface[] = [];
  /** How many of the rises differ from column to column. */
  shapedSteps = 0;

  /** Of the two shadow maps: where the sun gets to. */
  reach: Int32Array = new Int32Array(0);
  nextReach = this.reach;

  private readonly tops: Shape[] = [];
  private readonly shaped: number[] = [];
  /** The rises as if every step were level, and none hidden by the ceiling. */
  private levels = new Float64Array(16);
  private floorEnds = false;
  private ceilingEnds = false;

  /** `viewBits` are for the spans' tags. Without `reflections`, links are plain walls. */
  load(
    { gap, bands, floorEnds, ceilingEnds }: Change,
    sight: Sight,
    viewBits: number,
    reflections: Reflections | null,
  ): void {
    if (this.rises.length < bands.length + 2) {
      this.rises = new Float64Array(2 * bands.length);
      this.levels = new Float64Array(2 * bands.length);
      this.actions = new Int32Array(2 * bands.length);
      this.tags = new Int32Array(2 * bands.length);
    }
    this.steps = 0;
    this.floorEnds = floorEnds;
    this.ceilingEnds = ceilingEnds;
    if (floorEnds) {
      const underSky = gap.ceiling.id === 0;
      const beyond =
        reflections !== null && (gap.floor.link !== null || reflections.may(gap.floor, underSky));
      this.add(
        gap.bottom,
        gap.floor,
        beyond ? LOOKS_BEYOND : CLOSES,
        underSky ? viewBits | UNDER_SKY : viewBits,
      );
    }
    for (let i = 0; i < bands.length; i++) {
      const { wall, beyond } = bands[i];
      const top = i < bands.length - 1 ? bands[i].top : gap.top;
      if (wall) this.add(top, wall, reflections && wall.link ? LOOKS_BEYOND : CLOSES, viewBits);
      else this.add(top, beyond!.ceiling, ceilingList(beyond!.ceiling), 0);
    }
    if (ceilingEnds)
      this.add(gap.top, gap.ceiling, reflections && gap.ceiling.link ? LOOKS_BEYOND : CLOSES, viewBits);

    const last = this.steps - 1;
    this.shapedSteps = 0;
    for (let step = 0; step < last; step++) {
      this.rises[step] = this.levels[step] = this.tops[step].z - sight.eyeZ;
      if (!this.tops[step].level) this.shaped[this.shapedSteps++] = step;
    }
    this.rises[last] = Infinity;
    if (this.shapedSteps === 0) this.keepUnderCeiling();
  }

  /** Works out the rises of the sloped and curved steps, for the column that `sight` is on. */
  measure(sight: Sight): void {
    const { rises, levels, tops, shaped } = this;
    if (this.ceilingEnds) for (let step = 0; step < this.steps - 1; step++) rises[step] = levels[step];
    for (let i = 0; i < this.shapedSteps; i++) {
      const step = shaped[i];
      if (step === 0 && this.floorEnds) sight.skim(tops[0]);
      else sight.measure(tops[step]);
      rises[step] = sight.rise;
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

  private add(top: Shape, surface: Surface, action: number, flags: number): void {
    const step = this.steps++;
    this.tops[step] = top;
    this.surfaces[step] = surface;
    this.actions[step] = action;
    const { id } = surface;
    const lit = action < 0 && id < this.reach.length ? this.reach[id] | this.nextReach[id] : 0;
    this.tags[step] = id | flags | lit;
  }
}
