// How near two pictures must be to match. Errors are in 255ths for eight-bit pictures, and in per cent for floats.

export interface Budget {
  /** The error up to which a pixel counts as right. */
  readonly tolerance: number;
  /** The share of pixels that must be right. */
  readonly share: number;
  /** The greatest mean error in any block, its two worst pixels and the explained ones aside. */
  readonly block: number;
  /** The error beyond which a single pixel fails the picture, unless the frame explains it. */
  readonly outlier: number;
}

/**
 * `strict` is for software rasterisers, which filter as exactly as the reference does. `hardware` allows for
 * the eight-bit filter weights, coarse mip blending and approximate arithmetic of a correct real GPU.
 */
export const BUDGETS = {
  strict: { tolerance: 1, share: 0.999, block: 2, outlier: 32 },
  hardware: { tolerance: 6, share: 0.99, block: 8, outlier: 64 },
} as const satisfies Record<string, Budget>;
export type BudgetName = keyof typeof BUDGETS;
export const BUDGET_NAMES = Object.keys(BUDGETS) as BudgetName[];

/** A floor's reflection is kept in eight bits, so a few of its pixels round the other way. */
const RADIANCE_BUDGETS: Record<BudgetName, Budget> = {
  strict: { tolerance: 0.1, share: 0.99, block: 2, outlier: 50 },
  hardware: { tolerance: 10, share: 0.99, block: 15, outlier: 75 },
};

/** No texture has a part in depth. */
const DEPTH_BUDGETS: Record<BudgetName, Budget> = {
  strict: { tolerance: 0.01, share: 0.999, block: 2, outlier: 50 },
  hardware: { tolerance: 0.1, share: 0.99, block: 8, outlier: 50 },
};

/** A budget, and a team's own figures. */
export interface Criteria {
  budget?: BudgetName;
  /** Takes the place of the budget's. */
  tolerance?: number;
  /** No pixel may be further off than this, explained or not. */
  maxError?: number;
  /** Floats of the stage `depth` have a budget of their own. */
  stage?: string;
}

export interface Limits extends Budget {
  readonly maxError?: number;
}

export function limitsOf(
  { budget = 'strict', tolerance, maxError, stage }: Criteria,
  floats: boolean,
): Limits {
  const limits = (!floats ? BUDGETS : stage === 'depth' ? DEPTH_BUDGETS : RADIANCE_BUDGETS)[budget];
  if (tolerance === undefined) return { ...limits, maxError };
  // A pixel within the tolerance must not fail by another rule.
  const [block, outlier] = [Math.max(limits.block, tolerance), Math.max(limits.outlier, tolerance)];
  return { tolerance, share: limits.share, block, outlier, maxError };
}
