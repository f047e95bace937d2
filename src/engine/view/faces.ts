// Finds the faces that a frame's spans lie on, and packs them as layout.ts describes.

import { fract, vector, type Vec3 } from '../math/vector.ts';
import { PLANE, toLocal, WALL, type Shape } from '../world/shape.ts';
import type { Beam } from './beam-box.ts';
import type { Cutter } from './cutter.ts';
import { FACE_TEXELS, REFLECTED, SURFACE_MASK, UNDER_SKY } from './layout.ts';
import type { RenderResources } from './render-resources.ts';
import { SURFACE_WORDS, surfaceTableOf, type SurfaceTable } from './surface-table.ts';
import type { Texels } from './texels.ts';

const start = vector();

export class Faces {
  count = 0;
  /** Whether any is a floor with a reflection. A sliver of one may reflect no span, and still needs the layer. */
  reflects = false;
  /** For each face: its tag, with where the sun reaches; its view; and a bit for each beam that lands on it. */
  readonly tags: number[] = [];
  readonly views: number[] = [];
  readonly beams: number[] = [];
  /** For each of the walk's spans: its face. */
  readonly ofSpan: number[] = [];
  /** For each surface, with and without each of the two flags that the walk gives it: its latest face. */
  private latest = new Int32Array(0);

  pack(
    texels: Texels,
    { spans, spanCount, views, tree }: Cutter,
    resources: RenderResources,
    beams: readonly Beam[],
  ): void {
    const { shadow, nextShadow, world } = resources;
    const table = surfaceTableOf(resources);
    if (this.latest.length < 4 * world.surfaces.length)
      this.latest = new Int32Array(4 * world.surfaces.length);
    const { tags, latest } = this;
    this.count = 0;
    this.reflects = false;
    for (let index = 0; index < spanCount; index++) {
      const { tag, view } = spans[index];
      const id = tag & SURFACE_MASK;
      const key = 4 * id + (tag & UNDER_SKY ? 1 : 0) + (tag & REFLECTED ? 2 : 0);
      let face = latest[key];
      if (
        face >= this.count ||
        (tags[face] & (SURFACE_MASK | UNDER_SKY | REFLECTED)) !== tag ||
        this.views[face] !== view
      ) {
        face = latest[key] = this.count++;
        // The editor's newest surfaces may be in no shadow map yet.
        tags[face] = id < shadow.reach.length ? tag | shadow.reach[id] | nextShadow.reach[id] : tag;
        this.views[face] = view;
        this.reflects ||= (tag & REFLECTED) !== 0;
        write(texels, table, tree.world.surfaces[id].shape, tags[face], view, views.list[view].eye);
        texels.words[4 * texels.count - 2] = this.beams[face] = beams.length > 0 ? beamsOn(id, beams) : 0;
      }
      this.ofSpan[index] = face;
    }
  }
}

const beamsOn = (id: number, beams: readonly Beam[]): number =>
  beams.reduce((mask, { lands }, i) => (lands.has(id) ? mask | (1 << i) : mask), 0);

function write(
  texels: Texels,
  table: SurfaceTable,
  shape: Shape,
  tag: number,
  view: number,
  eye: Vec3,
): void {
  const at = texels.reserve(FACE_TEXELS);
  const { floats, words } = texels;
  const id = tag & SURFACE_MASK;
  for (let i = 3; i < SURFACE_WORDS; i++) words[at + i] = table.words[SURFACE_WORDS * id + i];
  words[at + 3] |= tag & ~SURFACE_MASK;
  words[at + 16] = id;
  words[at + 17] = view;

  toLocal(start, shape, eye);
  // The chart coordinates that a flat shape's origin moves to.
  let a = 0;
  let b = 0;
  if (shape.kind === WALL) {
    a = start[0];
    b = start[2];
    start[0] = start[2] = 0;
    // A panel may have turned since the table was made.
    floats[at + 4] = shape.cos;
    floats[at + 5] = shape.sin;
  } else if (shape.kind === PLANE) {
    a = start[0];
    b = start[1];
    start[2] -= shape.slope * b;
    start[0] = start[1] = 0;
  }
  for (let axis = 0; axis < 3; axis++) floats[at + axis] = start[axis];
  const { offsets } = table;
  const u = Math.round(0x10000 * fract(offsets[4 * id] + a * floats[at + 8]));
  const v = Math.round(0x10000 * fract(offsets[4 * id + 1] + b * floats[at + 9]));
  floats[at + 12] = offsets[4 * id + 2] + a * floats[at + 10];
  floats[at + 13] = offsets[4 * id + 3] + b * floats[at + 11];
  words[at + 14] = (u & 0xffff) | (v << 16);
}
