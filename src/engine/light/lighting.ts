// The light of one moment, as the renderers read it. A white matt face square to the full sun has radiance 1.

import type { Vec3 } from '../math/vector.ts';

/** Where each surface lies in the lightmap. */
export interface Charts {
  readonly width: number;
  readonly height: number;
  /**
   * Four numbers a surface: texel x = a × [0] + [2] and texel y = b × [1] + [3], for chart coordinates (a, b).
   * Texel centres are at halves.
   */
  readonly mapping: Float32Array;
}

/** Light is stored as the cube root of its share of this, which spends the bits where the eye needs them. */
export const LIGHT_RANGE = 4;

/** Texels a side in a probe. */
export const PROBE_SIZE = 64;

export interface Lighting {
  readonly charts: Charts;
  /** The radiance of a white face, without direct sun or glow. RGB10_A2, red lowest, in LIGHT_RANGE's encoding. */
  readonly lightmap: Uint32Array;
  /** In a still that asks for it: the same light as it was traced, without local exposure or any other adjustment. */
  readonly linearLightmap?: Uint32Array;
  /**
   * The radiance around each of `world.probes`, in the same encoding, stacked into one texture
   * PROBE_SIZE wide. Each is an octahedral map with straight up at its centre, +x to the right and +y in later rows.
   */
  readonly probes: Uint32Array;
  /** The irradiance grid, for billboards: see `ambientAt`. */
  readonly ambient: AmbientGrid;
}

export interface AmbientGrid {
  readonly origin: Vec3;
  /** Metres between samples. */
  readonly spacing: number;
  readonly counts: readonly [x: number, y: number, z: number];
  /** Linear RGB, x fastest. */
  readonly samples: Float32Array;
}
