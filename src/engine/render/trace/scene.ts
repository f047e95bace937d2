// What the path tracer is given: a frame without its spans or its shadow map. It is plain data, so
// that it can be sent to a worker.

import type { Charts } from '../../light/lighting.ts';
import type { MaterialSet } from '../../materials/material.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { Frame } from '../../view/frame.ts';
import { SURFACE_WORDS, surfaceTableOf } from '../../view/surface-table.ts';
import type { Uniforms } from '../../view/uniforms.ts';
import type { World } from '../../world/world.ts';

/** How a finished frame departs from linear light: by the ratio of two lightmaps, and in its sun and sky. */
export interface LocalExposure {
  readonly charts: Charts;
  readonly shown: Uint32Array;
  readonly linear: Uint32Array;
  readonly u: Uniforms;
}

export interface TraceScene {
  /** With its movers where the moment has them. */
  readonly world: World;
  readonly materials: MaterialSet;
  /** For each surface: the scales, then the offsets, from its chart's coordinates to its texture's. */
  readonly mappings: Float64Array;
  readonly width: number;
  readonly height: number;
  /** The camera, the sun, the sky and the water, with positions measured from `origin`. */
  readonly u: Uniforms;
  readonly skylights: Frame['skylights'];
  readonly origin: Vec3;
  /** It applies to what the eye sees, never to a bounce. */
  readonly local?: LocalExposure;
}

/** From a linear frame, and for a finished picture the finished frame too. It stays good when they are filled again. */
export function traceSceneOf(
  { resources, world, width, height, uniforms, skylights, origin }: Frame,
  finished?: Frame,
): TraceScene {
  const { materials } = resources;
  const { floats, offsets } = surfaceTableOf(resources);
  const mappings = offsets.map((_, at) =>
    at % 4 < 2 ? floats[SURFACE_WORDS * (at >> 2) + 8 + (at % 4)] : offsets[at - 2],
  );
  const local = finished && {
    charts: resources.lighting.charts,
    shown: finished.resources.lighting.lightmap.slice(),
    linear: resources.lighting.lightmap.slice(),
    u: structuredClone(finished.uniforms),
  };
  return {
    local,
    world,
    materials,
    mappings,
    width,
    height,
    u: structuredClone(uniforms),
    skylights,
    origin: origin.slice(),
  };
}
