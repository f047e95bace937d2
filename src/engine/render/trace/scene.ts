// What the path tracer is given: a frame without its spans, its lightmap or its shadow map. It is plain data, so
// that it can be sent to a worker.

import type { MaterialSet } from '../../materials/material.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { Frame } from '../../view/frame.ts';
import { SURFACE_WORDS, surfaceTableOf } from '../../view/surface-table.ts';
import type { Uniforms } from '../../view/uniforms.ts';
import type { World } from '../../world/world.ts';

export interface TraceScene {
  readonly world: World;
  readonly materials: MaterialSet;
  /** For each surface: the scales, then the offsets, from its chart's coordinates to its texture's. */
  readonly mappings: Float64Array;
  readonly width: number;
  readonly height: number;
  /** The camera, the sun, the sky and the water, with positions measured from `origin`. */
  readonly u: Uniforms;
  readonly origin: Vec3;
}

/** It stays good when the frame is filled again. */
export function traceSceneOf({ resources, width, height, uniforms, origin }: Frame): TraceScene {
  const { world, materials } = resources;
  const { floats, offsets } = surfaceTableOf(resources);
  const mappings = offsets.map((_, at) =>
    at % 4 < 2 ? floats[SURFACE_WORDS * (at >> 2) + 8 + (at % 4)] : offsets[at - 2],
  );
  return { world, materials, mappings, width, height, u: structuredClone(uniforms), origin: origin.slice() };
}
