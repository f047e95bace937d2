// Closes the hairline gaps that rounded numbers leave between volumes, and between a link and its wall or floor.
// Left alone, each would be a solid sheet that parts two rooms, or a crack that lets the sun in.

import type { Level, Link, Outline, Pane, Point, Volume } from '../level/format.ts';
import { makePrism, type Prism } from '../level/prisms.ts';
import { placement } from '../math/transform.ts';
import { clearOfPortals } from './weld-doors.ts';
import { weldHeights } from './weld-heights.ts';
import { weldOutlines } from './weld-outlines.ts';

export interface Parts {
  readonly volumes: readonly Prism[];
  readonly links: Level['links'];
  /** The level's doors, if any of them has had to move. */
  readonly movedDoors?: Level['doors'];
}

const panesOf = (link: Link): Pane[] =>
  'portal' in link ? link.portal : 'mirror' in link ? [link.mirror] : [];

/** A well's two ends, each as a prism that is open to the sky, so that only its bottom is welded. */
function endsOf(link: Link): Prism[] {
  if (!('well' in link)) return [];
  const [x, y, z] = link.offset;
  const over = (outline: Outline, bottom: number): Volume => ({ fill: 'air', outline, bottom, top: 'sky' });
  return [
    makePrism(over(link.well, link.z), 0, []),
    makePrism(over(link.well, link.z + z), 0, [], placement(x, y, 0)),
  ];
}

export function weld({ links = [], doors = [], ground }: Level, given: readonly Prism[]): Parts {
  const rings = weldOutlines([
    ...given.map(({ points }) => points),
    ...links.flatMap(panesOf).map(({ left, right }): Point[] => [left, right]),
  ]);
  const joined = given.map((prism, i): Prism => {
    return rings[i] === prism.points ? prism : { ...prism, points: rings[i], welded: true };
  });
  const volumes = weldHeights([...joined, ...links.flatMap(endsOf)], ground?.z);

  const panes = rings.slice(given.length);
  const ends = volumes.splice(given.length);
  const nextPane = ({ bottom }: Pane): Pane => {
    const [left, right] = panes.shift()!;
    return { left, right, bottom };
  };
  const weldLink = (link: Link): Link => {
    if ('mirror' in link) return { ...link, mirror: nextPane(link.mirror) };
    if ('portal' in link) return { ...link, portal: [nextPane(link.portal[0]), nextPane(link.portal[1])] };
    const pair = ends.splice(0, 2);
    const [z, out] = pair.map(({ bottom }) => bottom);
    if (!pair.some(({ welded }) => welded) || typeof z !== 'number' || typeof out !== 'number') return link;
    return { ...link, z, offset: [link.offset[0], link.offset[1], out - z] };
  };
  const cleared = doors.map((door) => clearOfPortals(door, links));
  const movedDoors = cleared.some((door, i) => door !== doors[i]) ? cleared : undefined;
  return { volumes, links: links.map(weldLink), movedDoors };
}
