// Where the benchmark stands in the Hypogeum. Each place is given within its wing, whose door is due north.

import type { Pose } from '../src/level/format.ts';
import { bearingOf } from '../src/level/hypogeum/index.ts';
import { from, spot, type Wing } from '../src/level/hypogeum/wing.ts';

function view(name: string, wing: Wing['name'], [x, y, heading, pitch]: Pose): { name: string; pose: Pose } {
  const [east, north] = from(spot(0, 0, bearingOf(wing)), [x, y, 0]);
  return { name, pose: [east, north, (bearingOf(wing) + heading) % 360, pitch] };
}

export const PLAIN_ROOM = view('plain room', 'mercury', [0, 17.5, 0, 0]);
export const HALL_OF_MIRRORS = view('hall of mirrors', 'luna', [0, 23, 85, 0]);
export const BACK_TO_PORTAL = view('back to a portal', 'venus', [0, 18, 130, 0]);

export const HYPOGEUM_VIEWS = [
  view('octagon', 'entrance', [0, 8, 180, 9]),
  PLAIN_ROOM,
  HALL_OF_MIRRORS,
  view('portal', 'venus', [0, 18, 310, 0]),
];
