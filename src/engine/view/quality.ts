// How much a frame spends on each pixel: see docs/architecture.md.

export const QUALITIES = ['fast', 'full', 'best'] as const;
export type Quality = (typeof QUALITIES)[number];
