// Which variants of the shaders a world is drawn with, and the order in which they are compiled.

import { expectsBeams } from '../../view/expects-beams.ts';
import type { Frame } from '../../view/frame.ts';
import { QUALITIES, type Quality } from '../../view/quality.ts';
import type { World } from '../../world/world.ts';
import { costOf, variantsOf, withGlass } from './features.ts';
import { FEATURES, QUALITY_SWITCHES, SWITCHES, switchesOf, unusedIn } from './switches.ts';

const { STONE, SKY, CURVED, MIXED, SUN, HAZE, RELIEF, LINKS, BEAMS } = FEATURES;
const { BILLBOARDS, REFLECTION, GLARE_PASSES, FADES, GLASS, TINTED } = SWITCHES;

/** Of each quality's tiles. A compile can hold up a frame, so the rest wait for a title or a pause. */
const COMPILED_IN_PLAY = 6;

/** The variants that frames of one quality are drawn with. */
export interface Passes {
  readonly reflection: number;
  readonly billboards: number;
  /** The most useful first, and the cheapest first. */
  readonly useful: readonly number[];
  readonly cheap: readonly number[];
}

/** Each search for glass costs about as much as all the features together. */
const costWithGlass = (variant: number): number =>
  costOf(variant) + (variant & GLASS ? 30 : 0) + (variant & TINTED ? 25 : 0);

function passesOf(world: World, quality: Quality, features: readonly number[]): Passes {
  const glass = world.glass ? GLASS : 0;
  const own = switchesOf(world);
  const best = quality === 'best' ? QUALITY_SWITCHES.best : 0;
  if (world.glass) features = withGlass(features, quality, world.glass.isTinted);
  const used = ~unusedIn(world, quality);
  const useful = [...new Set(features.map((variant) => (variant & used) | own | QUALITY_SWITCHES[quality]))];
  const common = (CURVED | MIXED | HAZE | LINKS) & used;
  return {
    reflection:
      REFLECTION |
      own |
      common |
      STONE |
      SKY |
      SUN |
      (features[0] & (BEAMS | GLASS | TINTED)) |
      (best && best | RELIEF),
    billboards: BILLBOARDS | (own & ~FADES) | common | glass | best,
    useful,
    cheap: useful.toSorted((a, b) => costWithGlass(a) - costWithGlass(b)),
  };
}

export class VariantPlan {
  passes!: Record<Quality, Passes>;
  /** Those that are yet to be compiled and drawn with, in order, each with its place among its quality's tiles. */
  cold: { variant: number; rank: number }[] = [];

  private world: World | null = null;
  private hasBeams = false;
  private readonly expected = new Set<Quality>();
  private readonly finished = new Set<number>();

  constructor(private readonly software: boolean) {}

  /** A world keeps the variants for sunbeams from the first frame that has any, or from the start if it is sure to. */
  follow({ resources: { world }, beams }: Frame): void {
    if (world === this.world && (this.hasBeams || beams.length === 0)) return;
    this.world = world;
    this.hasBeams = beams.length > 0 || expectsBeams(world);
    const [fast, full, best] = QUALITIES.map((quality) =>
      passesOf(world, quality, variantsOf(quality, this.software, this.hasBeams)),
    );
    this.passes = { fast, full, best };
    this.listCold();
  }

  expect(quality: Quality): void {
    if (this.expected.has(quality)) return;
    this.expected.add(quality);
    this.listCold();
  }

  /** Those for tiles that are `usable`, and always the last, which can draw anything. */
  cheapestFirst(quality: Quality, usable: (variant: number) => boolean): number[] {
    const { cheap, useful } = this.passes[quality];
    return cheap.filter((variant) => variant === useful[0] || usable(variant));
  }

  /** The variant to compile now, if any. */
  next(isIdle: boolean): number | undefined {
    const first = this.cold.at(0);
    return first && (isIdle || first.rank < COMPILED_IN_PLAY) ? first.variant : undefined;
  }

  /** It has been compiled, or will not link. */
  done(variant: number): void {
    this.finished.add(variant);
    this.listCold();
  }

  isDone(variant: number): boolean {
    return this.finished.has(variant);
  }

  /** Those that nothing can stand in for come first. */
  private listCold(): void {
    if (!this.world) return;
    this.cold = [...this.expected]
      .flatMap((quality) => {
        const { billboards, reflection, useful } = this.passes[quality];
        const others = [billboards, reflection, ...(quality === 'best' ? [GLARE_PASSES] : [])];
        return [...others, ...useful].map((variant) => ({ variant, rank: useful.indexOf(variant) }));
      })
      .filter(({ variant }) => !this.finished.has(variant))
      .sort((a, b) => a.rank - b.rank);
  }
}
