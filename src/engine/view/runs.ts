// Gives every column its list of spans, from the bottom up, so that a pixel can find what it shows. Neighbouring
// columns with the same spans are a run, and share one list.
//
// Columns are numbered through the fans of the direct layer, and then through those of the floors' reflections. An
// entry is one texel: its span's top in the run's first column, that top's gradient, that column, and the span's
// index. A list ends with an entry that is above everything: its gradient is 0, its column is the next run's first,
// and its index is -1.

import type { Cutter } from './cutter.ts';
import type { Frame } from './frame.ts';
import type { Trapezoid } from './trapezoid.ts';

const BEYOND = 1e30;

export class Runs {
  /** For each column at which a span starts or ends: its run. Otherwise -1. */
  private runAt = new Int32Array(0);
  /** For each run: its first column, where its list starts, and where it ends so far. */
  private columns = new Int32Array(0);
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);
  /** For each entry: its span, and its top in the middle of the run. */
  private entries = new Int32Array(0);
  private tops = new Float64Array(0);

  pack(frame: Frame, cutter: Cutter): void {
    const { camera, texels } = frame;
    const { spans, spanCount, views, lines } = cutter;
    const layer = camera.fans * camera.columns;
    const total = frame.reflects ? 2 * layer : layer;
    const baseOf = ({ view, fan }: Trapezoid): number =>
      (views.list[view].reflected ? layer : 0) + fan * camera.columns;
    const runs = this.findRuns(cutter, total, baseOf);
    const { runAt, columns, starts, ends } = this;

    ends.fill(0, 0, runs + 1);
    for (let index = 0; index < spanCount; index++) {
      const base = baseOf(spans[index]);
      ends[runAt[base + spans[index].first]]++;
      ends[runAt[base + spans[index].end]]--;
    }
    let size = 0;
    for (let run = 0, depth = 0; run < runs; run++) {
      depth += ends[run];
      starts[run] = ends[run] = size;
      size += depth + 1;
    }
    if (this.entries.length < size)
      [this.entries, this.tops] = [new Int32Array(2 * size), new Float64Array(2 * size)];

    const { entries, tops } = this;
    for (let index = 0; index < spanCount; index++) {
      const { first, end, top } = spans[index];
      const base = baseOf(spans[index]);
      for (let run = runAt[base + first], last = runAt[base + end]; run < last; run++) {
        const slope = lines.at(top, (columns[run] + columns[run + 1] - 1) / 2 - base);
        let entry = ends[run]++;
        for (; entry > starts[run] && tops[entry - 1] > slope; entry--) {
          entries[entry] = entries[entry - 1];
          tops[entry] = tops[entry - 1];
        }
        entries[entry] = index;
        tops[entry] = slope;
      }
    }

    const firstList = texels.count;
    let at = texels.reserve(size);
    frame.uniforms.firstColumn = texels.count;
    const firstColumn = texels.reserve(Math.ceil(total / 4));
    const { floats } = texels;
    for (let run = 0; run < runs; run++) {
      const column = columns[run];
      const next = columns[run + 1];
      for (let entry = starts[run]; entry < ends[run]; entry++, at += 4) {
        const { top } = spans[entries[entry]];
        floats[at] = lines.at(top, column % camera.columns);
        floats[at + 1] = lines.values[top + 1];
        floats[at + 2] = column;
        floats[at + 3] = entries[entry];
      }
      floats[at++] = BEYOND;
      floats[at++] = 0;
      floats[at++] = next;
      floats[at++] = -1;
      floats.fill(firstList + starts[run], firstColumn + column, firstColumn + next);
    }
    for (let run = 0; run <= runs; run++) runAt[columns[run]] = -1;
    frame.stats.runs = runs;
  }

  /** Fills `columns` and `runAt`, and returns how many runs there are. */
  private findRuns({ spans, spanCount }: Cutter, total: number, baseOf: (span: Trapezoid) => number): number {
    if (this.runAt.length <= total) {
      this.runAt = new Int32Array(2 * total).fill(-1);
      [this.columns, this.starts, this.ends] = [0, 1, 2].map(() => new Int32Array(2 * total));
    }
    const { runAt, columns } = this;
    let count = 0;
    const mark = (column: number): void => {
      if (runAt[column] < 0) columns[(runAt[column] = count++)] = column;
    };
    mark(0);
    mark(total);
    for (let index = 0; index < spanCount; index++) {
      mark(baseOf(spans[index]) + spans[index].first);
      mark(baseOf(spans[index]) + spans[index].end);
    }
    columns.subarray(0, count).sort();
    for (let run = 0; run < count; run++) runAt[columns[run]] = run;
    return count - 1;
  }
}

/** Where a column's list starts among the frame's floats. */
export const listOf = ({ texels, uniforms }: Frame, column: number): number =>
  4 * texels.floats[4 * uniforms.firstColumn + column];

/** The slope of an entry's top in one of its run's columns. */
export const topOf = (floats: Float32Array, entry: number, column: number): number =>
  floats[entry] + floats[entry + 1] * (column - floats[entry + 2]);
