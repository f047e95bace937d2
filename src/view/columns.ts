// The open pieces of one view's columns, and what a seg does to them. A piece knows its gap by the ceiling,
// and each column keeps its open pieces in lists by ceiling, so a change finds its own without a search.

import { vector } from '../math/vector.ts';
import { gapAt } from '../world/locate.ts';
import type { Surface } from '../world/surface.ts';
import { ceilingList, SKY_LIST } from '../world/world.ts';
import { CEILING, CLOSES, LIST, type FlatTree } from './flat-tree.ts';
import { REFLECTED, SURFACE_MASK, VIEW_SHIFT } from './layout.ts';
import { ABOVE, BOTTOM, NEARNESS, NEXT, PIECE_SIZE, Pieces, TAG, TOP } from './pieces.ts';
import { Profile } from './profile.ts';
import type { Reflections } from './reflections.ts';
import { Sight } from './sight.ts';
import { Views, type View } from './views.ts';

/** Slopes closer than this are one: a piece is never cut thinner. */
const THIN = 1e-11;
/** Metres beyond a door at which a window's rays take up again. */
const PAST_DOOR = 1e-5;
/** Rounding may put a seg this little before the one that it follows. */
const ROUNDING = 1 - 1e-12;

const point = vector();

export class Columns {
  readonly sight = new Sight();
  readonly pieces = new Pieces();
  readonly views = new Views();
  readonly profile = new Profile();
  tree!: FlatTree;
  view: View = this.views.list[0];
  /** Null if floors do not reflect and links are walls, as they are to the sun. */
  reflections: Reflections | null = null;
  /** Where the fan's first column is in the layer, and where the reflected layer starts. */
  fanStart = 0;
  layerSize = 0;
  /** From one of the view's columns to the next: a floor's reflection has only every so many. A power of two. */
  stride = 1;

  /** For each column of the fan: a bit for each list with a piece in it, and the lowest open slope under the sky. */
  listsInUse = new Int32Array(0);
  skyline = new Float64Array(0);
  openPieces = 0;
  /** Each list's first piece in each column. */
  private heads = new Int32Array(0);

  reserve(columns: number): void {
    if (this.skyline.length >= columns) return;
    this.listsInUse = new Int32Array(columns + 256);
    this.skyline = new Float64Array(columns + 256).fill(Infinity);
    this.heads = new Int32Array((SKY_LIST + 1) * this.skyline.length);
  }

  open(piece: number, column: number, ceiling: Surface): void {
    this.pieces.links[piece + TAG] = ceiling.id;
    this.openPieces++;
    this.push(piece, column, ceilingList(ceiling));
  }

  /** Opens a window in the gap just beyond its door. If it leads into solid, it stays the door's own span. */
  enter(window: number, column: number): void {
    const { sight } = this;
    const { reals } = this.pieces;
    const bottom = reals[window + BOTTOM];
    const top = reals[window + TOP];
    const across = (column - sight.centre) * sight.step;
    const distance = 1 / reals[window + NEARNESS];
    point[0] = sight.eyeX + (sight.forwardX + sight.rightX * across) * distance;
    point[1] = sight.eyeY + (sight.forwardY + sight.rightY * across) * distance;
    point[2] =
      sight.eyeZ + distance * (this.view.door!.face === 'wall' ? (bottom + top) / 2 : top < 0 ? bottom : top);
    const gap = gapAt(this.tree.world, point);
    this.view.cover(point, 0);
    if (gap) this.open(window, column, gap.ceiling);
  }

  /** Ends a view's walk: whatever is still open sees the sky. */
  finish(first: number, end: number): void {
    const { heads, listsInUse, skyline } = this;
    const { links } = this.pieces;
    for (let column = first; column < end; column++) {
      while (listsInUse[column] !== 0) {
        const list = 31 - Math.clz32(listsInUse[column]);
        const head = list * skyline.length + column;
        for (let piece = heads[head]; piece; piece = links[piece + NEXT])
          links[piece + TAG] = this.view.index << VIEW_SHIFT;
        heads[head] = 0;
        listsInUse[column] ^= 1 << list;
      }
      skyline[column] = Infinity;
    }
    if (this.openPieces > 0) this.view.coverAll();
    this.openPieces = 0;
  }

