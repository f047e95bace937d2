// What a pixel needs to know about each surface, as far as that is the same from every eye: the first four texels of
// its faces. See layout.ts.

import type { Charts } from '../light/lighting.ts';
import { materialOf } from '../materials/catalog.ts';
import type { Material, MaterialSet } from '../materials/material.ts';
import { linearColour } from '../math/colour.ts';
import { atan2Degrees } from '../math/trig.ts';
import { clamp, fract, vector } from '../math/vector.ts';
import { DOME, PLANE, ROUND, toLocal, VAULT, WALL } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { FACE_BITS, FACE_UNITS } from './layout.ts';
import type { RenderResources } from './render-resources.ts';

export const SURFACE_WORDS = 16;
/** Metres of relief below which a material is drawn flat. */
export const LEAST_RELIEF = 0.025;

export interface SurfaceTable {
  readonly words: Uint32Array;
  readonly floats: Float32Array;
  /** For each surface, the texture's and the lightmap's coordinates at its shape's origin. */
  readonly offsets: Float64Array;
  readonly world: World;
  readonly materials: MaterialSet;
  readonly charts: Charts;
}

/** Along one chart coordinate c, the texture's coordinate in repeats is (c − start) × scale. */
type Axis = [start: number, scale: number];

/** The range of an outline along one axis of a shape's frame. */
function extent({ prism, shape }: Surface, axis: number): [start: number, length: number] {
  const values = prism.points.map(([x, y]) => toLocal(vector(), shape, vector(x, y))[axis]);
  const start = values.reduce((a, b) => Math.min(a, b));
  return [start, values.reduce((a, b) => Math.max(a, b)) - start];
}

function textureAxes(surface: Surface, material: Material): [Axis, Axis] {
  const { shape, finish, metres, side, width, height } = surface;
  const size = finish.size ?? material.size;
  const [across, up] = finish.tiles ?? [0, 0];
  const natural = (axis: number): number => metres[axis] / size[axis];
  const overOutline = (axis: number, tiles: number): Axis => {
    // Seen from below, the plan is mirrored. That does no harm to stone, but an image may have writing on it.
    const way = material.image && axis === 0 ? side : 1;
    if (!tiles) return [0, way * natural(axis)];
    const [start, length] = extent(surface, axis);
    return way < 0 ? [start + length, -tiles / length] : [start, tiles / length];
  };
  const wholeRepeats = Math.max(1, Math.round(natural(0)));
  const upWall: Axis = [0, up && height > 0 ? up / height : natural(1)];

  switch (shape.kind) {
    case WALL:
      return [[0, across ? across / width : natural(0)], upWall];
    case ROUND:
      return [
        [(-side * width) / 2, side * (across ? across / width : surface.wraps ? wholeRepeats : natural(0))],
        upWall,
      ];
    case DOME: {
      const { plan } = surface.prism.placement;
      const north = (atan2Degrees(plan[3], plan[2]) - atan2Degrees(shape.sin, shape.cos)) / 360;
      return [
        [north, side * (across || wholeRepeats)],
        [0, up || natural(1)],
      ];
    }
    case VAULT:
      return [overOutline(0, across), [-0.25, up ? 2 * up : natural(1)]];
    default:
      return [overOutline(0, across), overOutline(1, up)];
  }
}

const bits = (value: number, count: number): number => clamp(Math.round(value), 0, 2 ** count - 1);

function build(world: World, materials: MaterialSet, charts: Charts): SurfaceTable {
  const {
    FACES_DOWN_BIT,
    IS_SKY_BIT,
    ROUGHNESS_BIT,
    COLUMNS_BIT,
    ROWS_BIT,
    GLOSS_BIT,
    DENSITY_BIT,
    FADE_BIT,
  } = FACE_BITS;
  const { DENSITY_STEPS, LEAST_DENSITY, FADE_STEPS, GLOW_UNIT } = FACE_UNITS;
  const words = new Uint32Array(SURFACE_WORDS * world.surfaces.length);
  const floats = new Float32Array(words.buffer);
  const offsets = new Float64Array(4 * world.surfaces.length);
  for (const surface of world.surfaces) {
    const { id, shape, finish, metres, fade } = surface;
    const material = materialOf(world, finish.material);
    const { grid, size } = material;
    const axes = textureAxes(surface, material);
    const texels = [0, 1].map((i) => (Math.abs(axes[i][1]) * grid[i] * materials.layers.size) / metres[i]);
    // A material that is laid smaller than life is shallower in proportion.
    const scale = Math.sqrt(
      Math.abs((metres[0] * metres[1]) / (axes[0][1] * axes[1][1] * size[0] * size[1])),
    );
    const relief = material.relief * Math.min(1, scale);
    // Like albedo, a tint is stored as its square root.
    const tint = linearColour(finish.tint).map((channel) => bits(255 * Math.sqrt(channel), 8));
    const glow = bits(GLOW_UNIT * Math.sqrt(finish.glow ?? 0), 8);

    const at = SURFACE_WORDS * id;
    const depth = bits(255 * Math.sqrt(relief < LEAST_RELIEF ? 0 : relief), 8);
    words[at + 3] = depth | (materials.first[material.id] << 8);
    floats.set(
      [
        shape.cos / shape.radius,
        shape.sin / shape.radius,
        shape.kind === PLANE ? shape.slope : 1 / shape.rise,
      ],
      at + 4,
    );
    words[at + 7] =
      shape.kind |
      (Number(id === 0) << IS_SKY_BIT) |
      (Number(surface.side < 0) << FACES_DOWN_BIT) |
      (bits(31 * material.roughness, 5) << ROUGHNESS_BIT) |
      ((grid[0] - 1) << COLUMNS_BIT) |
      ((grid[1] - 1) << ROWS_BIT) |
      (bits(7 * material.gloss, 3) << GLOSS_BIT) |
      (bits((Math.log2(texels[0] * texels[1]) / 2 - LEAST_DENSITY) * DENSITY_STEPS, 8) << DENSITY_BIT) |
      ((fade ? bits(Math.log2(fade) * FADE_STEPS, 7) : 127) << FADE_BIT);
    for (const [i, size] of [charts.width, charts.height].entries()) {
      floats[at + 8 + i] = axes[i][1];
      floats[at + 10 + i] = charts.mapping[4 * id + i] / size;
      offsets[4 * id + i] = fract(-axes[i][0] * floats[at + 8 + i]);
      offsets[4 * id + 2 + i] = charts.mapping[4 * id + 2 + i] / size;
    }
    words[at + 15] = tint[0] | (tint[1] << 8) | (tint[2] << 16) | (glow << 24);
  }
  return { words, floats, offsets, world, materials, charts };
}

const tables = new WeakMap<World, SurfaceTable>();

/** The same object for as long as the world, its materials and its charts stay the same. */
export function surfaceTableOf({ world, materials, lighting: { charts } }: RenderResources): SurfaceTable {
  let table = tables.get(world);
  if (table?.materials !== materials || table.charts !== charts)
    tables.set(world, (table = build(world, materials, charts)));
  return table;
}
