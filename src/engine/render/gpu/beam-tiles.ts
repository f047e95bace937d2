// Finds which sunbeams each tile's rays may pass through. From an eye, a box is bounded by at most six planes
// through that eye, and hidden by whatever is before any of its front faces. A tile that is wholly outside one of
// those misses it.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { Beam } from '../../view/beam-box.ts';
import type { Frame } from '../../view/frame.ts';
import type { View } from '../../view/views.ts';
import { FEATURES } from './switches.ts';

/** The box's least value along each axis. The greatest is 1. */
const LEAST = [-1, -1, 0];

/** In the box: the eye, and for each axis how a pixel's ray changes with its x, with its y, and at pixel 0, 0. */
const eye = vector();
const rays = [vector(), vector(), vector()];
const plane = vector();

function meetsViewBox({ corners }: Beam, { index, box }: View): boolean {
  return (
    index === 0 ||
    [0, 1].every(
      (axis) =>
        corners.some((corner) => corner[axis] >= box[axis]) &&
        corners.some((corner) => corner[axis] <= box[2 + axis]),
    )
  );
}

function standIn({ projection }: Beam, view: View, { camera: { tilt, focal }, width, height }: Frame): void {
  for (let axis = 0; axis < 3; axis++) {
    const row = projection.subarray(4 * axis);
    const [right, forward] = [vec3.dot(row, view.right), vec3.dot(row, view.forward)];
    const [byX, byY] = [right / focal, (forward * tilt[1] + row[2] * tilt[3]) / focal];
    eye[axis] = vec3.dot(row, view.eye) + row[3];
    vec3.set(rays[axis], byX, byY, forward * tilt[0] + row[2] * tilt[2] - (byX * width + byY * height) / 2);
  }
}

/** The most that a linear function of the pixel is in a tile. */
const mostIn = ([byX, byY, atZero]: Vec3, left: number, bottom: number, size: number): number =>
  atZero + byX * (byX > 0 ? left + size : left) + byY * (byY > 0 ? bottom + size : bottom);

export class BeamTiles {
  /** For each tile: a bit for each view that its rays pass through, by the view's index modulo 32. */
  private readonly views: Int32Array;
  /** For each tile: a bit for each beam that lands somewhere on a face that it shows. */
  private readonly landed: Int32Array;
  /** For each tile: 1 / a distance that none of its rays gets past. */
  private readonly invDepths: Float64Array;
  /** For each tile: a distance within which it shows none of the faces that beams land on. */
  private readonly nearest: Float64Array;
  /** The result: a bit for each beam in the eye's own view, the same beyond links, and the features that they call for. */
  readonly direct: Int32Array;
  readonly linked: Int32Array;
  readonly needs: Uint16Array;
  /** For each view: its own bit, and those of the views before it. */
  readonly chains: number[] = [];

  private readonly outline: Vec3[] = Array.from({ length: 6 }, () => vector());

  constructor(most: number) {
    this.views = new Int32Array(most);
    this.landed = new Int32Array(most);
    this.invDepths = new Float64Array(most);
    this.nearest = new Float64Array(most);
    this.direct = new Int32Array(most);
    this.linked = new Int32Array(most);
    this.needs = new Uint16Array(most);
  }

  restart({ views }: Frame): void {
    for (const result of [this.direct, this.linked, this.needs]) result.fill(0);
    for (let index = 0; index < views.count; index++) {
      const { parent } = views.list[index];
      this.chains[index] = (1 << index) | (parent ? this.chains[parent.index] : 0);
    }
  }

  see(tile: number, views: number, landed: number, nearest: number, invDepth: number): void {
    this.views[tile] = views;
    this.landed[tile] = landed;
    this.nearest[tile] = nearest;
    this.invDepths[tile] = invDepth;
  }

  mark(frame: Frame, columns: number, rows: number, size: number): void {
    const { views, beams } = frame;
    for (let index = 0; index < views.count; index++) {
      const view = views.list[index];
      beams.forEach((beam, i) => {
        if (view.reflected || !meetsViewBox(beam, view)) return;
        standIn(beam, view, frame);
        this.markBox(1 << i, index, columns, rows, size);
      });
    }
  }

  private markBox(beam: number, view: number, columns: number, rows: number, size: number): void {
    const { outline, views, landed, needs } = this;
    const masks = view === 0 ? this.direct : this.linked;
    // A rectangle has room for `linked` only in place of a face.
    const dust = FEATURES.DUST | (view === 0 ? 0 : FEATURES.MIXED);
    const sides = this.findOutline();
    for (let row = 0; row < rows; row++) {
      let [first, last] = [0, columns - 1];
      for (let side = 0; side < sides; side++) {
        const limit = -mostIn(outline[side], 0, row * size, size) / (outline[side][0] * size);
        if (outline[side][0] > 0) first = Math.max(first, Math.ceil(limit));
        else if (outline[side][0] < 0) last = Math.min(last, Math.floor(limit));
      }
      for (let column = first, tile = row * columns + first; column <= last; column++, tile++) {
        if (!(views[tile] & (1 << view) && this.reaches(tile, column * size, row * size, size))) continue;
        const mayLand = landed[tile] & beam && !this.passes(tile, column * size, row * size, size);
        masks[tile] |= beam;
        needs[tile] |= dust | (mayLand ? FEATURES.BEAMS : 0);
      }
    }
  }

  /** Each side is a function of the pixel that is positive inside. They are at the edges of the front faces. */
  private findOutline(): number {
    let sides = 0;
    for (let edge = 0; edge < 12; edge++) {
      const [i, j] = [(edge >> 2) % 3, ((edge >> 2) + 1) % 3];
      const [signI, signJ] = [edge & 1 ? 1 : -1, edge & 2 ? 1 : -1];
      // How far the eye is outside each of the two faces that meet here.
      const outI = signI * (eye[i] - (signI > 0 ? 1 : LEAST[i]));
      const outJ = signJ * (eye[j] - (signJ > 0 ? 1 : LEAST[j]));
      if (outI > 0 === outJ > 0) continue;
      const side = this.outline[sides++];
      vec3.scale(side, rays[i], -signI * Math.abs(outJ));
      vec3.scaleAndAdd(side, side, rays[j], -signJ * Math.abs(outI));
      // An upright side is as good as a very steep one.
      side[0] ||= 1e-30;
    }
    return sides;
  }

  private reaches(tile: number, left: number, bottom: number, size: number): boolean {
    for (let axis = 0; axis < 3; axis++) {
      const away = Math.max(eye[axis] - 1, LEAST[axis] - eye[axis]);
      if (away <= 0) continue;
      vec3.scale(plane, rays[axis], eye[axis] > 1 ? -1 : 1);
      if (mostIn(plane, left, bottom, size) <= away * this.invDepths[tile]) return false;
    }
    return true;
  }

  /** Whether all of a tile's rays have left the box by one of its faces before they could meet a patch. */
  private passes(tile: number, left: number, bottom: number, size: number): boolean {
    for (let face = 0; face < 6; face++) {
      const axis = face >> 1;
      const ahead = face & 1 ? 1 - eye[axis] : eye[axis] - LEAST[axis];
      vec3.scale(plane, rays[axis], face & 1 ? -1 : 1);
      if (-mostIn(plane, left, bottom, size) * this.nearest[tile] > Math.max(ahead, 0)) return true;
    }
    return false;
  }
}
