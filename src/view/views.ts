// A view is the camera as it stands beyond a chain of portals, mirrors and reflecting floors. Distance along
// a ray runs on unbroken from one view into the next, so a span needs only its view's index.

import { vec3 } from 'gl-matrix';
import { moveDirection, movePoint } from '../math/transform.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { WALL } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import { MAX_DEPTH, MAX_VIEWS, VIEW_TEXELS } from './layout.ts';

/** The share of light that a mirror returns. */
const SILVER = 0.9;
/** Views over which the picture fades out before the deepest. */
const FADING = 7;

export class View {
  readonly eye: Vec3 = vector();
  readonly right: Vec3 = vector();
  readonly forward: Vec3 = vector();
  /** The plane that its rays enter by: a ray with direction d in the heading's frame does so at 1 / (entry · d). */
  readonly entry: Vec3 = vector();
  parent: View | null = null;
  /** The linked or reflecting surface that leads here. */
  door: Surface | null = null;
  depth = 0;
  gain = 0.5;
  /** True beyond a reflecting floor, where slopes are upside down and spans go to the second layer. */
  reflected = false;
  /** Pieces that wait to be walked from here, each followed by its column, and how much of that is in use. */
  windows = new Int32Array(2048);
  windowsEnd = 0;
  /** The columns that it has shown in, over all fans. */
  firstColumn = 0;
  lastColumn = 0;
  /** A box in the plan that holds all of its rays: the least x and y, then the greatest. */
  readonly box = new Float64Array(4);
  /** Its children, as a chain. */
  child: View | null = null;
  sibling: View | null = null;

  constructor(readonly index: number) {}

  /** Widens the box to the x and y at `at`. */
  cover(reals: Float64Array, at: number): void {
    const { box } = this;
    for (let axis = 0; axis < 2; axis++) {
      if (reals[at + axis] < box[axis]) box[axis] = reals[at + axis];
      if (reals[at + axis] > box[2 + axis]) box[2 + axis] = reals[at + axis];
    }
  }

  coverAll(): void {
    this.box[0] = this.box[1] = -Infinity;
    this.box[2] = this.box[3] = Infinity;
  }

  addWindow(piece: number, column: number): void {
    if (this.windowsEnd === this.windows.length) {
      const more = new Int32Array(2 * this.windowsEnd);
      more.set(this.windows);
      this.windows = more;
    }
    this.windows[this.windowsEnd++] = piece;
    this.windows[this.windowsEnd++] = column;
  }
}

export class Views {
  readonly list: readonly View[] = Array.from({ length: MAX_VIEWS }, (_, index) => new View(index));
  count = 0;
  readonly texels = new Float32Array(4 * VIEW_TEXELS * MAX_VIEWS);

  /** Forgets every view but the first, whose eye and axes the caller sets. */
  restart(): View {
    this.count = 0;
    const view = this.add(null, null);
    view.gain = 1;
    return view;
  }

  /** The view beyond a link, or in a reflecting floor; null if there is no room for it. */
  beyond(parent: View, door: Surface): View | null {
    const { link, shape } = door;
    for (let view = parent.child; view; view = view.sibling) {
      // Floors at one height reflect as one.
      if (view.door === door || (!link && !view.door!.link && view.door!.shape.z === shape.z)) return view;
    }
    if (this.count === MAX_VIEWS || parent.depth === MAX_DEPTH) return null;

    const view = this.add(parent, door);
    const { eye, right, forward } = parent;
    if (link) {
      movePoint(view.eye, link, eye);
      moveDirection(view.right, link, right);
      moveDirection(view.forward, link, forward);
    } else {
      vec3.copy(view.eye, eye);
      vec3.copy(view.right, right);
      vec3.copy(view.forward, forward);
      view.eye[2] = 2 * shape.z - eye[2];
      view.reflected = true;
    }
    const left = MAX_DEPTH - view.depth;
    view.gain = parent.gain * (door.mirror ? SILVER : 1) * (left < FADING ? left / (left + 1) : 1);

    if (shape.kind === WALL) {
      const away = shape.cos * (shape.y - eye[1]) - shape.sin * (shape.x - eye[0]);
      view.entry[0] = (shape.cos * right[1] - shape.sin * right[0]) / away;
      view.entry[1] = (shape.cos * forward[1] - shape.sin * forward[0]) / away;
    } else view.entry[2] = (link ? 1 : -1) / (shape.z - eye[2]);
    return view;
  }

  pack(): void {
    const { texels } = this;
    for (let index = 0; index < this.count; index++) {
      const { eye, right, forward, entry, parent } = this.list[index];
      const at = 4 * VIEW_TEXELS * index;
      for (let axis = 0; axis < 3; axis++) {
        texels[at + axis] = eye[axis];
        texels[at + 8 + axis] = entry[axis];
      }
      texels[at + 3] = this.list[index].gain;
      texels[at + 4] = right[0];
      texels[at + 5] = right[1];
      texels[at + 6] = forward[0];
      texels[at + 7] = forward[1];
      texels[at + 11] = parent ? parent.index : 0;
    }
  }

  private add(parent: View | null, door: Surface | null): View {
    const view = this.list[this.count++];
    view.parent = parent;
    view.door = door;
    view.depth = parent ? parent.depth + 1 : 0;
    view.reflected = parent !== null && parent.reflected;
    view.windowsEnd = 0;
    view.child = null;
    view.entry[0] = view.entry[1] = view.entry[2] = 0;
    view.box[0] = view.box[1] = Infinity;
    view.box[2] = view.box[3] = -Infinity;
    view.firstColumn = 1 << 29;
    view.lastColumn = -1;
    view.sibling = parent && parent.child;
    if (parent) parent.child = view;
    return view;
  }
}
