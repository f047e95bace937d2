// A wing is everything behind one door of the Octagon. It is drawn with the Octagon's middle as its origin and
// its door due north, and then turned to its own bearing, links and all.

import { placement } from '../../../engine/math/transform.ts';
import type { Colour, Link, Pane, Part, Point3 } from '../../../engine/level/format.ts';
import type { Planet, Level } from '../format.ts';
import { placePoint } from '../../../engine/level/prisms.ts';

export interface Wing extends Pick<Level, 'links' | 'sigils' | 'orbs' | 'fountains' | 'captions'> {
  name: Planet | 'entrance';
  /** The colour of the lamps in its passage, by which it is known from the Octagon. */
  lamps: Colour;
  /** Where its passage ends, in metres from the middle. */
  threshold: number;
  parts: Part[];
}

/** A place, and the bearing that is "ahead" there. */
export interface Spot {
  at: Point3;
  turn: number;
}

export const spot = (x: number, y: number, turn = 0, z = 0): Spot => ({ at: [x, y, z], turn });

/** A point given from a spot: to its right, ahead of it and above it. */
export function from({ at, turn }: Spot, [x, y, z]: Point3): Point3 {
  return [...placePoint(placement(...at, turn), x, y), at[2] + z];
}

/** The pane that someone at the spot faces, `ahead` metres away. */
export function paneAt(place: Spot, ahead: number, half: number, sill = 0): Pane {
  const [left, right] = [-half, half].map((x) => from(place, [x, ahead, sill]));
  return { left: [left[0], left[1]], right: [right[0], right[1]], bottom: left[2] };
}

/** All but the parts, which a group can turn. A well must be a circle. */
export function turned(
  wing: Wing,
  bearing: number,
): Required<Omit<Wing, 'name' | 'lamps' | 'threshold' | 'parts'>> {
  const turn = placement(0, 0, 0, bearing);
  const point = ([x, y, z]: Point3): Point3 => [...placePoint(turn, x, y), z];
  const thing = <T extends { at: Point3 }>(each: T): T => ({ ...each, at: point(each.at) });
  const pane = ({ left, right, bottom }: Pane): Pane => ({
    left: placePoint(turn, ...left),
    right: placePoint(turn, ...right),
    bottom,
  });
  const link = (each: Link): Link => {
    if ('mirror' in each) return { ...each, mirror: pane(each.mirror) };
    if ('portal' in each) return { ...each, portal: [pane(each.portal[0]), pane(each.portal[1])] };
    const well = 'circle' in each.well ? { ...each.well, circle: point(each.well.circle) } : each.well;
    return { ...each, well, offset: point(each.offset) };
  };
  return {
    links: wing.links?.map(link) ?? [],
    sigils: wing.sigils?.map(thing) ?? [],
    orbs: wing.orbs?.map(thing) ?? [],
    fountains: wing.fountains?.map(point) ?? [],
    captions: wing.captions?.map(thing) ?? [],
  };
}
