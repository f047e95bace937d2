// What the shadows and the lighting follow. A Moment will do.

import type { Vec3 } from '../math/vector.ts';
import type { Movers } from '../world/movers.ts';

export interface Sky {
  /** The unit vector to the sun. */
  readonly sun: Vec3;
  /** The game's clock. A settled picture is held until this or the sky changes. */
  readonly seconds: number;
  readonly weather: { readonly cloud: number };
  /** Shadows are finest around here, or else around the level's start. */
  readonly camera?: { readonly position: Vec3 };
  readonly movers?: Movers | null;
}

/** The caller may go on changing its own. */
export const copyOfSky = ({ sun, seconds, weather, camera, movers }: Sky): Sky => ({
  sun: sun.slice(),
  seconds,
  weather: { cloud: weather.cloud },
  camera: camera && { position: camera.position.slice() },
  movers: movers && { facings: [...movers.facings], openings: [...movers.openings] },
});
