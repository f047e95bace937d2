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
  /** Passes the uniforms to the fragment shader as flat varyings. */
  RELAY: 1 << 15,
};
export const STAGE = 1 << 16;

/** What RELAY takes: the uniforms, and a sole surface with its tag. */
export const RELAY_VARYINGS = UNIFORMS.length + 10;

const forEachUniform = (code: (name: string) => string): string => UNIFORMS.map(code).join('');
const BLOCK = `layout(std140) uniform Frame {${forEachUniform((name) => `vec4 ${name};`)}}`;

/** How the vertex and fragment shaders come by the uniforms. */
const DIRECT = [`${BLOCK};void relayUniforms() {}\n`, `${BLOCK};\n`];
const RELAYED = [
  `${BLOCK} block;${forEachUniform((name) => `flat out vec4 ${name};`)}
void relayUniforms() {${forEachUniform((name) => `${name} = block.${name};`)}}\n`,
  `${forEachUniform((name) => `flat in vec4 ${name};`)}\n`,
];

export function sourcesOf(variant: number): string[] {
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
  return bodies.map((body, i) => header + (variant & SWITCHES.RELAY ? RELAYED : DIRECT)[i] + body);
}
