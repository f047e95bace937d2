// Everything that a renderer needs to draw one picture. FrameBuilder refills the same Frame each time.

import { vector, type Vec3 } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import type { Beam } from './beam-box.ts';
import { Camera } from './camera.ts';
import type { RenderResources } from './render-resources.ts';
import type { Quality } from './quality.ts';
import { Faces } from './faces.ts';
import { Runs } from './runs.ts';
import { Texels } from './texels.ts';
import { Uniforms } from './uniforms.ts';
import type { Views } from './views.ts';
import type { Visits } from './walk.ts';

export type { Quality };

/** The view from the centre of a polished ball: see cube-maps.ts. */
export interface CubeMap {
  readonly probe: number;
  /** Texels a side. */
  readonly size: number;
  /** Builds the six frames. Each is good until the next. */
  faces(): Iterable<Frame>;
}

export const NO_CUBE_MAPS: readonly CubeMap[] = [];

export class Frame {
  width = 0;
  height = 0;
  quality: Quality = 'fast';
  resources!: RenderResources;
  /** The resources' world, with its movers where they are at this moment. */
  world!: World;
  readonly camera = new Camera();
  /** A point near the eye. The shaders' positions are measured from it, since they have only 32 bits. */
  readonly origin: Vec3 = vector();
  readonly uniforms = new Uniforms();
  /** See layout.ts. */
  readonly texels = new Texels();
  /** The same array for as long as their shadow maps are. */
  beams: readonly Beam[] = [];
  readonly faces = new Faces();
  readonly runs = new Runs();
  /** The first `reflected` are seen in the floors, and belong to the second layer. */
  readonly billboards = { count: 0, reflected: 0 };
  /** The same array for as long as they need not be drawn again. */
  cubeMaps = NO_CUBE_MAPS;
  /** Whether any floor reflects, so that the second layer is there. */
  reflects = false;
  /** Whether anything is wet or rain is in the air. */
  wet = false;
  /** Two texels for each skylight, while it rains or is wet: its middle and radius, and its puddle's middle and spread. */
  skylights: number[][] = [];
  readonly stats = { nodes: 0, segs: 0, spans: 0, runs: 0 };
  /** Filled only on request. */
  readonly visits: Visits = { nodes: [], segs: [] };

  constructor(readonly views: Views) {}
}
