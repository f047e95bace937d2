// Moves a door that is in a portal's mouth to just before it. Otherwise a ray would leave the portal inside the door,
// whose faces stop nothing from behind.

import type { Door, Link } from '../level/format.ts';
import { placePoint } from '../level/prisms.ts';
import { distance } from '../math/polygon.ts';
import { identity, invert } from '../math/transform.ts';
import { paneFrame } from './links.ts';
import { DOOR_DEPTH } from './movers.ts';

/** Metres from a portal to the middle of such a door. */
const CLEARANCE = DOOR_DEPTH / 2 + 0.02;

/** The door itself, if it is clear of every portal. */
export function clearOfPortals(door: Door, links: readonly Link[]): Door {
  const { pane, height } = door;
  const frame = paneFrame(pane);
  const toDoor = invert(identity(), frame);
  const half = distance(pane.left, pane.right) / 2;
  for (const link of links) {
    if (!('portal' in link)) continue;
    for (const mouth of link.portal) {
      const [[x0, y0], [x1, y1]] = [mouth.left, mouth.right].map((end) => placePoint(toDoor, ...end));
      const overlaps =
        Math.min(x0, x1) < half &&
        Math.max(x0, x1) > -half &&
        mouth.bottom < pane.bottom + height &&
        pane.bottom < mouth.bottom + link.height;
      if (!overlaps || Math.max(Math.abs(y0), Math.abs(y1)) >= CLEARANCE) continue;
      const y = x0 < x1 ? Math.min(y0, y1) - CLEARANCE : Math.max(y0, y1) + CLEARANCE;
      const [left, right] = [-half, half].map((x) => placePoint(frame, x, y));
      return { ...door, pane: { left, right, bottom: pane.bottom } };
    }
  }
  return door;
}
