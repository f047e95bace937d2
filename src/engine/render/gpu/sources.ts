// A variant of the shaders is a number, with a bit for each #define. This writes out its source.

import billboardFragment from '../../../../shaders/billboard.frag';
import billboardVertex from '../../../../shaders/billboard.vert';
import expandFragment from '../../../../shaders/expand.frag';
import expandVertex from '../../../../shaders/expand.vert';
import { INTEGERS, REALS } from '../constants.ts';
import { STAGES } from '../renderer.ts';
import { FEATURES } from './features.ts';
import { DECLARATION } from './uniform-block.ts';

/** A variant is a sum of features, plus STAGE for each stage that it stops short of the last. */
export const STAGE = 1 << 13;
/** Added to a variant, it writes radiance and distance as floats, in place of the finished colour. */
export const FLOATS = STAGE * STAGES.length;
/** The one variant that draws billboards, not spans. */
export const BILLBOARDS = (1 << 12) | FEATURES.CURVED | FEATURES.HAZE | FEATURES.LINKS;

/** The vertex shader's and the fragment shader's. */
export function sourcesOf(variant: number): string[] {
  const header = [
    '#version 300 es',
    'precision highp float;',
    'precision highp int;',
    ...Object.entries(FEATURES).flatMap(([name, bit]) => (variant & bit ? `#define ${name}` : [])),
    `#define STAGE ${STAGES.length - 1 - Math.floor((variant % FLOATS) / STAGE)}`,
    ...(variant >= FLOATS ? ['#define FLOATS'] : []),
    ...Object.entries(INTEGERS).map(([name, value]) => `#define ${name} ${value}u`),
    ...Object.entries(REALS).map(([name, value]) => `#define ${name} (${value.toExponential()})`),
    DECLARATION,
    '',
  ].join('\n');
  const bodies =
    variant === BILLBOARDS ? [billboardVertex, billboardFragment] : [expandVertex, expandFragment];
  return bodies.map((body) => header + body);
}
