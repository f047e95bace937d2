// Writes out a level's groups and repeats as one flat, ordered list of placed volumes.

import { compose, flips, identity, placement, type Transform } from '../math/transform.ts';
import type { Arc, Finish, Height, Level, Outline, Paint, Painted, Part, Point, Volume } from './format.ts';
import { outlineCorners, reversed, type Vertex } from './outline.ts';

export interface Prism {
  /** Later prisms override earlier ones. 0 is the ground. */
  readonly index: number;
  /** Where its volume or link is in the level's JSON. */
  readonly path: readonly (string | number)[];
  readonly fill: 'air' | 'solid';
  /** In the world, anticlockwise. */
  readonly points: readonly Point[];
  /** For the edge that leaves each point, its arc, if any. Arcs and heights are still in the volume's own frame. */
  readonly arcs: readonly (Arc | null)[];
  readonly bottom: Height;
  readonly top: Height | 'sky';
  /** From the volume's own frame to the world. */
  readonly placement: Transform;
  readonly wall: Finish;
  readonly floor: Finish;
  readonly ceiling: Finish;
  /** Metres at which its faces have dimmed to half, or 0 for no fade. */
  readonly fade: number;
  /** Set if the compiler has moved it to meet a neighbour. */
  readonly welded?: true;
  /** Set on the air that light meets in place of a solid of glass. */
  readonly isGlass?: true;
}

export const finishOf = (paint: Paint = 'plaster'): Finish =>
  typeof paint === 'string' ? { material: paint } : paint;

export function placePoint({ plan }: Transform, x: number, y: number): Point {
  return [plan[0] * x + plan[2] * y + plan[4], plan[1] * x + plan[3] * y + plan[5]];
}

export function makePrism(
  volume: Volume,
  index: number,
  path: Prism['path'],
  place = identity(),
  paints: Painted = volume,
  corners = outlineCorners(volume.outline),
): Prism {
  const ring = flips(place) ? reversed(corners) : corners;
  return {
    index,
    path,
    fill: volume.fill,
    points: ring.map(({ point }) => placePoint(place, point[0], point[1])),
    arcs: ring.map(({ arc }) => arc),
    bottom: volume.bottom,
    top: volume.top,
    placement: place,
    wall: finishOf(paints.wall),
    floor: finishOf(paints.floor ?? paints.wall),
    ceiling: finishOf(paints.ceiling ?? paints.wall),
    fade: paints.fade ?? 0,
  };
}

/** Where each copy of a part goes, in its parent's frame. */
export function placementsOf({ at = [0, 0], turn, mirror, repeat }: Part): Transform[] {
  const own = placement(at[0], at[1], at[2] ?? 0, turn, mirror);
  if (!repeat) return [own];
  const [x, y, z = 0] = repeat.step ?? [0, 0];
  return Array.from({ length: repeat.count }, (_, i) => {
    const copy = placement(x * i, y * i, z * i, (repeat.turn ?? 0) * i);
    return compose(copy, copy, own);
  });
}

/** The level's own volumes, numbered from 1. A caller whose outlines never change may keep what is `known` of them. */
export function prismsOf(level: Level, known = new WeakMap<Outline, Vertex[]>()): Prism[] {
  const prisms: Prism[] = [];
  const cornersOf = (outline: Outline): Vertex[] =>
    known.get(outline) ?? known.set(outline, outlineCorners(outline)).get(outline)!;
  const add = (parts: Part[], parentPath: Prism['path'], parent: Transform, defaults: Painted): void => {
    parts.forEach((part, i) => {
      const path = [...parentPath, 'parts', i];
      const {
        wall = defaults.wall,
        floor = defaults.floor,
        ceiling = defaults.ceiling,
        fade = defaults.fade,
      } = part;
      const painted = { wall, floor, ceiling, fade };
      for (const place of placementsOf(part)) {
        compose(place, parent, place);
        if ('parts' in part) add(part.parts, path, place, painted);
        else prisms.push(makePrism(part, prisms.length + 1, path, place, painted, cornersOf(part.outline)));
      }
    });
  };
  add(level.parts, [], identity(), {});
  return prisms;
}
