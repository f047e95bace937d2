// A list of RGBA texels, of 32-bit floats or integers, that grows as it is filled. It is uploaded as a texture that is ROW texels wide.

import { ROW } from './layout.ts';

export class Texels {
  floats = new Float32Array(4 * ROW);
  words = new Uint32Array(this.floats.buffer);
  count = 0;

  /** Appends so many texels, and returns the index of their first word. It may replace both arrays. */
  reserve(count: number): number {
    const at = 4 * this.count;
    this.count += count;
    if (4 * this.count > this.floats.length) {
      const words = new Uint32Array(4 * ROW * 2 ** Math.ceil(Math.log2(this.count / ROW)));
      words.set(this.words);
      this.words = words;
      this.floats = new Float32Array(words.buffer);
    }
    return at;
  }
}
