// A column, while the walk is under way, is a chain of pieces from its lowest slope to its highest. A piece
// is open until its rays meet something; then it is a span. Pieces are pooled, so a frame allocates none.

import type { Surface } from '../world/surface.ts';

export class Piece {
  bottom = 0.5;
  top = 0.5;
  /** While open, the distance at which its rays entered their gap. For a wall, the distance to it. */
  distance = 0.5;
  /** While open, the ceiling of that gap. */
  ceiling: Surface | null = null;
  /** Once closed: see layout.ts. */
  tag = 0;
  above: Piece | null = null;
  /** The column's next open piece, or the next window that waits for the same view. */
  next: Piece | null = null;
  /** For a window, its column in the fan. */
  column = 0;
}

export class Pieces {
  /** Each column's lowest piece: the direct layer, then the reflected one. */
  readonly lowest: (Piece | null)[] = [];
  private readonly pool: Piece[] = [];
  private used = 0;

  clear(columns: number): void {
    this.used = 0;
    for (let column = 0; column < columns; column++) this.lowest[column] = null;
  }

  take(): Piece {
    if (this.used === this.pool.length) for (let i = 0; i < 4096; i++) this.pool.push(new Piece());
    return this.pool[this.used++];
  }

  /** Puts a piece into a column's chain, in order. */
  insert(column: number, piece: Piece): void {
    let below: Piece | null = null;
    let above = this.lowest[column];
    for (; above && above.bottom < piece.bottom; above = above.above) below = above;
    piece.above = above;
    if (below) below.above = piece;
    else this.lowest[column] = piece;
  }
}
