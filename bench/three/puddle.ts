// The puddle's planar reflection: a second pass, at half size, over the level turned upside down, scissored to the part of
// the screen that the puddle covers.

import { Box2, Vector2, Vector3, WebGLRenderTarget, type Camera, type Scene } from 'three';
import { TAU } from '../../src/engine/math/trig.ts';
import type { Frame } from '../../src/engine/view/frame.ts';
import type { Reflections } from '../../src/engine/view/reflections.ts';

const RIM_POINTS = 24;
/** Pixels: a thinner puddle is not worth a pass. */
const THINNEST = 2;
/** Metres ahead of the eye at which a point behind it is taken to be. */
const LEAST_DEPTH = 0.01;
const SCREEN = new Box2(new Vector2(-1, -1), new Vector2(1, 1));

export class Puddle {
  readonly target = new WebGLRenderTarget();
  private readonly bounds = new Box2();
  private readonly point = new Vector3();
  private readonly corner = new Vector2();

  constructor(private readonly water: Reflections) {
    this.target.scissorTest = true;
  }

  /** Readies the target, if the puddle is in view. */
  frame(camera: Camera, { width, height }: Frame): boolean {
    const { bounds, point, target } = this;
    const [puddle] = this.water.puddles;
    const puddleRadius = puddle[3];
    if (puddleRadius === 0) return false;
    bounds.makeEmpty();
    for (let i = 0; i < RIM_POINTS; i++) {
      const angle = (TAU * i) / RIM_POINTS;
      point.set(
        puddle[0] + puddleRadius * Math.cos(angle),
        puddle[1] + puddleRadius * Math.sin(angle),
        puddle[2],
      );
      point.applyMatrix4(camera.matrixWorldInverse);
      point.setZ(Math.min(point.z, -LEAST_DEPTH)).applyMatrix4(camera.projectionMatrix);
      bounds.expandByPoint(this.corner.set(point.x, point.y));
    }
    const { min, max } = bounds.intersect(SCREEN);
    if (((max.y - min.y) * height) / 2 < THINNEST) return false;
    target.setSize(Math.ceil(width / 2), Math.ceil(height / 2));
    target.scissor.set(
      (min.x + 1) * width,
      (min.y + 1) * height,
      (max.x - min.x) * width,
      (max.y - min.y) * height,
    );
    target.scissor.multiplyScalar(0.25).ceil();
    return true;
  }

  mirror(scene: Scene): void {
    scene.matrixWorldAutoUpdate = true;
    scene.scale.z = -1;
    scene.position.z = 2 * this.water.puddles[0][2];
  }
}
