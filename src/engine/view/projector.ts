// Projects the billboards into each view as parallelograms on the screen, furthest first. A billboard has one
// depth, which each of its pixels compares with the span behind it.

import { vec3 } from 'gl-matrix';
import { vector } from '../math/vector.ts';
import type { Frame } from './frame.ts';
import { BILLBOARD_TEXELS } from './layout.ts';
import { Lens } from './lens.ts';
import { BALL, CARD, ORB, SHADOW, type Billboard, type Billboards } from './billboards.ts';
import { isHidden, isOutside, type ScreenBox } from './occlusion.ts';
import { Straddlers } from './straddlers.ts';
import { Texels } from './texels.ts';
import type { View } from './views.ts';

const FLOATS = 4 * BILLBOARD_TEXELS;
/** Metres from the eye within which a billboard fades away, since its flat picture would be badly wrong. */
const TOO_NEAR = 0.3;
/** It fades too as its own depth nears this share of its distance, which would smear it across the frame. */
const MOST_DISTORTION = 0.6;
/** Pixels: the least semi-axis. Anything thinner would flicker. */
const THINNEST = 0.8;
/** Metres: no billboard reaches further from its centre. */
const LARGEST = 1.5;
/** Metres. */
const LYING = 0.03;
const FAINTEST = 1 / 200;

/** The three runs of billboards. */
const IN_FLOORS = 0;
const DIRECT = 1;
const SPECKS = 2;

const normal = vector();

export class Projector {
  private readonly lens = new Lens();
  private readonly straddlers = new Straddlers();
  private readonly axes = new Float64Array(6);
  private readonly box: ScreenBox = { left: 0, right: 0, bottom: 0, top: 0, depth: 0, view: 0 };
  /** The billboards to be sorted, and where each starts. */
  private readonly unsorted = new Texels();
  private readonly order: number[] = [];
  private spriteSize = 0;

  /** Appends the billboards to the frame's texels. It leaves out what the frame's spans hide, if it has any. */
  project(billboards: Billboards, frame: Frame): void {
    const { texels, resources } = frame;
    const first = (frame.uniforms.firstBillboard = texels.count);
    const { count } = billboards;
    this.spriteSize = resources.sprites.size;
    if (resources.world.hasLinks) this.straddlers.copy(billboards, resources.world);
    if (frame.reflects) this.addSorted(billboards, frame, IN_FLOORS);
    frame.billboards.reflected = (texels.count - first) / BILLBOARD_TEXELS;
    this.addSorted(billboards, frame, DIRECT);
    this.gather(billboards, frame, SPECKS, texels);
    frame.billboards.count = (texels.count - first) / BILLBOARD_TEXELS;
    billboards.count = count;
  }

  private addSorted(billboards: Billboards, frame: Frame, pass: number): void {
    const { unsorted, order } = this;
    unsorted.count = order.length = 0;
    this.gather(billboards, frame, pass, unsorted);
    const { floats } = unsorted;
    for (let at = 0; at < 4 * unsorted.count; at += FLOATS) order.push(at);
    order.sort((a, b) => floats[b + 2] - floats[b + 15] - (floats[a + 2] - floats[a + 15]));
    let to = frame.texels.reserve(unsorted.count);
    for (const at of order) for (let i = 0; i < FLOATS; i++) frame.texels.floats[to++] = floats[at + i];
  }

  private gather(billboards: Billboards, frame: Frame, pass: number, texels: Texels): void {
    const { lens } = this;
    const { camera, views } = frame;
    const specks = pass === SPECKS;
    for (let index = 0; index < views.count; index++) {
      const view = views.list[index];
      if (view.reflected !== (pass === IN_FLOORS) || view.endColumn === 0 || (specks && view.depth > 1))
        continue;
      lens.aim(camera, view);
      for (let i = 0; i < billboards.count; i++) {
        const billboard = billboards.list[i];
        if (billboard.speck !== specks || (billboard.self && view.depth === Number(view.reflected))) continue;
        // What lies on a floor, or is a shadow on it, has no reflection in it.
        if (
          view.reflected &&
          (billboard.form === SHADOW ||
            (!view.entrance!.link && billboard.centre[2] - view.entrance!.shape.z < LYING))
        )
          continue;
        const at = texels.reserve(BILLBOARD_TEXELS);
        if (!this.place(billboard, view, frame, texels.floats, at)) texels.count -= BILLBOARD_TEXELS;
      }
    }
  }

