// Opens the windows that a view's walk starts with. An entrance is a trapezoid in which the parent view saw a link or a
// reflecting floor. Its rays start again just beyond that surface, in whatever gaps are there.

import { vector } from '../math/vector.ts';
import { gapIn } from '../world/locate.ts';
import type { Node } from '../world/world.ts';
import type { Cutter } from './cutter.ts';
import { MAX_DEPTH } from './layout.ts';
import { columnPast } from './lines.ts';
import type { Trapezoid } from './trapezoid.ts';

/** Metres beyond an entrance at which its rays take up again. */
const PAST_ENTRANCE = 1e-5;

const point = vector();

/** Returns the least depth at which any window starts. `pixel` is a pixel's width, as a tangent. */
export function openEntrances(cutter: Cutter, pixel: number): number {
  const { view, lines, fan, windows } = cutter;
  let area = 0;
  for (let entrance = view.entrances; entrance; entrance = entrance.next) {
    const middle = (entrance.first + entrance.end - 1) / 2;
    area +=
      ((entrance.end - entrance.first) / fan.focal) *
      (lines.at(entrance.top, middle) - lines.at(entrance.bottom, middle));
  }
  const isShut = area < pixel * pixel || view.depth > MAX_DEPTH;

  let nearest = 0;
  for (let entrance = view.entrances; entrance; entrance = view.entrances) {
    view.entrances = entrance.next;
    if (isShut) shut(cutter, entrance, entrance.first, entrance.end);
    else {
      const start = startOf(cutter, entrance);
      nearest = Math.max(nearest, lines.at(start, entrance.first), lines.at(start, entrance.end - 1));
      enter(cutter, entrance, start, cutter.tree.world.root, entrance.first, entrance.end);
    }
    windows.release(entrance);
  }
  windows.flush();
  return 1 / nearest;
}

/** The line of 1 / depth just past the entrance's nearest points. */
function startOf({ view, lines, fan }: Cutter, entrance: Trapezoid): number {
  const { face, shape } = view.entrance!;
  const steepest = lines.at(entrance.top, entrance.first) < 0 ? entrance.bottom : entrance.top;
  const line = face === 'wall' ? entrance.invDepth : steepest;
  const rise = Math.abs(shape.z - view.parent!.eye[2]);
  const scale = face === 'wall' ? 1 : (steepest === entrance.top ? 1 : -1) / rise;
  const along = scale * lines.at(line, fan.centre);
  const across = scale * lines.values[line + 1] * fan.focal;
  return lines.scaled(line, scale / (1 + PAST_ENTRANCE * Math.sqrt(along * along + across * across)));
}

/** Takes the line where the rays start down the tree, and opens a window in each sector that it crosses. */
function enter(
  cutter: Cutter,
  entrance: Trapezoid,
  start: number,
  node: Node,
  first: number,
  end: number,
): void {
  const { lines, fan, view } = cutter;
  while (!node.sector) {
    // How far in front of the splitter a ray starts, times its 1 / depth, is linear in the column.
    const eye = node.nx * fan.eyeX + node.ny * fan.eyeY - node.offset;
    const atZero = eye * lines.values[start] + node.nx * fan.x + node.ny * fan.y;
    const gradient = eye * lines.values[start + 1] + node.nx * fan.stepX + node.ny * fan.stepY;
    const inFront = atZero + gradient * first > 0;
    if (inFront !== atZero + gradient * (end - 1) > 0) {
      const split = columnPast(-atZero / gradient, first, end);
      enter(cutter, entrance, start, inFront ? node.back! : node.front!, split, end);
      end = split;
    }
    node = inFront ? node.front! : node.back!;
  }

  const column = (first + end) >> 1;
  const bottom = lines.at(entrance.bottom, column);
  const top = lines.at(entrance.top, column);
  const depth = 1 / lines.at(start, column);
  point[0] = fan.eyeX + (fan.x + fan.stepX * column) * depth;
  point[1] = fan.eyeY + (fan.y + fan.stepY * column) * depth;
  point[2] =
    fan.eyeZ + depth * (view.entrance!.face === 'wall' ? (bottom + top) / 2 : top < 0 ? bottom : top);
  const gap = gapIn(node.sector, point);
  view.cover(point, 0);
  if (gap) cutter.windows.add(first, end, entrance.bottom, entrance.top, start, gap.ceiling.id);
  else shut(cutter, entrance, first, end);
}

/** A link that cannot be looked through shows its own face. A floor has its span already. */
function shut(cutter: Cutter, entrance: Trapezoid, first: number, end: number): void {
  const { view } = cutter;
  if (!view.entrance!.link) return;
  cutter.view = view.parent!;
  cutter.close(first, end, entrance.bottom, entrance.top, entrance.invDepth, entrance.tag);
  cutter.view = view;
}
