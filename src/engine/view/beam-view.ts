// The sun's view as beams read it: view by view, and a whole span at a time.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { SunView, walk } from './sun-view.ts';
import type { Trapezoid } from './trapezoid.ts';
import type { View } from './views.ts';

/** A trapezoid in the sun's picture, in metres from its centre. */
export interface Quad {
  readonly left: number;
  readonly right: number;
  readonly leftBottom: number;
  readonly leftTop: number;
  readonly rightBottom: number;
  readonly rightTop: number;
}

export class BeamView extends SunView {
  get views(): readonly View[] {
    return walk.cutter.views.list.slice(0, walk.cutter.views.count);
  }

  /** The picture's axes and centre as they are beyond a view's links. */
  pictureIn({ eye, right, forward: [x, y] }: View): { axes: Vec3[]; centre: Vec3 } {
    const { sin, cos } = this;
    const axes = [vector(x * sin, y * sin, cos), right.slice(), vector(x * cos, y * cos, -sin)];
    return { axes, centre: vec3.scaleAndAdd(vector(), eye, axes[2], this.away) as Vec3 };
  }

  quadOf({ first, end, bottom, top }: Trapezoid): Quad {
    const { lines } = walk.cutter;
    return {
      left: (first - this.size / 2) * this.texel,
      right: (end - this.size / 2) * this.texel,
      leftBottom: this.heightOf(lines.at(bottom, first - 0.5)),
      leftTop: this.heightOf(lines.at(top, first - 0.5)),
      rightBottom: this.heightOf(lines.at(bottom, end - 0.5)),
      rightTop: this.heightOf(lines.at(top, end - 0.5)),
    };
  }

  /** Metres beyond the centre at which a place in the picture meets the plane of a wall's span. */
  depthToWall({ invDepth }: Trapezoid): (across: number, up: number) => number {
    return (across, up) => this.wallDepth(invDepth, across / this.texel + this.size / 2 - 0.5, up);
  }
}