  /** Writes a billboard's texels. Returns false if it is not to be seen. */
  private place(billboard: Billboard, view: View, frame: Frame, out: Float32Array, at: number): boolean {
    const { lens, box } = this;
    const { camera } = frame;
    // Under true pitch a view's columns are not upright on the screen.
    const left = camera.sheared ? view.firstColumn / camera.density : 0;
    const right = camera.sheared ? view.endColumn / camera.density : camera.width;
    const culls = frame.runs.count > 0;
    if (culls && isOutside(view, billboard.centre, LARGEST + billboard.bias + billboard.plaque)) return false;
    lens.project(billboard.centre);
    // Far off to the side, a billboard's flat picture is stretched without limit.
    const outside = Math.max(left - lens.x, lens.x - right, -lens.y, lens.y - camera.height);
    if (lens.depth < TOO_NEAR / 2 || outside * lens.depth > LARGEST * (camera.focal + camera.width))
      return false;
    if (!this.shape(billboard, out, at)) return false;

    let { bias } = billboard;
    if (billboard.plaque > 0) {
      vec3.cross(normal, billboard.a, billboard.b);
      if (vec3.dot(normal, view.eye) < vec3.dot(normal, billboard.centre)) return false;
      bias += (billboard.plaque * lens.distortion * lens.depth) / vec3.length(billboard.a);
    }

    const wide = Math.abs(out[at + 4]) + Math.abs(out[at + 6]);
    const tall = Math.abs(out[at + 5]) + Math.abs(out[at + 7]);
    box.left = lens.x - wide;
    box.right = lens.x + wide;
    box.bottom = lens.y - tall;
    box.top = lens.y + tall;
    box.depth = lens.depth - bias - (billboard.form === SHADOW ? 1 : 0);
    box.view = view.index;
    if (box.right < left || box.left > right || box.top < 0 || box.bottom > camera.height) return false;
    if (culls && isHidden(box, frame)) return false;

    if (view.reflected && billboard.form !== CARD) {
      out[at + 6] *= -1;
      out[at + 7] *= -1;
    }
    out[at] = lens.x;
    out[at + 1] = lens.y;
    out[at + 2] = lens.depth;
    out[at + 3] = view.index;
    for (let c = 0; c < 3; c++) out[at + 8 + c] = billboard.colour[c] * view.gain;
    out[at + 12] = billboard.form;
    out[at + 13] = billboard.sprite;
    out[at + 15] = bias;
    return true;
  }

  /** Writes a billboard's axes, opacity and mip level. Returns false if it is too faint to draw. */
  private shape(billboard: Billboard, out: Float32Array, at: number): boolean {
    const { lens, axes } = this;
    if (billboard.form === ORB) roundOut(billboard);
    lens.projectOffset(billboard.a, axes, 0);
    lens.projectOffset(billboard.b, axes, 2);
    let ax = axes[0];
    let ay = axes[1];
    let bx = axes[2];
    let by = axes[3];
    let opacity = billboard.opacity * Math.min(1, (2 * lens.depth) / TOO_NEAR - 1);
    if (billboard.form === BALL || billboard.form === ORB) {
      // The outline is the ellipse with this covariance. Its square root is the map that turns a sprite least.
      lens.projectOffset(billboard.c, axes, 4);
      let xx = ax * ax + bx * bx + axes[4] * axes[4];
      let yy = ay * ay + by * by + axes[5] * axes[5];
      const xy = ax * ay + bx * by + axes[4] * axes[5];
      const trueArea = Math.sqrt(Math.max(0, xx * yy - xy * xy));
      const least = (xx + yy) / 2 - Math.sqrt(((xx - yy) * (xx - yy)) / 4 + xy * xy);
      const padding = Math.max(0, THINNEST * THINNEST - least);
      xx += padding;
      yy += padding;
      const area = Math.sqrt(xx * yy - xy * xy);
      const scale = 1 / Math.sqrt(xx + yy + 2 * area);
      ax = (xx + area) * scale;
      ay = bx = xy * scale;
      by = (yy + area) * scale;
      opacity *= trueArea / area;
    } else {
      // A card seen nearly edge on is widened across its longer axis.
      const area = ax * by - ay * bx;
      const longerA = ax * ax + ay * ay > bx * bx + by * by;
      const length = Math.sqrt(longerA ? ax * ax + ay * ay : bx * bx + by * by);
      const wanted = THINNEST * length;
      if (Math.abs(area) < wanted) {
        const push = ((area < 0 ? -wanted : wanted) - area) / (length * length);
        if (longerA) {
          bx -= ay * push;
          by += ax * push;
        } else {
          ax += by * push;
          ay -= bx * push;
        }
        opacity *= Math.abs(area) / wanted;
      }
    }
    opacity *= Math.min(1, 3 * (1 - lens.distortion / MOST_DISTORTION));
    out[at + 4] = ax;
    out[at + 5] = ay;
    out[at + 6] = bx;
    out[at + 7] = by;
    out[at + 11] = opacity;
    // The mip level suits the narrower way across.
    const narrow = Math.abs(ax * by - ay * bx) / Math.sqrt(Math.max(ax * ax + ay * ay, bx * bx + by * by));
    out[at + 14] = Math.max(0, Math.log2(this.spriteSize / (2 * narrow)) - 0.5);
    return opacity > FAINTEST;
  }
}

function roundOut({ a, b, c }: Billboard): void {
  a[0] = b[1] = c[2] = Math.sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2]);
  a[1] = a[2] = b[0] = b[2] = c[0] = c[1] = 0;
}
