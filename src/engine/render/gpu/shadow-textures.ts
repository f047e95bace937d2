// The two shadow maps that a frame blends. The map that will follow them is sent to a buffer a slice a frame, and
// goes from there into a texture whole: Direct3D reads a depth texture back before it changes a part.

import type { RenderResources } from '../../view/render-resources.ts';
import { SHADOW_SIZE, type ShadowMap } from '../../view/shadow-map.ts';
import { bindTexture, createTexture, UNIT } from './units.ts';

/** Depths of the coming map to send in one frame. */
const SLICE = 32 * SHADOW_SIZE;
const DEPTHS = SHADOW_SIZE * SHADOW_SIZE;

export class ShadowTextures {
  /** The least recently shown is first. A third is made only when it is needed, and spares one that is in use. */
  private readonly held: { map: WeakRef<ShadowMap>; texture: WebGLTexture }[] = [];
  private readonly bound: (ShadowMap | null)[] = [null, null];
  private readonly buffer: WebGLBuffer;
  /** The map in the buffer, and how many of its depths. */
  private staged: ShadowMap | null = null;
  private sent = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.buffer = gl.createBuffer();
  }

  update({ shadow, nextShadow, comingShadow }: RenderResources): void {
    if (shadow !== this.bound[0] || nextShadow !== this.bound[1]) {
      [shadow, nextShadow].forEach((map, i) => this.bind(UNIT.shadowMap + i, (this.bound[i] = map)));
    } else if (comingShadow && (comingShadow !== this.staged || this.sent < DEPTHS)) {
      this.stage(comingShadow, SLICE);
      this.gl.bindBuffer(this.gl.PIXEL_UNPACK_BUFFER, null);
    }
  }

  dispose(): void {
    for (const { texture } of this.held) this.gl.deleteTexture(texture);
    this.gl.deleteBuffer(this.buffer);
  }

  private bind(unit: number, map: ShadowMap): void {
    const { gl, held } = this;
    const known = held.findIndex((entry) => entry.map.deref() === map);
    const texture =
      known >= 0 || held.length === 3 ? held.splice(Math.max(known, 0), 1)[0].texture : this.create(unit);
    // Weakly, or the maps of a level that has been left would stay in memory.
    held.push({ map: new WeakRef(map), texture });
    bindTexture(gl, unit, texture);
    if (known >= 0) return;
    this.stage(map, DEPTHS);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      SHADOW_SIZE,
      SHADOW_SIZE,
      gl.DEPTH_COMPONENT,
      gl.UNSIGNED_SHORT,
      0,
    );
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  }

  private create(unit: number): WebGLTexture {
    const { gl } = this;
    const texture = createTexture(gl, unit, [SHADOW_SIZE, SHADOW_SIZE], gl.DEPTH_COMPONENT16, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    return texture;
  }

  /** Sends up to so many more depths, and leaves the buffer bound. */
  private stage(map: ShadowMap, most: number): void {
    const { gl } = this;
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, this.buffer);
    if (!this.staged) gl.bufferData(gl.PIXEL_UNPACK_BUFFER, 2 * DEPTHS, gl.STREAM_DRAW);
    if (map !== this.staged) this.sent = 0;
    this.staged = map;
    const count = Math.min(most, DEPTHS - this.sent);
    if (count > 0) gl.bufferSubData(gl.PIXEL_UNPACK_BUFFER, 2 * this.sent, map.depths, this.sent, count);
    this.sent += count;
  }
}
