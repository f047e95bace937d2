// A room is one planet's puzzle with its architecture. It is drawn about its own middle with the compass unchanged,
// since it needs the sun, and is then moved to its place. The way always leads west: in by the east wall, out by the west.

import type { Link, Pane, Part, Point, Point3 } from '../../../engine/level/format.ts';
import type { Level, Planet } from '../format.ts';
import type { Spot } from '../hypogeum/wing.ts';

type Mechanism = 'links' | 'shafts' | 'heliostats' | 'doors' | 'receivers' | 'gnomons';
type Marker = 'hints' | 'sigils' | 'captions' | 'fountains' | 'jets';

export interface Room extends Pick<Level, Mechanism | Marker> {
  name: Planet | 'court';
  /** The masonry that it is carved from. Every room's is laid before any is carved. */
  shell: Part[];
  parts: Part[];
}

export interface Hall extends Room {
  /** Its doorways, as someone inside faces them. */
  entry: Spot;
  exit: Spot;
}

export function moved(room: Hall, by: Point3): Hall {
  const flat = ([x, y]: Point): Point => [x + by[0], y + by[1]];
  const point = ([x, y, z]: Point3): Point3 => [...flat([x, y]), z + by[2]];
  const thing = <T extends { at: Point3 }>(each: T): T => ({ ...each, at: point(each.at) });
  const pane = ({ left, right, bottom }: Pane): Pane => ({
    left: flat(left),
    right: flat(right),
    bottom: bottom + by[2],
  });
  const sheet = <T extends { pane: Pane }>(each: T): T => ({ ...each, pane: pane(each.pane) });
  const link = (each: Link): Link => {
    if ('portal' in each) return { ...each, portal: [pane(each.portal[0]), pane(each.portal[1])] };
    if (!('well' in each && 'circle' in each.well))
      throw new Error('A link must be a portal or a round well.');
    const [x, y, radius] = each.well.circle;
    return { ...each, well: { ...each.well, circle: [...flat([x, y]), radius] }, z: each.z + by[2] };
  };
  return {
    name: room.name,
    entry: thing(room.entry),
    exit: thing(room.exit),
    shell: [{ name: `${room.name} shell`, at: by, parts: room.shell }],
    parts: [{ name: room.name, at: by, parts: room.parts }],
    links: room.links?.map(link),
    shafts: room.shafts?.map(sheet),
    heliostats: room.heliostats?.map(thing),
    doors: room.doors?.map(sheet),
    receivers: room.receivers?.map(thing),
    gnomons: room.gnomons?.map(thing),
    hints: room.hints?.map(thing),
    sigils: room.sigils?.map(thing),
    captions: room.captions?.map(thing),
    fountains: room.fountains?.map(point),
    jets: room.jets?.map((jet) => ({ ...thing(jet), z: jet.z + by[2] })),
  };
}
