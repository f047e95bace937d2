// A view is the camera as it stands beyond a chain of portals, mirrors and reflecting floors. Distance along
// a ray runs on unbroken from one view into the next, so a span needs only its view's index.

import { vec3 } from 'gl-matrix';
import { moveDirection, movePoint } from '../math/transform.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { SILVER } from '../world/links.ts';
import { WALL } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import { MAX_DEPTH, VIEW_TEXELS } from './layout.ts';
import type { Texels } from './texels.ts';
import type { Trapezoid } from './trapezoid.ts';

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
  entrance: Surface | null = null;
  depth = 0;
  gain = 1;
  /** True beyond a reflecting floor, where slopes are upside down and spans go to the second layer. */
  reflected = false;
  /** The chain of trapezoids in which its parent saw its entrance, and which wait to be walked from here. */
  entrances: Trapezoid | null = null;
  /** The columns that it has shown in, in any fan. */
  firstColumn = 0;
  endColumn = 0;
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
}

export class Views {
  /** The first `count` are this frame's. */
  readonly list: View[] = [];
  count = 0;

  /** Forgets every view but the first, whose eye and axes the caller sets. */
  restart(): View {
    this.count = 0;
    const view = this.add(null, null);
    view.gain = 1;
    return view;
  }

  /** The view beyond a link, or in a reflecting floor. */
  beyond(parent: View, entrance: Surface): View {
    const { link, shape } = entrance;
    for (let view = parent.child; view; view = view.sibling) {
      // Floors at one height reflect as one.
      if (view.entrance === entrance || (!link && !view.entrance!.link && view.entrance!.shape.z === shape.z))
        return view;
    }

    const view = this.add(parent, entrance);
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
    const left = Math.max(0, MAX_DEPTH - view.depth);
    view.gain = parent.gain * (entrance.mirror ? SILVER : 1) * (left < FADING ? left / (left + 1) : 1);

    if (shape.kind === WALL) {
      const away = shape.cos * (shape.y - eye[1]) - shape.sin * (shape.x - eye[0]);
      view.entry[0] = (shape.cos * right[1] - shape.sin * right[0]) / away;
      view.entry[1] = (shape.cos * forward[1] - shape.sin * forward[0]) / away;
    } else view.entry[2] = (link ? 1 : -1) / (shape.z - eye[2]);
    return view;
  }

  /** Appends them as layout.ts describes, with their eyes measured from `origin`. */
  pack(texels: Texels, origin: Vec3): void {
    for (let index = 0; index < this.count; index++) {
      const { eye, right, forward, entry, parent, gain, entrance } = this.list[index];
      const at = texels.reserve(VIEW_TEXELS);
      const { floats } = texels;
      for (let axis = 0; axis < 3; axis++) {
        floats[at + axis] = eye[axis] - origin[axis];
        floats[at + 8 + axis] = entry[axis];
      }
      floats[at + 3] = gain;
      floats[at + 4] = right[0];
      floats[at + 5] = right[1];
      floats[at + 6] = forward[0];
      floats[at + 7] = forward[1];
      floats[at + 11] = parent ? parent.index + (entrance!.link ? 0 : 0.5) : 0;
    }
  }

  private add(parent: View | null, entrance: Surface | null): View {
    const view = (this.list[this.count] ??= new View(this.count));
    this.count++;
    view.parent = parent;
    view.entrance = entrance;
    view.depth = parent ? parent.depth + 1 : 0;
    view.reflected = parent !== null && parent.reflected;
    view.entrances = null;
    view.child = null;
    view.entry[0] = view.entry[1] = view.entry[2] = 0;
    view.box[0] = view.box[1] = Infinity;
    view.box[2] = view.box[3] = -Infinity;
    view.firstColumn = 1 << 29;
    view.endColumn = 0;
    view.sibling = parent && parent.child;
    if (parent) parent.child = view;
    return view;
  }
}
