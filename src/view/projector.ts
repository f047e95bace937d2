// Projects the props into each view as parallelograms on the screen, furthest first. A billboard has one
// depth, which each of its pixels compares with the span behind it.

import type { Frame } from './frame.ts';
import { BILLBOARD_TEXELS, MAX_BILLBOARDS } from './layout.ts';
import { Lens } from './lens.ts';
import { BALL, CARD, ORB, SHADOW, type Prop, type Props } from './props/props.ts';
import { isHidden } from './occlusion.ts';

const FLOATS = 4 * BILLBOARD_TEXELS;
/** Metres from the eye within which a prop fades away, since its flat picture would be badly wrong. */
const TOO_NEAR = 0.3;
/** It fades too as its own depth nears this share of its distance, which would smear it across the frame. */
const MOST_DISTORTION = 0.6;
/** Pixels: the least semi-axis. Anything thinner would flicker. */
const THINNEST = 0.8;
/** Metres: no prop reaches further from its centre. */
const LARGEST = 1.5;
/** Metres. */
const LYING = 0.03;
const FAINTEST = 1 / 200;

/** The three runs of billboards. */
const IN_FLOORS = 0;
const DIRECT = 1;
const SPECKS = 2;

export class Projector {
  private readonly lens = new Lens();
  private readonly axes = new Float64Array(6);
  /** The billboards to be sorted, and their order. */
  private readonly unsorted = new Float32Array(FLOATS * MAX_BILLBOARDS);
  private readonly order = new Uint16Array(MAX_BILLBOARDS);
  private spriteSize = 0;

  /** Fills the frame's billboards. It leaves out what the frame's spans hide, if it has any. */
  project(props: Props, frame: Frame): void {
    const { billboards } = frame;
    this.spriteSize = frame.scenery.sprites.size;
    billboards.count = 0;
    this.gather(props, frame, IN_FLOORS);
    this.sort(frame, 0);
    billboards.reflected = billboards.count;
    this.gather(props, frame, DIRECT);
    this.sort(frame, billboards.reflected);
    this.gather(props, frame, SPECKS);
  }

  private gather(props: Props, { camera, views, spans, billboards }: Frame, pass: number): void {
    const { lens } = this;
    const mayHide = pass !== IN_FLOORS && camera.sheared && spans.count > 0;
    const specks = pass === SPECKS;
    const out = specks ? billboards.texels : this.unsorted;
    for (let index = 0; index < views.count; index++) {
      const view = views.list[index];
      if (view.reflected !== (pass === IN_FLOORS) || view.gain === 0 || (specks && view.depth > 1)) continue;
      lens.aim(camera, view);
      // Under true pitch a view's columns are not upright on the screen.
      const left = camera.sheared ? view.firstColumn / camera.density : 0;
      const right = camera.sheared ? (view.lastColumn + 1) / camera.density : camera.width;
      for (let i = 0; i < props.count && billboards.count < MAX_BILLBOARDS; i++) {
        const prop = props.list[i];
        if (prop.speck !== specks || (prop.self && view.depth === Number(view.reflected))) continue;
        // What lies on a floor, or is a shadow on it, has no reflection in it.
        if (
          view.reflected &&
          (prop.form === SHADOW || (!view.door!.link && prop.centre[2] - view.door!.shape.z < LYING))
        )
          continue;
        lens.project(prop.centre);
        // Far off to the side, a prop's flat picture is stretched without limit.
        const outside = Math.max(left - lens.x, lens.x - right, -lens.y, lens.y - camera.height);
        if (lens.depth < TOO_NEAR / 2 || outside * lens.depth > LARGEST * (camera.focal + camera.width))
          continue;
        const at = FLOATS * billboards.count;
        if (!this.shape(prop, out, at)) continue;
        const wide = Math.abs(out[at + 4]) + Math.abs(out[at + 6]);
        const tall = Math.abs(out[at + 5]) + Math.abs(out[at + 7]);
        if (
          lens.x + wide < left ||
          lens.x - wide > right ||
          lens.y + tall < 0 ||
          lens.y - tall > camera.height
        )
          continue;
        if (view.reflected && prop.form !== CARD) {
          out[at + 6] *= -1;
          out[at + 7] *= -1;
        }
        out[at] = lens.x;
        out[at + 1] = lens.y;
        out[at + 2] = lens.depth;
        out[at + 3] = index;
        for (let c = 0; c < 3; c++) out[at + 8 + c] = prop.colour[c] * view.gain;
        out[at + 12] = prop.form;
        out[at + 13] = prop.sprite;
        out[at + 15] = prop.bias;
        if (!mayHide || !isHidden(out, at, spans, camera)) billboards.count++;
      }
    }
  }

  /** Writes a prop's axes, opacity and mip level. Returns false if it is too faint to draw. */
  private shape(prop: Prop, out: Float32Array, at: number): boolean {
    const { lens, axes } = this;
    if (prop.form === ORB) roundOut(prop);
    lens.projectOffset(prop.a, axes, 0);
    lens.projectOffset(prop.b, axes, 2);
    let ax = axes[0];
    let ay = axes[1];
    let bx = axes[2];
    let by = axes[3];
    let opacity = prop.opacity * Math.min(1, (2 * lens.depth) / TOO_NEAR - 1);
    if (prop.form === BALL || prop.form === ORB) {
      // The outline is the ellipse with this covariance. Its square root is the map that turns a sprite least.
      lens.projectOffset(prop.c, axes, 4);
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

  /** A Shell sort: the library's would allocate, and these are a few hundred at most. */
  private sort({ billboards: { texels, count } }: Frame, first: number): void {
    const { order, unsorted } = this;
    for (let i = first; i < count; i++) order[i] = i;
    for (let gap = 40; gap > 0; gap = (gap / 3) | 0) {
      for (let i = first + gap; i < count; i++) {
        const moving = order[i];
        const depth = unsorted[FLOATS * moving + 2] - unsorted[FLOATS * moving + 15];
        let j = i;
        for (
          ;
          j >= first + gap &&
          unsorted[FLOATS * order[j - gap] + 2] - unsorted[FLOATS * order[j - gap] + 15] < depth;
          j -= gap
        ) {
          order[j] = order[j - gap];
        }
        order[j] = moving;
      }
    }
    for (let i = first; i < count; i++) {
      for (let k = 0; k < FLOATS; k++) texels[FLOATS * i + k] = unsorted[FLOATS * order[i] + k];
    }
  }
}

function roundOut({ a, b, c }: Prop): void {
  a[0] = b[1] = c[2] = Math.sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2]);
  a[1] = a[2] = b[0] = b[2] = c[0] = c[1] = 0;
}
