// Writes out the source of a variant of the shaders. Alone, it knows only those that expand spans, without the parts
// that a `#pragma` names. sources.ts has the rest.

import expandFragment from '../../../../shaders/expand.frag';
import expandVertex from '../../../../shaders/expand.vert';
import { INTEGERS, REALS } from '../constants.ts';
import { STAGES } from '../renderer.ts';
import { FEATURES, STAGE, SWITCHES } from './switches.ts';
import { declarationsOf } from './uniform-block.ts';

/** Vectors: a sole face, and gl_FragCoord, which some drivers count. */
export const OWN_VARYINGS = 12;

/** The vertex shader's and the fragment shader's. So many floats of the uniforms are `relayed`. */
export function spanSourcesOf(
  variant: number,
  relayed: number,
  parts: Record<string, string> = {},
  bodies = [expandVertex, expandFragment],
): string[] {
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
  return bodies.map(
    (body, i) =>
      header +
      declarationsOf(relayed)[i] +
      body.replaceAll(/#pragma (\w+)/g, (_, name: string) => parts[name] ?? ''),
  );
}
