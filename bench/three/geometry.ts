// The level as a few merged, indexed meshes. They are cut by neighbourhood, so that three.js can cull them and
// draw them front to back, and floors are kept apart, since only they pay for water. Texture and lightmap
// coordinates come from the product's own table of surfaces.

import { vec3 } from 'gl-matrix';
import { BufferGeometry, Float32BufferAttribute } from 'three';
import { MATERIALS } from '../../src/materials/catalog.ts';
import { vector } from '../../src/math/vector.ts';
import { INTEGERS, REALS } from '../../src/render/constants.ts';
import type { SurfaceTable } from '../../src/render/surface-table.ts';
import { gapAt } from '../../src/world/locate.ts';
import { DOME, ROUND } from '../../src/world/shape.ts';
import { chartCoordinates, normalAt } from '../../src/world/surface.ts';
import { capsOf, type Polygon } from './caps.ts';
import { wallsOf } from './walls.ts';

export interface Chunk {
  geometry: BufferGeometry;
  floor: boolean;
}

/** Metres a side of a neighbourhood. */
const CHUNK = 24;
const ATTRIBUTES = { position: 3, normal: 3, coordinates: 4, paint: 4, layers: 4 };

type Vertex = Record<keyof typeof ATTRIBUTES, Iterable<number>>;

function middleOf({ corners }: Polygon): Float64Array {
  const middle = vector();
  for (const corner of corners) vec3.scaleAndAdd(middle, middle, corner, 1 / corners.length);
  return middle;
}

function verticesOf(polygon: Polygon, { world, words, floats, materials }: SurfaceTable): Vertex[] {
  const { surface, corners } = polygon;
  const { shape, finish } = surface;
  const at = 4 * INTEGERS.SURFACE_TEXELS * surface.id;
  const [scaleU, scaleV, lightU, lightV, lightX, lightY] = floats.subarray(at + 8);
  const [offsetU, offsetV] = [0, 12].map((bit) => ((words[at + 14] >> bit) & 4095) / 4096);
  const [red, green, blue, glow] = [0, 8, 16, 24].map((bit) => (words[at + 15] >> bit) & 255);
  const paint = [red / 255, green / 255, blue / 255, glow / REALS.GLOW_UNIT].map((root) => root * root);
  const { grid } = MATERIALS[finish.material];
  const middle = middleOf(polygon);
  const underSky = surface.face === 'floor' && gapAt(world, middle)?.ceiling.id === 0;
  const layers = [materials.first[finish.material], ...grid, Number(underSky)];
  const [turns] = chartCoordinates(vector(), surface, middle);

  return corners.map((position) => {
    const [along, b] = chartCoordinates(vector(), surface, position);
    // A corner on a round chart's seam belongs to its own polygon's side.
    const a = shape.kind === DOME || shape.kind === ROUND ? along - Math.round(along - turns) : along;
    const uv = [(a * scaleU + offsetU) * grid[0], (b * scaleV + offsetV) * grid[1]];
    const coordinates = [...uv, a * lightU + lightX, b * lightV + lightY];
    return { position, normal: normalAt(vector(), surface, position), coordinates, paint, layers };
  });
}

function merge(polygons: Polygon[], table: SurfaceTable): BufferGeometry {
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  for (const polygon of polygons) {
    const first = vertices.length;
    vertices.push(...verticesOf(polygon, table));
    for (let last = first + 2; last < vertices.length; last++) indices.push(first, last - 1, last);
  }
  const geometry = new BufferGeometry().setIndex(indices);
  for (const [name, size] of Object.entries(ATTRIBUTES)) {
    const values = vertices.flatMap((vertex) => [...vertex[name as keyof Vertex]]);
    geometry.setAttribute(name, new Float32BufferAttribute(values, size));
  }
  return geometry;
}

export function chunksOf(table: SurfaceTable): Chunk[] {
  const groups = new Map<string, Polygon[]>();
  // Walls go first, as they hide the most.
  for (const polygon of [...wallsOf(table.world), ...capsOf(table.world)]) {
    const [x, y, z] = middleOf(polygon);
    // Only the ground gets wet where it can be seen, and it is too light to be worth cutting up.
    const isGround = polygon.surface.face === 'floor' && z < 1;
    const key = isGround ? 'ground' : [x, y].map((value) => Math.floor(value / CHUNK)).join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(polygon);
  }
  return [...groups].map(([key, polygons]) => ({
    geometry: merge(polygons, table),
    floor: key === 'ground',
  }));
}
