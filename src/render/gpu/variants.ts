// A variant of the shaders is a number, with a bit for each #define. This writes out its source.

import billboardFragment from '../../../shaders/billboard.frag';
import billboardVertex from '../../../shaders/billboard.vert';
import expandFragment from '../../../shaders/expand.frag';
import expandVertex from '../../../shaders/expand.vert';
import reflectFragment from '../../../shaders/reflect.frag';
import { UNIFORMS } from '../../view/layout.ts';
import { INTEGERS, REALS } from '../constants.ts';
import { STAGES } from '../renderer.ts';
import { NEEDS } from './needs.ts';

/** A variant is a sum of needs and of these, plus STAGE for each stage that it stops short of the last. */
export const SWITCHES = {
  REFLECTION: 1 << 9,
  BILLBOARDS: 1 << 10,
  FULL: 1 << 11,
  TRUE_PITCH: 1 << 12,
  LINKS: 1 << 13,
  FADES: 1 << 14,
};
export const STAGE = 1 << 15;

/** A sole surface, its tag, and gl_FragCoord, which some drivers count. */
export const OWN_VARYINGS = 11;

/** Declares the uniforms, for the vertex and then the fragment shader. The first few are `relayed` as flat varyings. */
function uniformsOf(relayed: number): string[] {
  const varyings = UNIFORMS.slice(0, relayed);
  const members = UNIFORMS.map((name, i) => `vec4 ${name}${i < relayed ? 'Source' : ''};`);
  const declared = (way: string): string =>
    `layout(std140) uniform Frame {${members.join('')}};${varyings.map((name) => `flat ${way} vec4 ${name};`).join('')}\n`;
  const copies = varyings.map((name) => `${name} = ${name}Source;`);
  return [`${declared('out')}void relayUniforms() {${copies.join('')}}\n`, declared('in')];
}

export function sourcesOf(variant: number, relayed = 0): string[] {
  const header = [
    '#version 300 es',
    'precision highp float;',
    'precision highp int;',
    ...Object.entries({ ...NEEDS, ...SWITCHES }).flatMap(([name, bit]) =>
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
      : [expandVertex, variant & SWITCHES.REFLECTION ? reflectFragment : expandFragment];
  return bodies.map((body, i) => header + uniformsOf(relayed)[i] + body);
}