  /** Applies one change of the seg in `sight` to a run of columns. Returns whether any piece was in its gap. */
  cross(change: number, first: number, end: number): boolean {
    const { heads, listsInUse, skyline, sight, profile, pieces, tree, stride } = this;
    const { links, reals } = pieces;
    const { nearnessAtZero, nearnessStep, segRise } = sight;
    const ceiling = tree.changes[change + CEILING];
    const list = tree.changes[change + LIST];
    const bit = 1 << list;
    const row = list * skyline.length;
    let loaded = false;
    for (let column = first; column < end; column += stride) {
      if ((listsInUse[column] & bit) === 0) continue;
      const nearness = nearnessAtZero + nearnessStep * column;
      if (list === SKY_LIST) {
        if (skyline[column] >= segRise * nearness) continue;
        skyline[column] = Infinity;
      }
      if (!loaded) profile.load(tree, change, sight, this.view.index << VIEW_SHIFT, this.reflections);
      loaded = true;
      sight.nearness = nearness;

      let piece = heads[row + column];
      heads[row + column] = 0;
      listsInUse[column] ^= bit;
      while (piece) {
        const next = links[piece + NEXT];
        // A piece that this very seg opened, or a window that begins beyond it, is left alone.
        const since = reals[piece + NEARNESS];
        if (links[piece + TAG] === ceiling && since !== nearness && since > nearness * ROUNDING)
          this.cutUp(piece, column);
        else this.push(piece, column, list);
        piece = next;
      }
    }
    return loaded;
  }

  /** Shares an open piece out among the profile's steps. */
  private cutUp(piece: number, column: number): void {
    const { sight, profile, pieces } = this;
    const { links, reals } = pieces;
    const { rises, actions, tags } = profile;
    const { nearness } = sight;
    this.openPieces--;
    if (pieces.free + 2 * PIECE_SIZE * profile.steps > links.length) {
      pieces.exhausted = true;
      return;
    }
    if (profile.shapedSteps > 0) {
      sight.across = (column - sight.centre) * sight.step;
      sight.since = reals[piece + NEARNESS];
      profile.measure(sight);
    }

    const top = reals[piece + TOP];
    let bottom = reals[piece + BOTTOM];
    for (let step = 0; piece; step++) {
      const slope = rises[step] * nearness;
      if (slope < bottom + THIN) continue;
      let rest = 0;
      if (slope < top - THIN) {
        rest = pieces.take();
        reals[piece + TOP] = reals[rest + BOTTOM] = bottom = slope;
        reals[rest + TOP] = top;
        links[rest + ABOVE] = links[piece + ABOVE];
        links[piece + ABOVE] = rest;
      }
      reals[piece + NEARNESS] = nearness;
      links[piece + TAG] = tags[step];
      const action = actions[step];
      if (action >= 0) {
        this.openPieces++;
        this.push(piece, column, action);
      } else if (action !== CLOSES) this.lookBeyond(piece, column);
      piece = rest;
    }
  }

  private push(piece: number, column: number, list: number): void {
    const { heads, skyline } = this;
    const { links, reals } = this.pieces;
    const head = list * skyline.length + column;
    links[piece + NEXT] = heads[head];
    heads[head] = piece;
    this.listsInUse[column] |= 1 << list;
    if (list === SKY_LIST && reals[piece + BOTTOM] < skyline[column]) skyline[column] = reals[piece + BOTTOM];
  }

  /** Queues the span as a window for the view beyond a link, or a copy of it, upside down, for its reflection. */
  private lookBeyond(span: number, column: number): void {
    const { sight, pieces } = this;
    const { links, reals } = pieces;
    const reflections = this.reflections!;
    const door = this.tree.world.surfaces[links[span + TAG] & SURFACE_MASK];
    if (!door.link) {
      sight.across = (column - sight.centre) * sight.step;
      reflections.bottom = reals[span + BOTTOM];
      reflections.top = reals[span + TOP];
      if (this.view.reflected || !reflections.narrow(door, links[span + TAG], sight)) return;
      links[span + TAG] |= REFLECTED;
      if ((this.fanStart + column) % reflections.stride !== reflections.stride >> 1) return;
    }
    const view = this.views.beyond(this.view, door);
    if (!view) return;

    let window = span;
    if (!door.link) {
      window = pieces.take();
      reals[window + BOTTOM] = -reflections.top;
      reals[window + TOP] = -reflections.bottom;
      links[window + TAG] = 0;
      pieces.insert(this.layerSize + (((this.fanStart + column) / reflections.stride) | 0), window);
    }
    const steepest = reals[window + (reals[window + TOP] < 0 ? BOTTOM : TOP)];
    const distance =
      door.face === 'wall' ? 1 / sight.nearness : Math.abs((door.shape.z - sight.eyeZ) / steepest);
    reals[window + NEARNESS] = 1 / (distance + PAST_DOOR);
    view.addWindow(window, column);
  }
}
