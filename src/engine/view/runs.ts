// Gives every column its list of spans, from the bottom up. Neighbouring columns with the same spans are a run, and
// share one list, so the lists follow the scene and not the frame's width.
//
// Columns are numbered through the fans of the direct layer, and then through those of the floors' reflections. The
// index starts with a word for each column, which says where its run's words are. Those are the first entry in each
// band of slopes, and then the column at which the next run starts.

import { STEEPEST } from './camera.ts';
import type { Cutter } from './cutter.ts';
import type { Faces } from './faces.ts';
import { BANDS, BEYOND, ROW } from './layout.ts';
import type { Texels } from './texels.ts';
import type { Uniforms } from './uniforms.ts';

/** A line's value in a column of its fan. */
export const lineAt = (floats: Float32Array, line: number, column: number): number =>
  floats[line] + floats[line + 1] * column;

export function bandOf(u: Uniforms, slope: number, inFloor: boolean): number {
  const band =
    (slope / (1 + u.bandWarp * Math.abs(slope))) * u.bandScale + (inFloor ? u.floorBandOffset : u.bandOffset);
  return Math.max(0, Math.min(BANDS - 1, band)) | 0;
}

/** The columns in each fan of the reflections' layer. */
export const floorColumnsOf = (u: Uniforms): number => Math.ceil(u.fanColumns / u.floorStride);

/** Where a fan's columns start in the index. */
export const firstColumnOf = (u: Uniforms, fan: number, inFloor: boolean): number =>
  inFloor ? u.fanCount * u.fanColumns + fan * floorColumnsOf(u) : fan * u.fanColumns;

export class Runs {
  count = 0;
  index = new Uint32Array(ROW);
  /** The words of the index that are in use. */
  indexLength = 0;

  /** For each span, counted from 1: its top's line, and the line of twice its middle. */
  private lines = new Float64Array(0);
  /** The column at which it ends, and the next span that starts in the same column. */
  private ends = new Int32Array(0);
  private nexts = new Int32Array(0);
  /** For each column: the first span that starts there; or else -1 if one ends there, and 0 if none does. */
  private starts = new Int32Array(0);
  /** The spans of the present run, from the bottom up. */
  private active = new Int32Array(0);
  private depth = 0;

  /** The spans are the frame's first texels. */
  packSpans(texels: Texels, { spans, spanCount, lines }: Cutter): void {
    texels.reserve(spanCount + 1);
    if (this.ends.length <= spanCount) {
      this.lines = new Float64Array(8 * (spanCount + 1));
      [this.ends, this.nexts, this.active] = [0, 1, 2].map(() => new Int32Array(2 * (spanCount + 1)));
    }
    const { floats } = texels;
    const { values } = lines;
    const own = this.lines;
    floats.set([BEYOND, 0, 0, 0]);
    for (let index = 0, at = 4; index < spanCount; index++, at += 4) {
      const { first, end, bottom, top, invDepth } = spans[index];
      // In one column a line may be steeper than 32 bits can take, so it is made level there.
      const anchor = end - first > 1 ? 0 : first;
      const slant = end - first > 1 ? 1 : 0;
      const low = values[bottom] + values[bottom + 1] * anchor;
      const high = values[top] + values[top + 1] * anchor;
      floats[at] = low === -STEEPEST ? -BEYOND : low;
      floats[at + 1] = values[bottom + 1] * slant;
      floats[at + 2] = values[invDepth] + values[invDepth + 1] * anchor;
      floats[at + 3] = values[invDepth + 1] * slant;
      own[at] = high === STEEPEST ? BEYOND : high;
      own[at + 1] = values[top + 1] * slant;
      own[at + 2] = low + high;
      own[at + 3] = (values[bottom + 1] + values[top + 1]) * slant;
    }
  }

