// Whether any ray of a span could pass through the shaft of sunlight, or the column of rain. Sheared by the sun's
// lean, or by none, each is a disc in the plan.

import { FAN_COS, FAN_SIN } from '../../view/camera.ts';
import type { Frame } from '../../view/frame.ts';
import { REALS } from '../constants.ts';

export class HazeBounds {
  /** Whether a ray in any view but the eye's own could. */
  meetsLinks = false;

  update({ views, uniforms: u, origin }: Frame): void {
    const margin = u.openingRadius + REALS.HALO;
    this.meetsLinks = false;
    for (let index = 1; index < views.count && u.openingRadius > 0 && !this.meetsLinks; index++) {
      const { box, reflected } = views.list[index];
      let meets = !reflected;
      for (let axis = 0; axis < 2; axis++) {
        const top = origin[axis] + u.openingCentre[axis];
        const foot = top - u.sun[axis] * (u.shaftLength + u.openingRadius);
        meets &&= box[axis] < Math.max(top, foot) + margin && box[2 + axis] > Math.min(top, foot) - margin;
      }
      this.meetsLinks = meets;
    }
  }

  /** `at` is where the floats start of a span in the eye's own view. */
  meetsShaft(frame: Frame, at: number): boolean {
    return frame.uniforms.dust > 0 && this.meets(frame, at, 1);
  }

  meetsRain(frame: Frame, at: number): boolean {
    return frame.uniforms.rain * frame.uniforms.openingRadius > 0 && this.meets(frame, at, 0);
  }

  private meets(
    { uniforms: u, camera, origin, texels: { floats }, resources }: Frame,
    at: number,
    lean: number,
  ): boolean {
    const { position: eye, forward } = camera;
    const leanX = lean * u.shaftLean[0];
    const leanY = lean * u.shaftLean[1];
    const above = origin[2] + u.openingCentre[2] - eye[2];
    const x = origin[0] + u.openingCentre[0] - eye[0] - leanX * above;
    const y = origin[1] + u.openingCentre[1] - eye[1] - leanY * above;
    const radius = u.openingRadius + REALS.HALO;
    const away = Math.sqrt(x * x + y * y);
    if (away <= radius) return true;

    const fan = floats[at + 17];
    const aheadX = FAN_COS[fan] * forward[0] + FAN_SIN[fan] * forward[1];
    const aheadY = FAN_COS[fan] * forward[1] - FAN_SIN[fan] * forward[0];
    const { shape, id } = resources.world.surfaces[floats[at + 11]];
    const rise = shape.level && id !== 0 ? shape.z - eye[2] : NaN;
    // The span misses if all its corners do so for one reason, with a bit for each: they are outside one
    // tangent, or the other, or behind; or they stop short of the disc, at the span or over the opening.
    const tangent = Math.sqrt(away * away - radius * radius);
    const edge = away * (away - radius) * radius;
    let misses = 31;
    for (let corner = 0; corner < 4 && misses !== 0; corner++) {
      const column = corner & 1 ? floats[at + 5] - floats[at + 4] : 0;
      const across = (floats[at + 4] + column + 0.5 - camera.columns / 2) / camera.fanFocal;
      const slope = floats[at + (corner & 2)] + floats[at + (corner & 2) + 1] * column;
      const invDepth = Number.isNaN(rise) ? floats[at + 6] + floats[at + 7] * column : slope / rise;
      const dx = aheadX + aheadY * across - leanX * slope;
      const dy = aheadY - aheadX * across - leanY * slope;
      const ahead = radius * (x * dx + y * dy);
      const aside = tangent * (x * dy - y * dx);
      if (aside <= ahead) misses &= ~1;
      if (-aside <= ahead) misses &= ~2;
      if (ahead >= 0) misses &= ~4;
      if (ahead >= edge * invDepth) misses &= ~8;
      if (above < 0 || above * ahead >= edge * slope || slope <= 0) misses &= ~16;
    }
    return misses === 0;
  }
}
