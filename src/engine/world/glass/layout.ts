// The faces of a level's glass are one list of texels, which crossings.ts and the shaders both search. First come the
// nodes of a box tree, one texel each:
//
//     the least and greatest x, y and z, in 16 bits each; then the next node, or for a leaf its face's first texel
//
// So a node is a leaf if its last word is past the nodes. A face is four texels:
//
//     0  its shape's origin (3 floats); its share of the tint (3 bytes) and the kind of shape
//     1  the x axis over the radius (2 floats); 1 / rise, a plane's slope or a wall's bend; a pane's thickness, or 0
//     2  its low edge and its high edge, each as a value at its left end and a gradient
//     3  its left and right ends; the share of sky in what it mirrors, from above (or a wall's +y) and from below
//
// Places are measured from `corner`.

import type { Vec3 } from '../../math/vector.ts';

export interface GlassTable {
  /** Whole rows of a data texture. */
  readonly words: Uint32Array;
  readonly floats: Float32Array;
  readonly nodes: number;
  /** The least corner of the boxes' grid, and metres to a step of it. */
  readonly corner: Vec3;
  readonly step: Vec3;
  /** False if all of it is clear, and so changes no light. */
  readonly isTinted: boolean;
}

/** A face within so many metres of either end of a ray lies against the stone there. It grows by a share of the distance. */
export const AGAINST_STONE = 0.001;
export const AGAINST_STONE_GROWTH = 1e-5;
