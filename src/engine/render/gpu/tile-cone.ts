// The rays through one tile, and whether any could pass through haze.

import { Cone } from '../../view/cone.ts';
import type { Frame } from '../../view/frame.ts';
import type { Surface } from '../../world/surface.ts';
import { REALS } from '../constants.ts';

/** Whether a ray in any view but the eye's own could pass through the shaft of sunlight or the column of rain. */
export function linksMeetHaze({ views, origin, uniforms: u }: Frame): boolean {
  if (u.skylightCount * u.rain > 0) return true;
  const margin = u.openingRadius + REALS.HALO;
  for (let index = 1; index < views.count && u.openingRadius > 0; index++) {
    const { box, reflected } = views.list[index];
    let meets = !reflected;
    for (let axis = 0; axis < 2; axis++) {
      const top = origin[axis] + u.openingCentre[axis];
      const foot = top - u.sun[axis] * (u.shaftLength + u.openingRadius);
      meets &&= box[axis] < Math.max(top, foot) + margin && box[2 + axis] > Math.min(top, foot) - margin;
    }
    if (meets) return true;
  }
  return false;
}

export class TileCone extends Cone {
  /** 1 / a distance that none of its rays gets past. The caller finds it from the spans. */
  invDepth = 0;

  /** `sole` is the tile's only surface, if it has just one. */
  meetsSunlight(frame: Frame, sole: Surface | null): boolean {
    return (
      frame.uniforms.dust > 0 &&
      this.meetsShaft(frame, sole, 1, frame.uniforms.openingCentre, frame.uniforms.openingRadius)
    );
  }

  meetsRain(frame: Frame, sole: Surface | null): boolean {
    const { rain, openingCentre, openingRadius } = frame.uniforms;
    if (rain === 0) return false;
    if (openingRadius > 0 && this.meetsShaft(frame, sole, 0, openingCentre, openingRadius)) return true;
    return frame.skylights.some(
      (texel, i) => i % 2 === 0 && this.meetsShaft(frame, sole, 0, texel, texel[3]),
    );
  }

  /** Sheared by the sun's `lean`, or by none, a shaft through an opening is a disc in the plan. */
  private meetsShaft(
    { origin, uniforms: { cameraEye: eye, cameraPlan: axes, shaftLean } }: Frame,
    sole: Surface | null,
    lean: number,
    opening: ArrayLike<number>,
    openingRadius: number,
  ): boolean {
    const { rays } = this;
    const x = opening[0] - eye[0] - lean * shaftLean[0] * (opening[2] - eye[2]);
    const y = opening[1] - eye[1] - lean * shaftLean[1] * (opening[2] - eye[2]);
    const radius = openingRadius + REALS.HALO;
    const away = Math.sqrt(x * x + y * y);
    if (away <= radius) return true;

    // The tile misses if all its corners do so for one reason, with a bit for each: they are outside one
    // tangent, or the other, or behind; or they stop short of the disc, at their spans, over the opening or on a floor.
    const tangent = Math.sqrt(away * away - radius * radius);
    const edge = away * (away - radius) * radius;
    const floor = sole?.shape.level && sole.id !== 0 ? sole.shape : null;
    let misses = floor ? 63 : 31;
    for (let at = 0; at < 12; at += 3) {
      const dx = axes[0] * rays[at] + axes[2] * rays[at + 1] - lean * shaftLean[0] * rays[at + 2];
      const dy = axes[1] * rays[at] + axes[3] * rays[at + 1] - lean * shaftLean[1] * rays[at + 2];
      const ahead = radius * (x * dx + y * dy);
      const aside = tangent * (x * dy - y * dx);
      if (aside <= ahead) misses &= ~1;
      if (-aside <= ahead) misses &= ~2;
      if (ahead >= 0) misses &= ~4;
      if (ahead >= edge * this.invDepth * this.along) misses &= ~8;
      if (eye[2] > opening[2] || (opening[2] - eye[2]) * ahead >= edge * rays[at + 2] || rays[at + 2] <= 0)
        misses &= ~16;
      if (floor && ((floor.z - origin[2] - eye[2]) / rays[at + 2]) * ahead >= edge) misses &= ~32;
    }
    return misses === 0;
  }
}
