// Everything that a renderer needs to draw one picture. The viewer fills the same Frame again and again.

import { Camera } from './camera.ts';
import { BILLBOARD_TEXELS, MAX_BILLBOARDS, UNIFORMS, type Uniforms } from './layout.ts';
import type { Scenery } from './scenery.ts';
import { Spans } from './spans.ts';
import type { Views } from './views.ts';
import type { Visits } from './walk.ts';

export type Quality = 'fast' | 'full';

class Billboards {
  readonly texels = new Float32Array(4 * BILLBOARD_TEXELS * MAX_BILLBOARDS);
  count = 0;
  /** The first so many are seen in the floors, and belong to the reflection. */
  reflected = 0;
}

export class Frame {
  width = 0;
  height = 0;
  quality: Quality = 'fast';
  scenery!: Scenery;
  readonly camera = new Camera();
  readonly spans = new Spans();
  readonly billboards = new Billboards();
  /** The uniform block, and its vec4s by name. */
  readonly block = new Float32Array(4 * UNIFORMS.length);
  readonly uniforms = Object.fromEntries(
    UNIFORMS.map((name, i) => [name, this.block.subarray(4 * i, 4 * i + 4)]),
  ) as Uniforms;
  /** Whether anything is wet or rain is in the air. */
  wet = false;
  /** `overflows` counts columns with more spans than they can hold. */
  readonly stats = { nodes: 0, segs: 0, spans: 0, overflows: 0 };
  /** Filled only on request. */
  readonly visits: Visits = { nodes: [], segs: [] };

  constructor(readonly views: Views) {}
}
