// What a pixel needs to know about a surface, in four texels of 32-bit words:
//
//   0  the shape's origin (3 floats), and its slope
//   1  its frame's x axis over its radius, and 1 / rise (3 floats); kind, side, layer, grid, gloss, density, fade
//   2  chart → texture and chart → lightmap scales (4 floats)
//   3  the lightmap's offset (2 floats); the texture's offset (2 × 12 bits) and relief (8); tint (3 × 8) and glow (8)

import type { Charts } from '../light/lighting.ts';
import { MATERIALS } from '../materials/catalog.ts';
import type { Material, MaterialSet } from '../materials/material.ts';
import { linearColour } from '../math/colour.ts';
import { atan2Degrees } from '../math/trig.ts';
import { clamp, fract, vector } from '../math/vector.ts';
import { ROW } from '../view/layout.ts';
import type { Scenery } from '../view/scenery.ts';
import { DOME, ROUND, toLocal, VAULT, WALL } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { INTEGERS, REALS } from './constants.ts';

export interface SurfaceTable {
  readonly words: Uint32Array;
  readonly floats: Float32Array;
  /** Whether any surface fades with distance. */
  readonly fades: boolean;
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
    if (!tiles) return [0, natural(axis)];
    const [start, length] = extent(surface, axis);
    return [start, tiles / length];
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
  const I = INTEGERS;
  const words = new Uint32Array(4 * ROW * Math.ceil((I.SURFACE_TEXELS * world.surfaces.length) / ROW));
  const floats = new Float32Array(words.buffer);
  for (const surface of world.surfaces) {
    const { id, shape, finish, metres, fade } = surface;
    const material = MATERIALS[finish.material];
    const { grid } = material;
    const axes = textureAxes(surface, material);
    const texels = [0, 1].map((i) => (Math.abs(axes[i][1]) * grid[i] * materials.layers.size) / metres[i]);
    const offsets = axes.map(([start, scale]) => Math.round(4096 * fract(-start * scale)) % 4096);
    // Like albedo, a tint is stored as its square root.
    const tint = linearColour(finish.tint).map((channel) => bits(255 * Math.sqrt(channel), 8));

    const at = 4 * I.SURFACE_TEXELS * id;
    floats.set([shape.x, shape.y, shape.z, shape.slope], at);
    floats.set([shape.cos / shape.radius, shape.sin / shape.radius, 1 / shape.rise], at + 4);
    words[at + 7] =
      shape.kind |
      (Number(surface.side < 0) << I.FACES_DOWN_BIT) |
      (materials.first[finish.material] << I.LAYER_BIT) |
      ((grid[0] - 1) << I.COLUMNS_BIT) |
      ((grid[1] - 1) << I.ROWS_BIT) |
      (bits(7 * material.gloss, 3) << I.GLOSS_BIT) |
      (bits((Math.log2(texels[0] * texels[1]) / 2 - REALS.LEAST_DENSITY) * REALS.DENSITY_STEPS, 8) <<
        I.DENSITY_BIT) |
      ((fade ? bits(Math.log2(fade) * REALS.FADE_STEPS, 7) : 127) << I.FADE_BIT);
    floats[at + 8] = axes[0][1];
    floats[at + 9] = axes[1][1];
    for (let i = 0; i < 4; i++)
      floats[at + 10 + i] = charts.mapping[4 * id + i] / (i & 1 ? charts.height : charts.width);
    words[at + 14] =
      offsets[0] |
      (offsets[1] << 12) |
      (bits(255 * Math.sqrt(material.relief < REALS.LEAST_RELIEF ? 0 : material.relief), 8) << 24);
    words[at + 15] =
      tint[0] |
      (tint[1] << 8) |
      (tint[2] << 16) |
      (bits(REALS.GLOW_UNIT * Math.sqrt(finish.glow ?? 0), 8) << 24);
  }
  return { words, floats, fades: world.surfaces.some(({ fade }) => fade > 0), world, materials, charts };
}

const tables = new WeakMap<World, SurfaceTable>();

/** The same object for as long as the world, its materials and its charts stay the same. */
export function surfaceTableOf({ world, materials, lighting: { charts } }: Scenery): SurfaceTable {
  let table = tables.get(world);
  if (table?.materials !== materials || table.charts !== charts)
    tables.set(world, (table = build(world, materials, charts)));
  return table;
}
