// A list of RGBA float texels that grows as it is filled. It is uploaded as a texture that is ROW texels wide.

import { ROW } from './layout.ts';

export class Texels {
  floats = new Float32Array(4 * ROW);
  count = 0;

  /** Appends so many texels, and returns the index of their first float. It may replace `floats`. */
  reserve(count: number): number {
    const at = 4 * this.count;
    this.count += count;
    if (4 * this.count > this.floats.length) {
      const floats = new Float32Array(4 * ROW * 2 ** Math.ceil(Math.log2(this.count / ROW)));
      floats.set(this.floats);
      this.floats = floats;
    }
    return at;
  }
}
