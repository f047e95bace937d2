// Compiles the shaders. Each effect that a frame may lack is a switch, since some GPUs, and every software
// rasteriser, pay for a branch that is never taken.

import { createProgram } from 'twgl.js';
import billboardFragment from '../../../shaders/billboard.frag';
import billboardVertex from '../../../shaders/billboard.vert';
import expandFragment from '../../../shaders/expand.frag';
import expandVertex from '../../../shaders/expand.vert';
import { UNIFORMS } from '../../view/layout.ts';
import { INTEGERS, REALS } from '../constants.ts';
import { STAGES } from '../renderer.ts';
import { SAMPLERS } from './textures.ts';

/** A variant is a sum of these, plus STAGE times the index of a stage before the last, counted from the end. */
export const SWITCHES = {
  BILLBOARDS: 1,
  FULL: 2,
  TRUE_PITCH: 4,
  LINKS: 8,
  FADES: 16,
  HAZE: 32,
  WET: 64,
  REFLECTS: 128,
};
export const STAGE = 256;

export function sourcesOf(variant: number): [vertex: string, fragment: string] {
  const header = [
    '#version 300 es',
    'precision highp float;',
    'precision highp int;',
    ...Object.entries(SWITCHES).flatMap(([name, bit]) => (variant & bit ? `#define ${name}` : [])),
    `#define STAGE ${STAGES.length - 1 - Math.floor(variant / STAGE)}`,
    ...Object.entries(INTEGERS).map(([name, value]) => `#define ${name} ${value}u`),
    ...Object.entries(REALS).map(([name, value]) => `#define ${name} (${value.toExponential()})`),
    `layout(std140) uniform Frame { ${UNIFORMS.map((name) => `vec4 ${name};`).join(' ')} };`,
    '',
  ].join('\n');
  return variant & SWITCHES.BILLBOARDS
    ? [header + billboardVertex, header + billboardFragment]
    : [header + expandVertex, header + expandFragment];
}

export class Programs {
  private readonly compiled = new Map<number, WebGLProgram>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  has(variant: number): boolean {
    return this.compiled.has(variant);
  }

  use(variant: number): void {
    this.gl.useProgram(this.compiled.get(variant) ?? this.compile(variant));
  }

  dispose(): void {
    for (const program of this.compiled.values()) this.gl.deleteProgram(program);
    this.compiled.clear();
  }

  private compile(variant: number): WebGLProgram | null {
    const { gl } = this;
    let log = '';
    const program = createProgram(gl, sourcesOf(variant), { errorCallback: (message) => (log ||= message) });
    if (gl.isContextLost()) return null;
    // twgl's report lists the whole source after the driver's first line.
    if (!program) throw new Error(`A shader would not link. ${log.split('\n', 1)[0]}`);
    for (const shader of gl.getAttachedShaders(program) ?? []) gl.deleteShader(shader);
    gl.useProgram(program);
    SAMPLERS.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
    this.compiled.set(variant, program);
    return program;
  }
}