  /** Sweeps across the columns, and writes a list wherever a span starts or ends. */
  packLists(
    texels: Texels,
    { spans, spanCount, views }: Cutter,
    u: Uniforms,
    faces: Faces,
    reflects: boolean,
  ): void {
    const direct = u.fanCount * u.fanColumns;
    const floorColumns = floorColumnsOf(u);
    const total = direct + (reflects ? u.fanCount * floorColumns : 0);
    if (this.starts.length <= total) this.starts = new Int32Array(2 * total);
    const { starts, ends, nexts } = this;
    starts.fill(0, 0, total);
    // Backwards, so that a seg's spans are chained as they were made, from the bottom up.
    for (let index = spanCount - 1; index >= 0; index--) {
      const { first, end, view, fan } = spans[index];
      const base = firstColumnOf(u, fan, views.list[view].reflected);
      nexts[index + 1] = starts[base + first];
      starts[base + first] = index + 1;
      starts[(ends[index + 1] = base + end)] ||= -1;
    }
    starts[total] = -1;

    this.count = this.depth = this.indexLength = 0;
    this.reserve(total);
    for (let first = 0, end = 1; first < total; first = end++) {
      while (starts[end] === 0) end++;
      const inFloor = first >= direct;
      const column = inFloor ? (first - direct) % floorColumns : first % u.fanColumns;
      this.advance(first, column + (end - first - 1) / 2);
      const run = this.reserve(BANDS + 1);
      this.writeList(texels, run, column, column + end - first - 1, u, inFloor, faces.ofSpan);
      const { index } = this;
      index[run + BANDS] = end;
      for (let i = first; i < end; i++) index[i] = run;
      this.count++;
    }
  }

  /** Drops the spans that end at a column, and puts those that start there in their places. */
  private advance(first: number, middle: number): void {
    const { active, ends, nexts, lines } = this;
    let depth = 0;
    for (let i = 0; i < this.depth; i++) if (ends[active[i]] > first) active[depth++] = active[i];
    for (let span = this.starts[first]; span > 0; span = nexts[span]) {
      const height = lines[4 * span + 2] + lines[4 * span + 3] * middle;
      let place = depth++;
      for (; place > 0; place--) {
        const below = active[place - 1];
        if (lines[4 * below + 2] + lines[4 * below + 3] * middle <= height) break;
        active[place] = below;
      }
      active[place] = span;
    }
    this.depth = depth;
  }

  private writeList(
    texels: Texels,
    run: number,
    first: number,
    last: number,
    u: Uniforms,
    inFloor: boolean,
    faces: readonly number[],
  ): void {
    const { active, depth, lines, index } = this;
    const { bandWarp, bandScale } = u;
    // A pixel must never start above its own span, however its band is rounded.
    const offset = (inFloor ? u.floorBandOffset : u.bandOffset) + 0.01;
    let at = texels.reserve(depth + 1);
    const { floats, words } = texels;
    let band = 0;
    for (let i = 0; i < depth; i++, at += 4) {
      const span = active[i];
      const gradient = lines[4 * span + 1];
      floats[at] = lines[4 * span];
      floats[at + 1] = gradient;
      words[at + 2] = span;
      words[at + 3] = faces[span - 1];
      const top = lines[4 * span] + gradient * (gradient > 0 ? last : first);
      const end = (bandWarp === 0 ? top : top / (1 + Math.abs(top))) * bandScale + offset;
      while (band < end && band < BANDS) index[run + band++] = at >> 2;
    }
    floats[at] = BEYOND;
    words[at + 1] = words[at + 2] = words[at + 3] = 0;
    while (band < BANDS) index[run + band++] = at >> 2;
  }

  /** Appends so many words to the index, and returns the first. */
  private reserve(count: number): number {
    this.indexLength += count;
    if (this.indexLength > this.index.length) {
      const index = new Uint32Array(ROW * 2 ** Math.ceil(Math.log2(this.indexLength / ROW)));
      index.set(this.index);
      this.index = index;
    }
    return this.indexLength - count;
  }
}
