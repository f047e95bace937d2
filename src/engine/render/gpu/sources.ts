// A variant of the shaders is a number, with a bit for each #define. This writes out its source.

import billboardFragment from '../../../../shaders/billboard.frag';
import billboardVertex from '../../../../shaders/billboard.vert';
import expandFragment from '../../../../shaders/expand.frag';
import expandVertex from '../../../../shaders/expand.vert';
import glareFragment from '../../../../shaders/glare.frag';
import glareVertex from '../../../../shaders/glare.vert';
import { INTEGERS, REALS } from '../constants.ts';
import { STAGES } from '../renderer.ts';
import { FEATURES } from './features.ts';
import { late } from './late.ts';
import { declarationsOf } from './uniform-block.ts';

/** A variant is a sum of features and of these, plus STAGE for each stage that it stops short of the last. */
export const SWITCHES = {
  REFLECTION: 1 << 10,
  BILLBOARDS: 1 << 11,
  FULL: 1 << 12,
  LINKS: 1 << 13,
  FADES: 1 << 14,
  BEST: 1 << 15,
  GLARE_PASSES: 1 << 16,
  /** Rays may cross glass; and the sun may have crossed tinted glass. */
  GLASS: 1 << 17,
  TINTED: 1 << 18,
  SKYLIGHTS: 1 << 19,
  /** It writes radiance and distance as floats, in place of the finished colour. */
  FLOATS: 1 << 20,
};
export const STAGE = 1 << 21;

/** Vectors: a sole face, and gl_FragCoord, which some drivers count. */
export const OWN_VARYINGS = 12;

/** The vertex shader's and the fragment shader's. So many floats of the uniforms are `relayed`. */
export function sourcesOf(variant: number, relayed = 0): string[] {
  const header = [
    '#version 300 es',
    'precision highp float;',
    'precision highp int;',
    ...Object.entries({ ...FEATURES, ...SWITCHES }).flatMap(([name, bit]) =>
      variant & bit ? `#define ${name}` : [],
    ),
    `#define STAGE ${STAGES.length - 1 - Math.floor(variant / STAGE)}`,
    ...Object.entries(INTEGERS).map(([name, value]) => `#define ${name} ${value}u`),
    ...Object.entries(REALS).map(([name, value]) => `#define ${name} (${value.toExponential()})`),
    '',
  ].join('\n');
  const bodies =
    variant & SWITCHES.BILLBOARDS
      ? [billboardVertex, billboardFragment]
      : variant & SWITCHES.GLARE_PASSES
        ? [glareVertex, glareFragment]
        : [expandVertex, expandFragment];
  return bodies.map(
    (body, i) =>
      header + declarationsOf(relayed)[i] + body.replace('#pragma glass', late.glass?.source ?? ''),
  );
}
