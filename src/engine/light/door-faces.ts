// The doorways of a level, as the broad faces of its doors when they are shut. A bake is made with them so.

import { vector, type Vec3 } from '../math/vector.ts';
import { moversAtRest, withMovers } from '../world/movers.ts';
import { toLocal } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';

/** The index of the door that a face belongs to, or -1. */
export const doorOf = ({ prism: { path } }: Surface): number => (path[0] === 'doors' ? Number(path[1]) : -1);

/** An edit that changes only a door may keep the tree, but never the list of prisms. */
const doorFaces = new WeakMap<World['prisms'], readonly Surface[]>();

/** The two broad faces of each door in turn, where they are when it is shut. */
function doorFacesOf(world: World): readonly Surface[] {
  const { moving, level } = world;
  if (!moving) return [];
  if (!doorFaces.has(world.prisms)) {
    const atRest = withMovers(world, moversAtRest(level)).surfaces.slice(moving.firstSurface);
    const faces = moving.movers.openings.flatMap((_, door) =>
      atRest
        .filter((surface) => doorOf(surface) === door)
        .sort((a, b) => b.width - a.width)
        .slice(0, 2),
    );
    doorFaces.set(world.prisms, faces);
  }
  return doorFaces.get(world.prisms)!;
}

const local = vector();

/** The index of the door that would hold this point if it were shut and `margin` metres larger all round, or -1. */
export function doorAround(world: World, point: Vec3, margin: number): number {
  const faces = doorFacesOf(world);
  const isBehind = ({ shape, width, height }: Surface): boolean => {
    toLocal(local, shape, point);
    return Math.min(local[0], width - local[0], local[1], local[2], height - local[2]) > -margin;
  };
  for (let i = 0; i < faces.length; i += 2) if (isBehind(faces[i]) && isBehind(faces[i + 1])) return i / 2;
  return -1;
}

/** One side of a doorway. */
export interface OpenFace {
  readonly face: Surface;
  readonly opposite: Surface;
  /** The share of its height, from the foot up, that is open. */
  readonly opening: number;
}

export const openFacesOf = (world: World): OpenFace[] =>
  doorFacesOf(world)
    .map((face, i, faces) => ({
      face,
      opposite: faces[i ^ 1],
      opening: world.moving!.movers.openings[i >> 1],
    }))
    .filter(({ opening }) => opening > 0);
