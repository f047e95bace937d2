// Compiles the shaders' variants: at once if a frame cannot be drawn without one, and otherwise in the background.

import { OWN_VARYINGS } from './span-sources.ts';
import { SAMPLERS } from './units.ts';

/** Varying vectors. With fewer, too few uniforms would fit to matter. */
const ROOM_TO_RELAY = 24;

export class Programs {
  private readonly ready = new Map<number, WebGLProgram>();
  /** Those that have been started and not yet checked. */
  private readonly linking = new Map<number, WebGLProgram>();
  /** Those that would not link in the background. Frames are drawn without them. */
  private readonly failed = new Set<number>();
  private readonly parallel: KHR_parallel_shader_compile | null;
  private readonly locations = new Map<number, WebGLUniformLocation | null>();

  /** How many floats of the uniforms reach the fragment shader as varyings. */
  private readonly relayed: number;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    software: boolean,
    public sourcesOf: (variant: number, relayed: number) => string[],
  ) {
    // A software rasteriser loads a uniform again for every pixel, at three times the cost of a flat varying. A GPU
    // would rather have the uniform.
    const vectors: number = gl.getParameter(gl.MAX_VARYING_VECTORS);
    this.relayed = software && vectors >= ROOM_TO_RELAY ? 4 * (vectors - OWN_VARYINGS) : 0;
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  get isEmpty(): boolean {
    return this.ready.size === 0;
  }

  /** Tells a variant that is in use, and that serves several passes, which one this is. */
  setPass(variant: number, pass: number): void {
    this.gl.uniform1i(this.locations.get(variant) ?? null, pass);
  }

  has(variant: number): boolean {
    return this.ready.has(variant);
  }

  /** Waits for the variant if need be, and throws if it will not link. */
  use(variant: number): void {
    const fault = this.has(variant) ? '' : this.finish(variant);
    if (fault) throw new Error(`A shader would not link. ${fault}`);
    this.gl.useProgram(this.ready.get(variant) ?? null);
  }

  /** Takes one step towards having the variant, without waiting. Returns true when there is nothing left to do. */
  pursue(variant: number): boolean {
    if (this.has(variant) || this.failed.has(variant)) return true;
    const { gl, parallel } = this;
    const program = this.linking.get(variant);
    if (!program) this.start(variant);
    else if (!parallel || gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR)) {
      if (this.finish(variant)) this.failed.add(variant);
      return true;
    }
    return false;
  }

  dispose(): void {
    for (const programs of [this.ready, this.linking]) {
      for (const program of programs.values()) this.gl.deleteProgram(program);
      programs.clear();
    }
  }

  private start(variant: number): WebGLProgram {
    const { gl } = this;
    const program = gl.createProgram();
    this.sourcesOf(variant, this.relayed).forEach((source, i) => {
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      // It lives as long as its program does.
      gl.deleteShader(shader);
    });
    if (!gl.isContextLost()) gl.linkProgram(program);
    this.linking.set(variant, program);
    return program;
  }

  /** Returns what went wrong, if anything. A lost context is nobody's fault. */
  private finish(variant: number): string {
    const { gl } = this;
    const program = this.linking.get(variant) ?? this.start(variant);
    this.linking.delete(variant);
    if (gl.isContextLost()) return '';
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const logs = (gl.getAttachedShaders(program) ?? []).map((shader) => gl.getShaderInfoLog(shader));
      const fault = [...logs, gl.getProgramInfoLog(program)].join(' ').trim() || 'The driver gave no reason.';
      gl.deleteProgram(program);
      return gl.isContextLost() ? '' : fault;
    }
    gl.useProgram(program);
    SAMPLERS.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
    this.locations.set(variant, gl.getUniformLocation(program, 'pass'));
    this.ready.set(variant, program);
    return '';
  }
}
