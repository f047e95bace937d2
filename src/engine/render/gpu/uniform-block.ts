// The frame's uniforms as one std140 block. Its declaration and its layout both come from the fields of `Uniforms`.

import { Uniforms } from '../../view/uniforms.ts';

/** By the number of floats. */
const TYPES: Record<number, string> = { 1: 'float', 2: 'vec2', 3: 'vec3', 4: 'vec4', 12: 'mat3x4' };

let floats = 0;
export const MEMBERS = Object.entries(new Uniforms()).map(
  ([name, value]: [string, number | Float64Array]) => {
    const size = typeof value === 'number' ? 1 : value.length;
    const alignment = size < 3 ? size : 4;
    const offset = Math.ceil(floats / alignment) * alignment;
    floats = offset + size;
    return { name: name as keyof Uniforms, type: TYPES[size], size, offset };
  },
);

/**
 * Declares the uniforms, for the vertex and then the fragment shader. The first of them, up to so many floats, are
 * `relayed` from one to the other as flat varyings.
 */
export function declarationsOf(relayed: number): string[] {
  let room = relayed;
  const varyings = MEMBERS.filter(({ size }) => (room -= size) >= 0);
  const members = MEMBERS.map(
    ({ name, type }, i) => `${type} ${name}${i < varyings.length ? 'Source' : ''};`,
  );
  const declared = (way: string): string =>
    `layout(std140) uniform Frame {${members.join('')}};${varyings.map(({ name, type }) => `flat ${way} ${type} ${name};`).join('')}\n`;
  const copies = varyings.map(({ name }) => `${name} = ${name}Source;`);
  return [`${declared('out')}void relayUniforms() {${copies.join('')}}\n`, declared('in')];
}

export class UniformBlock {
  private readonly buffer: WebGLBuffer;
  private readonly floats = new Float32Array(4 * Math.ceil(floats / 4));

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.buffer = gl.createBuffer();
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.buffer);
  }

  update(uniforms: Uniforms): void {
    const { gl } = this;
    for (const { name, offset } of MEMBERS) {
      const value = uniforms[name];
      if (typeof value === 'number') this.floats[offset] = value;
      else this.floats.set(value, offset);
    }
    // New storage, since the last frame may still be reading the old.
    gl.bufferData(gl.UNIFORM_BUFFER, this.floats, gl.STREAM_DRAW);
  }

  dispose(): void {
    this.gl.deleteBuffer(this.buffer);
  }
}
