// A column, while the walk is under way, is a chain of pieces from its lowest slope to its highest. A piece
// is open until its rays meet something; then it is a span. There are some twenty thousand to a frame, so
// they live in two flat arrays, and a piece is the index of its first field in both. 0 is no piece.

/** Fields in `reals`: its slopes, and 1 / distance: to the wall if it is one, or while open, to where its gap began. */
export const BOTTOM = 0;
export const TOP = 1;
export const NEARNESS = 2;

/** Fields in `links`: a span's tag (see layout.ts), or while open, the id of its gap's ceiling. */
export const TAG = 0;
/** The next piece up the column. */
export const ABOVE = 1;
/** The next open piece in the same list. */
export const NEXT = 2;

export const PIECE_SIZE = 3;

export class Pieces {
  reals = new Float64Array(PIECE_SIZE << 15);
  links = new Int32Array(PIECE_SIZE << 15);
  /** Each column's lowest piece: the direct layer, then the reflected one. */
  lowest = new Int32Array(0);
  /** Where the next piece goes. */
  free = 0;
  /** Set when the arrays fill up. The walk then stops, and begins again with more room. */
  exhausted = false;

  clear(columns: number): void {
    if (this.lowest.length < columns) this.lowest = new Int32Array(2 * columns);
    while (this.exhausted || this.reals.length < 4 * PIECE_SIZE * columns) {
      this.reals = new Float64Array(2 * this.reals.length);
      this.links = new Int32Array(this.reals.length);
      this.exhausted = false;
    }
    this.lowest.fill(0, 0, columns);
    this.free = PIECE_SIZE;
  }

  take(): number {
    return (this.free += PIECE_SIZE) - PIECE_SIZE;
  }

  /** Puts a piece into a column's chain, in order. */
  insert(column: number, piece: number): void {
    const { reals, links, lowest } = this;
    let below = 0;
    let above = lowest[column];
    for (; above && reals[above + BOTTOM] < reals[piece + BOTTOM]; above = links[above + ABOVE])
      below = above;
    links[piece + ABOVE] = above;
    if (below) links[below + ABOVE] = piece;
    else lowest[column] = piece;
  }
}
