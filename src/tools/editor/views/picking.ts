// Finds the items under a click in the 3D view.

import { distance } from '../../../engine/math/polygon.ts';
import { clamp } from '../../../engine/math/vector.ts';
import { inspectPixel } from '../../../engine/render/inspect.ts';
import type { Frame } from '../../../engine/view/frame.ts';
import { isMarker, itemsOf, type Item } from '../model/items.ts';
import { samePath } from '../model/paths.ts';
import { markerIn } from './wireframe.ts';

/** Metres from a marker, across the view, within which a click picks it. */
const MARKER_REACH = 0.45;

/** Any marker near the pixel that no wall hides, and then the thing that the pixel shows. */
export function itemsAtPixel(frame: Frame, x: number, y: number): Item[] {
  const [column, row] = [clamp(x, 0, frame.width - 1), clamp(y, 0, frame.height - 1)].map(Math.floor);
  const { surface, depth } = inspectPixel(frame, column, row);
  const items = itemsOf(frame.resources.world.level);
  const markers = items.filter(isMarker).filter((item) => {
    const [across, down, away] = markerIn(frame, item);
    const reach = (MARKER_REACH * frame.camera.focal) / away;
    return away > 0 && away < depth + MARKER_REACH && distance([across, down], [x, y]) < reach;
  });
  const { index, path } = surface.prism;
  // A door or a heliostat has no volume in the level, but its faces know their entry.
  const isShown = (item: Item): boolean =>
    item.brush ? item.brush.prism.index === index : samePath(item.path, path) && !markers.includes(item);
  return [...markers, ...items.filter(isShown)];
}
