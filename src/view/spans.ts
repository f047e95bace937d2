// Packs the walk's chains of pieces into the two textures that a pixel reads: the spans, column after
// column, and an index that gives each column's first span in each band of slopes.

import type { Camera } from './camera.ts';
import { BANDS, MAX_SPANS, REFLECTED, ROW, SPAN_WORDS } from './layout.ts';
import { ABOVE, BOTTOM, NEARNESS, TAG, TOP, type Pieces } from './pieces.ts';

/** The ends of a column, which no slope passes. */
const BEYOND = 1e30;

const wholeRows = (texels: number): number => Math.ceil(texels / ROW) * ROW;

export class Spans {
  /** Two views of the same texels. Span 0 is all sky, for columns that nothing uses. */
  words = new Uint32Array(0);
  floats = new Float32Array(0);
  count = 0;
  index = new Uint32Array(0);
  /** Entries of the index in use. */
  indexCount = 0;
  /** Columns that had too many spans. */
  overflows = 0;
  /** Whether any floor reflects, so that the second layer is there. */
  reflects = false;
  /** How slopes fall into bands: see the `bands` uniform. */
  readonly banding = new Float32Array(4);

  pack(pieces: Pieces, camera: Camera): void {
    const layerSize = camera.fans * camera.columns;
    const warp = camera.sheared ? 0 : 1;
    const low = camera.lowest / (1 + warp * Math.abs(camera.lowest));
    const high = camera.highest / (1 + warp * Math.abs(camera.highest));
    const { banding } = this;
    banding[0] = warp;
    banding[1] = BANDS / (high - low);
    banding[2] = -low * banding[1];
    banding[3] = high * banding[1];

    const reflectedSize = Math.ceil(layerSize / camera.reflectionStride);
    if (this.index.length < 2 * layerSize * BANDS)
      this.index = new Uint32Array(wholeRows(3 * layerSize * BANDS));
    this.count = 1;
    this.overflows = 0;
    this.reflects = false;
    for (let column = 0; column < (this.reflects ? layerSize + reflectedSize : layerSize); column++) {
      this.indexCount = (column + 1) * BANDS;
      if ((this.count + MAX_SPANS + 1) * SPAN_WORDS > this.words.length) this.grow();
      const lowest = pieces.lowest[column];
      if (!lowest) {
        for (let band = 0; band < BANDS; band++) this.index[column * BANDS + band] = 0;
        continue;
      }
      while (!this.packColumn(pieces, column, column >= layerSize)) this.dropThinnest(pieces, lowest);
    }
  }

  /** The band of the direct layer that holds a slope. */
  bandOf(slope: number): number {
    const { banding } = this;
    return (
      Math.max(
        0,
        Math.min(BANDS - 1, (slope / (1 + banding[0] * Math.abs(slope))) * banding[1] + banding[2]),
      ) | 0
    );
  }

  /** Where the words start of a column's span that holds a slope in that band. */
  spanAt(column: number, band: number, slope: number): number {
    let span = SPAN_WORDS * this.index[column * BANDS + band];
    while (this.floats[span] < slope) span += SPAN_WORDS;
    return span;
  }

  /** Returns false, having kept nothing, if there are too many. */
  private packColumn({ reals, links, lowest }: Pieces, column: number, reflected: boolean): boolean {
    const { words, floats, index, banding } = this;
    const warp = banding[0];
    const scale = banding[1];
    // A pixel must never start above its own span, however its band is rounded.
    const offset = banding[reflected ? 3 : 2] + 0.01;
    const base = column * BANDS;
    const limit = this.count + MAX_SPANS;
    let span = this.count;
    let band = 0;
    let flags = 0;
    for (let piece = lowest[column]; piece; piece = links[piece + ABOVE], span++) {
      if (span === limit) return false;
      const at = span * SPAN_WORDS;
      const top = reals[piece + TOP];
      floats[at] = top;
      floats[at + 1] = reals[piece + BOTTOM];
      floats[at + 2] = reals[piece + NEARNESS];
      flags |= words[at + 3] = links[piece + TAG];
      const end = (warp === 0 ? top : top / (1 + Math.abs(top))) * scale + offset;
      while (band < end && band < BANDS) index[base + band++] = span;
    }
    // The direct layer's spans cover every slope; the reflected layer's have holes, and one over the last.
    if (reflected) {
      floats[span * SPAN_WORDS + 1] = BEYOND;
      words[span++ * SPAN_WORDS + 3] = 0;
    } else floats[this.count * SPAN_WORDS + 1] = -BEYOND;
    floats[(span - 1) * SPAN_WORDS] = BEYOND;
    while (band < BANDS) index[base + band++] = span - 1;
    if (flags & REFLECTED) this.reflects = true;
    this.count = span;
    return true;
  }

  /** Lets each of the thinnest pieces go to the one below, until the column fits. */
  private dropThinnest({ reals, links }: Pieces, lowest: number): void {
    this.overflows++;
    const heightOf = (piece: number): number => reals[piece + TOP] - reals[piece + BOTTOM];
    const heights: number[] = [];
    for (let piece = links[lowest + ABOVE]; piece; piece = links[piece + ABOVE])
      heights.push(heightOf(piece));
    const tooThin = heights.sort((a, b) => b - a)[MAX_SPANS - 1];
    for (let piece = lowest; links[piece + ABOVE];) {
      const above = links[piece + ABOVE];
      if (heightOf(above) > tooThin) piece = above;
      else {
        reals[piece + TOP] = reals[above + TOP];
        links[piece + ABOVE] = links[above + ABOVE];
      }
    }
  }

  private grow(): void {
    const words = new Uint32Array(Math.max(2 * this.words.length, 16 * ROW * SPAN_WORDS));
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
    this.floats[0] = BEYOND;
    this.floats[1] = -BEYOND;
  }
}
