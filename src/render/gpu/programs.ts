// Compiles the shaders' variants: at once if a frame cannot be drawn without one, and otherwise in the background.

import { createProgram } from 'twgl.js';
import billboardFragment from '../../../shaders/billboard.frag';
import billboardVertex from '../../../shaders/billboard.vert';
import expandFragment from '../../../shaders/expand.frag';
import expandVertex from '../../../shaders/expand.vert';
import reflectFragment from '../../../shaders/reflect.frag';
import { UNIFORMS } from '../../view/layout.ts';
import { INTEGERS, REALS } from '../constants.ts';
import { STAGES } from '../renderer.ts';
import { NEEDS } from './needs.ts';
import { SAMPLERS } from './textures.ts';

/** A variant is a sum of needs and of these, plus STAGE for each stage that it stops short of the last. */
export const SWITCHES = {
  BILLBOARDS: 1 << 9,
  FULL: 1 << 10,
  TRUE_PITCH: 1 << 11,
  LINKS: 1 << 12,
  FADES: 1 << 13,
  REFLECTION: 1 << 8,
};
export const STAGE = 1 << 14;

export function sourcesOf(variant: number): [vertex: string, fragment: string] {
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
    `layout(std140) uniform Frame { ${UNIFORMS.map((name) => `vec4 ${name};`).join(' ')} };`,
    '',
  ].join('\n');
  return variant & SWITCHES.BILLBOARDS
    ? [header + billboardVertex, header + billboardFragment]
    : [header + expandVertex, header + (variant & SWITCHES.REFLECTION ? reflectFragment : expandFragment)];
}

export class Programs {
  /** Null for one that failed in the background; frames are drawn without it. */
  private readonly compiled = new Map<number, WebGLProgram | null>();
  private compiling = false;
  private disposed = false;

  constructor(private readonly gl: WebGL2RenderingContext) {
    gl.getExtension('KHR_parallel_shader_compile');
  }

  has(variant: number): boolean {
    return Boolean(this.compiled.get(variant));
  }

  use(variant: number): void {
    this.gl.useProgram(this.compiled.get(variant) ?? this.compile(variant));
  }

  /** Starts on a variant, unless it has been tried or another is under way. */
  wish(variant: number): void {
    if (!this.compiling && !this.compiled.has(variant)) this.compileInBackground(variant);
  }

  dispose(): void {
    for (const program of this.compiled.values()) this.gl.deleteProgram(program);
    this.compiled.clear();
    this.disposed = true;
  }

  private compile(variant: number): WebGLProgram | null {
    let log = '';
    const program = createProgram(this.gl, sourcesOf(variant), {
      errorCallback: (message) => (log ||= message),
    });
    if (program) return this.adopt(variant, program);
    if (this.gl.isContextLost()) return null;
    // twgl's report lists the whole source after the driver's first line.
    throw new Error(`A shader would not link. ${log.split('\n', 1)[0]}`);
  }

  private compileInBackground(variant: number): void {
    const { gl } = this;
    this.compiling = true;
    const callback = (_error?: string, program?: WebGLProgram): void => {
      this.compiling = false;
      if (gl.isContextLost() || (this.disposed && !gl.isProgram(program ?? null))) return;
      if (!program) this.compiled.set(variant, null);
      else if (this.disposed || this.has(variant)) gl.deleteProgram(this.detachShaders(program));
      else this.adopt(variant, program);
    };
    createProgram(gl, sourcesOf(variant), { callback, errorCallback: () => {} });
  }

  private adopt(variant: number, program: WebGLProgram): WebGLProgram {
    const { gl } = this;
    gl.useProgram(this.detachShaders(program));
    SAMPLERS.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
    this.compiled.set(variant, program);
    return program;
  }

  private detachShaders(program: WebGLProgram): WebGLProgram {
    for (const shader of this.gl.getAttachedShaders(program) ?? []) this.gl.deleteShader(shader);
    return program;
  }
}
