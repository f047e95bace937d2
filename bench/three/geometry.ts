// The level as a few merged, indexed meshes. They are cut by neighbourhood, so that three.js can cull them and
// draw them front to back, and by effect: only the ground pays for water, and only the hall for haze. Texture and lightmap
// coordinates come from the product's own table of surfaces.

import { vec3 } from 'gl-matrix';
import { BufferGeometry, Float32BufferAttribute } from 'three';
import { MATERIALS } from '../../src/engine/materials/catalog.ts';
import { vector, type Vec3 } from '../../src/engine/math/vector.ts';
import { REALS } from '../../src/engine/render/constants.ts';
import { SURFACE_WORDS, type SurfaceTable } from '../../src/engine/view/surface-table.ts';
import { gapAt } from '../../src/engine/world/locate.ts';
import { DOME, ROUND } from '../../src/engine/world/shape.ts';
import { chartCoordinates, normalAt } from '../../src/engine/world/surface.ts';
import type { World } from '../../src/engine/world/world.ts';
import { capsOf, type Polygon } from './caps.ts';
import { wallsOf } from './walls.ts';

export interface Chunk {
  geometry: BufferGeometry;
  ground: boolean;
  inHall: boolean;
  /** The ids of the surfaces in it. */
  surfaces: Set<number>;
}

/** Metres a side of a neighbourhood. It is smaller where links draw it many times, and larger in a large level. */
const chunkSizeOf = ({ hasLinks, min, max }: World): number =>
  hasLinks ? 8 : Math.max(30, (max[0] - min[0]) / 16);
/** Metres from the oculus' axis to the back of the niches. */
const HALL = 28;
const ATTRIBUTES = { position: 3, normal: 3, coordinates: 4, paint: 4, layers: 4 };

type Vertex = Record<keyof typeof ATTRIBUTES, Iterable<number>>;

/** A ray that neither starts nor ends in the hall meets no haze. */
export const isInHall = ({ level: { oculus } }: World, point: Vec3): boolean =>
  !!oculus && Math.hypot(point[0] - oculus.at[0], point[1] - oculus.at[1]) < HALL;

function middleOf({ corners }: Polygon): Vec3 {
  const middle = vector();
  for (const corner of corners) vec3.scaleAndAdd(middle, middle, corner, 1 / corners.length);
  return middle;
}

/** By a vote of points within it, since a floor may run on under walls and roofs. */
function isUnderSky(polygon: Polygon, world: World): boolean {
  const { surface, corners } = polygon;
  const middle = middleOf(polygon);
  if (surface.face !== 'floor' || isInHall(world, middle)) return false;
  const points = corners.flatMap((corner) =>
    [0.1, 0.5].map((share) => vec3.lerp(vector(), corner, middle, share) as Vec3),
  );
  const gaps = points.map((point) => gapAt(world, point)).filter((gap) => gap?.floor === surface);
  return 2 * gaps.filter((gap) => gap!.ceiling.id === 0).length >= gaps.length;
}

function verticesOf(polygon: Polygon, { world, words, floats, offsets, materials }: SurfaceTable): Vertex[] {
  const { surface, corners } = polygon;
  const { shape, finish } = surface;
  const at = SURFACE_WORDS * surface.id;
  const [scaleU, scaleV, lightU, lightV] = floats.subarray(at + 8);
  const [offsetU, offsetV, lightX, lightY] = offsets.subarray(4 * surface.id);
  const [red, green, blue, glow] = [0, 8, 16, 24].map((bit) => (words[at + 15] >> bit) & 255);
  const paint = [red / 255, green / 255, blue / 255, glow / REALS.GLOW_UNIT].map((root) => root * root);
  const { grid } = MATERIALS[finish.material];
  const middle = middleOf(polygon);
  const fading = surface.fade && -1 / surface.fade;
  const layers = [materials.first[finish.material], ...grid, isUnderSky(polygon, world) ? 1 : fading];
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

/** Halves a convex polygon again and again. A fan would make slivers, which rasterise slowly. */
function trianglesOf(first: number, last: number): number[] {
  const middle = (first + last) >> 1;
  return last - first < 2
    ? []
    : [first, middle, last, ...trianglesOf(first, middle), ...trianglesOf(middle, last)];
}

function merge(polygons: Polygon[], table: SurfaceTable): BufferGeometry {
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  for (const polygon of polygons) {
    const first = vertices.length;
    vertices.push(...verticesOf(polygon, table));
    indices.push(...trianglesOf(first, vertices.length - 1));
  }
  const geometry = new BufferGeometry().setIndex(indices);
  for (const [name, size] of Object.entries(ATTRIBUTES)) {
    const values = vertices.flatMap((vertex) => [...vertex[name as keyof Vertex]]);
    geometry.setAttribute(name, new Float32BufferAttribute(values, size));
  }
  geometry.computeBoundingSphere();
  return geometry;
}

export function meshesOf(table: SurfaceTable): { chunks: Chunk[]; doors: Map<number, BufferGeometry> } {
  const { world } = table;
  const groups = new Map<string, Pick<Chunk, 'ground' | 'inHall'> & { polygons: Polygon[] }>();
  // Walls go first, as they hide the most.
  const all = [...wallsOf(world), ...capsOf(world)];
  for (const polygon of all.filter(({ surface }) => !surface.link)) {
    const middle = middleOf(polygon);
    const ground = polygon.surface.face === 'floor' && middle[2] < 1;
    const inHall = isInHall(world, middle);
    // The ground is too light to be worth cutting up.
    const place =
      ground && !world.hasLinks ? [] : [0, 1].map((axis) => Math.floor(middle[axis] / chunkSizeOf(world)));
    const key = [ground, inHall, ...place].join();
    if (!groups.has(key)) groups.set(key, { ground, inHall, polygons: [] });
    groups.get(key)!.polygons.push(polygon);
  }
  const chunks = [...groups.values()].map(({ polygons, ...traits }) => ({
    ...traits,
    geometry: merge(polygons, table),
    surfaces: new Set(polygons.map(({ surface }) => surface.id)),
  }));
  const linked = new Set(all.map(({ surface }) => surface).filter(({ link }) => link));
  const doors = [...linked].map(
    (door) =>
      [
        door.id,
        merge(
          all.filter(({ surface }) => surface === door),
          table,
        ),
      ] as const,
  );
  return { chunks, doors: new Map(doors) };
}
