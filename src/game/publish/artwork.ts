// What is drawn and packed for a published level once it is baked. It takes seconds, so a page does it in a worker.

import encodeJpeg from 'jpeg-js/lib/encoder.js';
import type { Picture } from '../../engine/image/picture.ts';
import { writePng } from '../../engine/image/png.ts';
import { resample, toBytes } from '../../engine/image/resample.ts';
import type { Bake } from '../../engine/light/atlas.ts';
import { writeBake } from '../../engine/light/bake-file.ts';
import { renderOnCpu } from '../../engine/render/cpu/renderer.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import type { World } from '../levels/format.ts';
import { gatherProps } from '../props/all.ts';
import type { State } from '../rules/state.ts';
import { stillOptions } from '../stills/studio.ts';
import { Viewer } from '../viewer.ts';
import { previewOf } from './preview.ts';

export interface Artwork {
  /** Files that the page loads. */
  bake: Uint8Array;
  preview: Uint8Array;
  /** A JPEG, for a link to the site. */
  picture: Uint8Array;
  /** PNGs of the picture's middle, by their sides in pixels. */
  icons: Record<192 | 512, Uint8Array>;
}

/** Degrees from top to bottom. The game's own 70 would stretch the sides of so wide a picture. */
const FOV = 60;
const JPEG_QUALITY = 88;

/** The largest square in the middle of a picture. */
function middleOf({ width, height, data: whole }: Picture): Picture {
  const side = Math.min(width, height);
  const data = new Uint8Array(4 * side * side);
  for (let row = 0; row < side; row++) {
    const from = 4 * ((((height - side) >> 1) + row) * width + ((width - side) >> 1));
    data.set(whole.subarray(from, from + 4 * side), 4 * side * row);
  }
  return { width: side, height: side, data };
}

/** `resources` are lit for `state`. `size` is the picture's, as `1200x630`. */
export function makeArtwork(resources: RenderResources, bake: Bake, state: State, size: string): Artwork {
  const shot = stillOptions(state, { size, fov: FOV });
  const picture = renderOnCpu(new Viewer(gatherProps).look(resources, state, shot));
  const icon = (side: number): Uint8Array => writePng(toBytes(resample(middleOf(picture), side, side)));
  return {
    bake: writeBake(bake),
    preview: previewOf(resources.world as World, bake, resources.materials),
    picture: encodeJpeg(picture, JPEG_QUALITY).data,
    icons: { 192: icon(192), 512: icon(512) },
  };
}
