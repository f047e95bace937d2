// Finds what lies under the pointer in the 3D view.

import { distance } from '../../../engine/math/polygon.ts';
import { clamp } from '../../../engine/math/vector.ts';
import { directionOfPixel, inspectPixel } from '../../../engine/render/inspect.ts';
import type { Frame } from '../../../engine/view/frame.ts';
import { solidOf } from '../../../engine/world/solid.ts';
import type { Surface } from '../../../engine/world/surface.ts';
import { Hit, trace } from '../../../engine/world/trace.ts';
import { isMarker, itemsOf, type Item } from '../model/items.ts';
import { samePath, type Path } from '../model/paths.ts';
import { markerIn } from './wireframe.ts';

/** Metres from a marker, across the view, within which a click picks it. */
const MARKER_REACH = 0.45;

const inspect = (frame: Frame, x: number, y: number): ReturnType<typeof inspectPixel> =>
  inspectPixel(frame, Math.floor(clamp(x, 0, frame.width - 1)), Math.floor(clamp(y, 0, frame.height - 1)));

/** The face that the pixel shows, or any glass before it. */
function nearestAt(frame: Frame, x: number, y: number): Surface {
  const { world, camera } = frame;
  if (!world.glass) return inspect(frame, x, y).surface;
  const hit = new Hit();
  trace(
    solidOf(world),
    camera.position,
    directionOfPixel(frame, Math.floor(x), Math.floor(y)),
    Infinity,
    hit,
  );
  return hit.surface;
}

/** The path of the paint that the pixel shows, whether or not the level gives one there. */
export function paintAtPixel(frame: Frame, x: number, y: number): Path | undefined {
  const { id, prism, face } = nearestAt(frame, x, y);
  if (id === 0 || prism.path[0] === 'links') return undefined;
  if (prism.path[0] === 'parts') return [...prism.path, face];
  return prism.index === 0 ? ['ground', 'paint'] : [...prism.path, 'paint'];
}

/** Any marker near the pixel that no wall hides, then any glass, and then the thing that the pixel shows. */
export function itemsAtPixel(frame: Frame, x: number, y: number): Item[] {
  const { surface, depth } = inspect(frame, x, y);
  const items = itemsOf(frame.resources.world.level);
  const markers = items.filter(isMarker).filter((item) => {
    const [across, down, away] = markerIn(frame, item);
    const reach = (MARKER_REACH * frame.camera.focal) / away;
    return away > 0 && away < depth + MARKER_REACH && distance([across, down], [x, y]) < reach;
  });
  // A door or a heliostat has no volume in the level, but its faces know their entry.
  const ownersOf = ({ prism: { index, path } }: Surface): Item[] =>
    items.filter((item) => (item.brush ? item.brush.prism.index === index : samePath(item.path, path)));
  return [...new Set([...markers, ...[nearestAt(frame, x, y), surface].flatMap(ownersOf)])];
}
