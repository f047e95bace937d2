// GPU against CPU: whether they draw a view alike, and which stage of the picture is the first to go wrong.

import type { BudgetName, Criteria } from '../../engine/image/budgets.ts';
import { compare, type Difference } from '../../engine/image/difference.ts';
import type { AnyPicture, FloatPicture, Picture } from '../../engine/image/picture.ts';
import { hash } from '../../engine/math/random.ts';
import { displayOf, type FloatStages } from '../../engine/render/floats.ts';
import { isSoftware, type Stage } from '../../engine/render/renderer.ts';
import { DEFAULT_FOV } from '../rules/scene-values.ts';
import type { State } from '../rules/state.ts';
import type { Shot, Studio } from './studio.ts';

/** The steps to a pixel, in order. `depth` and `radiance` are compared as floats. */
export const COMPARED_STAGES = ['surface', 'depth', 'albedo', 'light', 'radiance', 'final'] as const;
export type ComparedStage = (typeof COMPARED_STAGES)[number];

/** The budget that a renderer is held to, by its renderer string. */
export const budgetFor = (renderer: string): BudgetName => (isSoftware(renderer) ? 'strict' : 'hardware');

export interface Both<T> {
  gpu: T;
  cpu: T;
}

/** One stage, as pictures to look at. */
export interface Pair extends Both<Picture> {
  /** What was compared, if it was not the pictures. */
  floats?: Both<FloatPicture>;
  difference: Difference;
}

export type Pairs = Partial<Record<ComparedStage, Pair>>;

export interface Parity {
  /** Null for a match. */
  firstStage: ComparedStage | null;
  /** A mismatch has every stage. */
  pairs: Pairs & { final: Pair };
}

/** Gives each surface id its own colour. Neighbouring ids differ by less than any tolerance. */
function colourIds({ width, height, data: ids }: Picture): Picture {
  const data = new Uint8Array(ids.length).fill(255);
  for (let at = 0; at < ids.length; at += 4) {
    const id = ids[at] | (ids[at + 1] << 8) | (ids[at + 2] << 16);
    for (let channel = 0; channel < 3; channel++) data[at + channel] = 40 + 200 * hash(id, channel);
  }
  return { width, height, data };
}

/** The pictures to look at are made when they are first wanted, which for a match is never. */
export function floatPair(
  stage: 'depth' | 'radiance',
  floats: Both<FloatPicture>,
  difference: Difference,
): Pair {
  const shown: Partial<Both<Picture>> = {};
  return {
    floats,
    difference,
    get gpu() {
      return (shown.gpu ??= displayOf(stage, floats.gpu, floats.cpu));
    },
    get cpu() {
      return (shown.cpu ??= displayOf(stage, floats.cpu, floats.cpu));
    },
  };
}

/**
 * Degrees of heading and pitch, and of field of view: about a hundredth of a pixel at 640×480, and ten times
 * what a GPU's rounding can do to a mip level.
 */
const NUDGE = { turn: 0.001, fov: 0.005 };
/** More pixels than this are no coincidence. */
const MOST_TIES = 64;

/** Draws the stages of one view with both back ends. */
export class ViewComparison {
  constructor(
    private readonly studio: Studio,
    private readonly state: State,
    private readonly shot: Shot,
    private readonly criteria: Criteria,
  ) {}

  /** The stages that give the verdict. */
  async deciding(): Promise<Parity['pairs']> {
    const [final, floats, ids] = await Promise.all([
      this.onBoth((shot) => this.draw('final', this.state, shot)),
      this.onBoth((shot) => this.studio.drawFloats(this.state, shot)),
      this.onBoth((shot) => this.draw('surface', this.state, shot)),
    ]);
    const floatStage = async (stage: keyof FloatStages): Promise<Pair> => {
      const both = { gpu: floats.gpu[stage], cpu: floats.cpu[stage] };
      return floatPair(stage, both, await this.judge(stage, both, ids.cpu));
    };
    return {
      surface: { ...ids, difference: await this.judge('surface', ids, ids.cpu) },
      depth: await floatStage('depth'),
      radiance: await floatStage('radiance'),
      final: { ...final, difference: await this.judge('final', final, ids.cpu) },
    };
  }

