// Which variants of the shaders a world is drawn with, and the order in which they are compiled.

import type { Quality } from '../../view/frame.ts';
import type { World } from '../../world/world.ts';
import { costOf, FEATURES, SOFTWARE_VARIANTS, VARIANTS, type Variants } from './features.ts';
import { SWITCHES } from './sources.ts';

const { STONE, SKY, CURVED, MIXED, SUN, HAZE } = FEATURES;
const { BILLBOARDS, REFLECTION, FULL, LINKS, FADES } = SWITCHES;

/** Of each quality. A compile can hold up a frame, so the rest wait for a title or a pause. */
const COMPILED_IN_PLAY = 6;

export class VariantPlan {
  reflection = 0;
  billboards = 0;
  /** Those that are yet to be compiled and drawn with, in order. */
  cold: number[] = [];

  private world: World | null = null;
  /** The most useful first, and the cheapest first. */
  private useful: Variants = { fast: [], full: [] };
  private cheap = this.useful;
  private readonly expected = new Set<Quality>();
  private readonly finished = new Set<number>();

  constructor(private readonly software: boolean) {}

  follow(world: World): void {
    if (world === this.world) return;
    this.world = world;
    const links = world.hasLinks ? LINKS : 0;
    const switches = links | (world.surfaces.some(({ fade }) => fade > 0) ? FADES : 0);
    const features = this.software ? SOFTWARE_VARIANTS : VARIANTS;
    const fast = features.fast.map((variant) => variant | switches);
    const full = features.full.map((variant) => variant | switches | FULL);
    const byCost = (a: number, b: number): number => costOf(a) - costOf(b);
    this.useful = { fast, full };
    this.cheap = { fast: fast.toSorted(byCost), full: full.toSorted(byCost) };
    this.reflection = REFLECTION | switches | STONE | SKY | CURVED | MIXED | SUN | HAZE;
    this.billboards = BILLBOARDS | links | CURVED | MIXED | HAZE;
    this.listCold();
  }

  expect(quality: Quality): void {
    if (this.expected.has(quality)) return;
    this.expected.add(quality);
    this.listCold();
  }

  /** Those that are `usable`, and always the last, which can draw anything. */
  cheapestFirst(quality: Quality, usable: (variant: number) => boolean): number[] {
    return this.cheap[quality].filter((variant) => variant === this.useful[quality][0] || usable(variant));
  }

  /** The variant to compile now, if any. */
  next(isIdle: boolean): number | undefined {
    const variant: number | undefined = this.cold[0];
    return isIdle || this.rankOf(variant) < COMPILED_IN_PLAY ? variant : undefined;
  }

  /** It has been compiled, or will not link. */
  done(variant: number): void {
    this.finished.add(variant);
    this.listCold();
  }

  isDone(variant: number): boolean {
    return this.finished.has(variant);
  }

  /** -1 for the billboards and the reflection, which nothing can stand in for. */
  private rankOf(variant: number): number {
    return this.useful[variant & FULL ? 'full' : 'fast'].indexOf(variant);
  }

  private listCold(): void {
    if (!this.world || this.expected.size === 0) return;
    const tiles = [...this.expected].flatMap((quality) => this.useful[quality]);
    this.cold = [this.billboards, this.reflection, ...tiles]
      .filter((variant) => !this.finished.has(variant))
      .sort((a, b) => this.rankOf(a) - this.rankOf(b));
  }
}
