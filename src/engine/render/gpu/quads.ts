// The index buffer: two triangles for each span, grouped by the variant that draws them, and then for each
// billboard. A vertex's number is all that its shader is given.

import type { Frame } from '../../view/frame.ts';
import { FEATURES, findFeatures, VARIANTS } from './features.ts';

const CORNERS = [0, 1, 2, 2, 1, 3];

export class Quads {
  /** Where each group starts, and the end of the last: the frame's variants, the second layer, the billboards. */
  readonly starts: number[] = [];
  private readonly buffer: WebGLBuffer;
  private readonly groups: number[] = [];
  private readonly next: number[] = [];
  private indices = new Uint32Array(0);

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.buffer = gl.createBuffer();
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.buffer);
  }

  /** `usable` has a bit for each of the frame's variants that may be used. The last always may. */
  update(frame: Frame, usable: number): void {
    const { gl, groups, starts, next } = this;
    const { spanCount, billboards } = frame;
    const variants = VARIANTS[frame.quality];
    const last = variants.length - 1;
    starts.length = variants.length + 3;
    starts.fill(0);
    findFeatures(groups, frame);
    for (let index = 0; index < spanCount; index++) {
      const features = groups[index];
      let group = features & FEATURES.REFLECTION ? variants.length : 0;
      while (group < last && ((usable & (1 << group)) === 0 || (features & ~variants[group]) !== 0)) group++;
      starts[(groups[index] = group) + 1]++;
    }
    starts[variants.length + 2] = billboards.count;
    for (let group = 1; group < starts.length; group++) starts[group] += starts[group - 1];

    const count = CORNERS.length * (spanCount + billboards.count);
    if (this.indices.length < count) this.indices = new Uint32Array(2 * count);
    for (let group = 0; group < starts.length; group++) next[group] = starts[group];
    for (let index = 0; index < spanCount; index++) this.write(next[groups[index]]++, index);
    for (let index = 0; index < billboards.count; index++) this.write(spanCount + index, index);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.indices, gl.STREAM_DRAW, 0, count);
  }

  draw(first: number, end: number): void {
    const { gl } = this;
    gl.drawElements(
      gl.TRIANGLES,
      CORNERS.length * (end - first),
      gl.UNSIGNED_INT,
      4 * CORNERS.length * first,
    );
  }

  dispose(): void {
    this.gl.deleteBuffer(this.buffer);
  }

  private write(place: number, quad: number): void {
    for (let i = 0; i < CORNERS.length; i++) this.indices[CORNERS.length * place + i] = 4 * quad + CORNERS[i];
  }
}