  /** The two factors of radiance, which say more about where a mismatch starts. */
  async factors({ surface }: Pairs): Promise<Pairs> {
    const [albedo, light] = await Promise.all(
      (['albedo', 'light'] as const).map(async (stage) => {
        const both = await this.onBoth((shot) => this.draw(stage, this.state, shot));
        return { ...both, difference: await this.judge(stage, both, surface?.cpu) };
      }),
    );
    return { albedo, light };
  }

  private async judge(
    stage: ComparedStage,
    { gpu, cpu }: Both<AnyPicture>,
    surfaces?: Picture,
  ): Promise<Difference> {
    // The ceiling is for the finished picture: the other stages have hard edges.
    const criteria = {
      ...this.criteria,
      stage,
      maxError: stage === 'final' ? this.criteria.maxError : undefined,
    };
    const difference = compare(gpu, cpu, criteria, { surfaces });
    if (difference.unexplained === 0 || difference.unexplained > MOST_TIES) return difference;
    const nudged = await Promise.all([-1, 1].map((way) => this.drawNudged(stage, way)));
    return compare(gpu, cpu, criteria, { surfaces, nudged });
  }

  /** A pixel that lies exactly between two mip levels, or on a texture's seam, falls one way in each direction. */
  private async drawNudged(stage: ComparedStage, way: number): Promise<AnyPicture> {
    const state = structuredClone(this.state);
    state.player.heading += way * NUDGE.turn;
    state.player.pitch += way * NUDGE.turn;
    const shot: Shot = {
      ...this.shot,
      backend: 'cpu',
      fov: (this.shot.fov ?? DEFAULT_FOV) + way * NUDGE.fov,
    };
    if (stage === 'depth' || stage === 'radiance') return (await this.studio.drawFloats(state, shot))[stage];
    return this.draw(stage, state, shot);
  }

  private async draw(stage: Stage, state: State, shot: Shot): Promise<Picture> {
    const picture = await this.studio.draw(state, { ...shot, stage });
    return stage === 'surface' ? colourIds(picture) : picture;
  }

  private async onBoth<T>(draw: (shot: Shot) => Promise<T>): Promise<Both<T>> {
    // The CPU goes first, since it draws on another thread while the GPU does.
    const [cpu, gpu] = await Promise.all([
      draw({ ...this.shot, backend: 'cpu' }),
      draw({ ...this.shot, backend: 'gpu' }),
    ]);
    return { gpu, cpu };
  }
}

const fails = (pair: Pair | undefined): boolean => pair?.difference.withinBudget === false;

export const isMatch = ({ surface, depth, radiance, final }: Pairs): boolean =>
  ![surface, depth, radiance, final].some(fails);

export const firstStageOf = (pairs: Pairs): ComparedStage | null =>
  isMatch(pairs) ? null : COMPARED_STAGES.find((stage) => fails(pairs[stage]))!;

export async function checkParity(
  studio: Studio,
  state: State,
  shot: Shot,
  criteria: Criteria,
): Promise<Parity> {
  const comparison = new ViewComparison(studio, state, shot, criteria);
  const pairs = await comparison.deciding();
  if (!isMatch(pairs)) Object.assign(pairs, await comparison.factors(pairs));
  return { firstStage: firstStageOf(pairs), pairs };
}

/** A view's figures, as reports give them: those of the finished picture, and then each stage's. */
export interface Figures extends Difference {
  firstStage: ComparedStage | null;
  stages: Partial<Record<ComparedStage, Difference>>;
}

export function figuresOf({ firstStage, pairs }: Parity): Figures {
  const stages = COMPARED_STAGES.flatMap((stage) => (pairs[stage] ? [[stage, pairs[stage].difference]] : []));
  return {
    firstStage,
    ...pairs.final.difference,
    withinBudget: !firstStage,
    stages: Object.fromEntries(stages),
  };
}
