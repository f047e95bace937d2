// Linear functions of the column. Along a seg 1 / depth is one, and so is the slope at which any straight edge
// is seen. They live in one array for a frame, and a line is the index of its value at column 0.

/** Values closer than this are one: no trapezoid is cut thinner. */
export const THIN = 1e-11;

/** The lines that are always there. */
export const ZERO = 0;
export const ENDLESS = 2;

export class Lines {
  values = new Float64Array(1 << 13);
  private end = 0;

  clear(): void {
    this.end = 0;
    this.add(0, 0);
    this.add(Infinity, 0);
  }

  add(atZero: number, gradient: number): number {
    if (this.end === this.values.length) this.grow();
    const line = this.end;
    this.end += 2;
    this.values[line] = atZero;
    this.values[line + 1] = gradient;
    return line;
  }

  scaled(line: number, factor: number): number {
    return this.add(this.values[line] * factor, this.values[line + 1] * factor);
  }

  at(line: number, column: number): number {
    return this.values[line] + this.values[line + 1] * column;
  }

  /** Whether two lines agree in every column from `first` up to `end`, to within THIN times `scale`. */
  same(a: number, b: number, first: number, end: number, scale = 1): boolean {
    if (a === b) return true;
    const offset = this.values[a] - this.values[b];
    const gradient = this.values[a + 1] - this.values[b + 1];
    return Math.max(Math.abs(offset + gradient * first), Math.abs(offset + gradient * end)) < THIN * scale;
  }

  /** Of two lines that cross between `first` and `end`: the first column past the crossing. */
  crossing(a: number, b: number, first: number, end: number): number {
    const { values } = this;
    return columnPast((values[b] - values[a]) / (values[a + 1] - values[b + 1]), first, end);
  }

  private grow(): void {
    const values = new Float64Array(2 * this.end);
    values.set(this.values);
    this.values = values;
  }
}

/** The column after a fractional one, held so that neither side of it is empty. */
export const columnPast = (column: number, first: number, end: number): number =>
  column > first ? (column < end - 1 ? Math.ceil(column) | 0 : end - 1) : first + 1;
