// Packs the faces of a level's glass as layout.ts describes.

import { boxTreeOf } from '../../math/box-tree.ts';
import { linearColour } from '../../math/colour.ts';
import { vector } from '../../math/vector.ts';
import { PLANE, WALL } from '../shape.ts';
import type { GlassFace } from './faces.ts';
import type { GlassTable } from './layout.ts';

const FACE_TEXELS = 4;
/** Words in a row of a data texture. */
const ROW_WORDS = 4096;
const STEPS = 0xffff;
/** Metres round each box, for rounding. */
const MARGIN = 0.002;

export function tableOf(leaves: readonly GlassFace[]): GlassTable {
  const tree = boxTreeOf(leaves);
  const all = tree[0]?.box ?? [0, 0, 0, 0, 0, 0];
  const corner = vector().map((_, axis) => all[axis] - 2 * MARGIN);
  const step = corner.map((least, axis) => (all[3 + axis] + 2 * MARGIN - least) / STEPS);
  // An empty texel parts the nodes from the faces.
  let texel = tree.length + 1;
  const words = new Uint32Array(
    ROW_WORDS * Math.ceil((4 * (texel + FACE_TEXELS * leaves.length)) / ROW_WORDS),
  );
  const floats = new Float32Array(words.buffer);
  let isTinted = false;

  tree.forEach(({ box, item, next }, node) => {
    for (let axis = 0; axis < 3; axis++) {
      const least = Math.floor((box[axis] - MARGIN - corner[axis]) / step[axis]);
      words[4 * node + axis] =
        least | (Math.ceil((box[3 + axis] + MARGIN - corner[axis]) / step[axis]) << 16);
    }
    words[4 * node + 3] = item ? texel : next;
    if (!item) return;

    const { shape, left, right, bend, thickness, sky, volume } = item;
    const { kind, radius } = shape;
    const gradient = (i: number): number => (right[i] - left[i]) / (right[0] - left[0]);
    floats.set(
      [
        [shape.x - corner[0], shape.y - corner[1], shape.z - corner[2], 0],
        [
          shape.cos / radius,
          shape.sin / radius,
          kind === WALL ? bend : kind === PLANE ? shape.slope : 1 / shape.rise,
          thickness,
        ],
        [left[1], gradient(1), left[2], gradient(2)],
        [left[0], right[0], ...sky],
      ].flat(),
      4 * texel,
    );
    // Light is tinted half as it goes in, and half as it comes out.
    const [red, green, blue] = linearColour(volume.finish.tint).map((share) =>
      Math.round(255 * Math.sqrt(share)),
    );
    words[4 * texel + 3] = red | (green << 8) | (blue << 16) | (kind << 24);
    isTinted ||= Math.min(red, green, blue) < 255;
    texel += FACE_TEXELS;
  });
  return { words, floats, nodes: tree.length, corner, step, isTinted };
}
