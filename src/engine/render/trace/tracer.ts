// One worker's share of a path-traced picture. A sample's random numbers depend only on the seed, its pixel and its
// number, so the result is the same however the pixels are shared out.

import { vec3 } from 'gl-matrix';
import { sobol } from '../../light/bake/sobol.ts';
import { hash } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { Hit, trace } from '../../world/trace.ts';
import { REALS } from '../constants.ts';
import { CameraPath } from './camera-path.ts';
import type { TraceScene } from './scene.ts';

/** Samples from `first` up to `end`, for a run of pixels, which count along the rows from the top. */
export interface TraceJob {
  readonly pixel: number;
  readonly pixels: number;
  readonly first: number;
  readonly end: number;
  readonly seed: number;
}

/** More random numbers than the longest path draws. */
const DRAWS = 2048;

const [sum, direction] = [vector(), vector()];
const jitter = new Float64Array(2);
const hit = new Hit();

export class Tracer {
  private scene!: TraceScene;
  private path!: CameraPath;
  private readonly eye = vector();

  open(scene: TraceScene): void {
    this.scene = scene;
    this.path = new CameraPath(scene);
    vec3.add(this.eye, scene.origin, scene.u.cameraEye);
  }

  /** For each pixel: the mean radiance, then the metres along the camera's axis to what is at its middle. */
  run({ pixel, pixels, first, end, seed }: TraceJob): Float32Array {
    const { path, eye } = this;
    const { world, width } = this.scene;
    const out = new Float32Array(4 * pixels);
    for (let i = 0; i < pixels; i++) {
      const x = (pixel + i) % width;
      const y = (pixel + i - x) / width;
      path.stream.seed = hash(x, y, seed) * 2 ** 24;
      vec3.zero(sum);
      for (let sample = first; sample < end; sample++) {
        path.stream.drawn = DRAWS * sample;
        sobol(jitter, sample, path.stream.seed);
        this.rayThrough(direction, x + jitter[0], y + jitter[1]);
        path.addSample(sum, eye, direction);
      }
      out.set(vec3.scale(sum, sum, 1 / (end - first)), 4 * i);
      const length = this.rayThrough(direction, x + 0.5, y + 0.5);
      out[4 * i + 3] = trace(world, eye, direction, Infinity, hit)
        ? hit.distance / length
        : REALS.SKY_DISTANCE;
    }
    return out;
  }

  /** Sets the unit ray through a point in pixels from the top left, and returns its metres to each one of depth. */
  private rayThrough(out: Vec3, x: number, y: number): number {
    const { centre, pixelSize, tilt, cameraPlan: plan } = this.scene.u;
    const right = (x - centre[0]) * pixelSize;
    const up = (centre[1] - y) * pixelSize;
    const ahead = tilt[0] + up * tilt[1];
    vec3.set(
      out,
      plan[0] * right + plan[2] * ahead,
      plan[1] * right + plan[3] * ahead,
      tilt[2] + up * tilt[3],
    );
    const length = vec3.length(out);
    vec3.scale(out, out, 1 / length);
    return length;
  }
}
