// What the shadows and the lighting follow. A Moment will do.

import type { Vec3 } from '../math/vector.ts';

export interface Sky {
  /** The unit vector to the sun. */
  readonly sun: Vec3;
  /** The game's clock. A settled picture is held until this or the sky changes. */
  readonly seconds: number;
  readonly weather: { readonly cloud: number };
  /** Shadows are finest around here, or else around the level's start. */
  readonly camera?: { readonly position: Vec3 };
}

/** The caller may go on changing its own. */
export const copyOfSky = ({ sun, seconds, weather, camera }: Sky): Sky => ({
  sun: sun.slice(),
  seconds,
  weather: { cloud: weather.cloud },
  camera: camera && { position: camera.position.slice() },
});
