// The things that move, as a list of billboards in the world. A game fills it once a frame, and projector.ts
// projects it into every view.

import { vector, type Vec3 } from '../math/vector.ts';

/** A sprite on the parallelogram centre ± a ± b, with its right along a and its top along b. */
export const CARD = 0;
/** A sprite, kept upright, that fills the outline of the ellipsoid with semi-axes a, b and c. */
export const BALL = 1;
/** A polished sphere of radius |a|. Its `sprite` is the index of its probe and its colour is its tint. */
export const ORB = 2;
/** A card that darkens only the sun patch. Put it where the shadow lands. */
export const SHADOW = 3;
/** Only in a frame: an orb that has been given a cube map. */
export const CUBE_ORB = 4;

export class Billboard {
  form = CARD;
  sprite = 0;
  readonly centre: Vec3 = vector();
  readonly a: Vec3 = vector();
  readonly b: Vec3 = vector();
  readonly c: Vec3 = vector();
  /** Linear radiance, which the sprite's colour multiplies. */
  readonly colour: Vec3 = vector();
  /** Billboards under a pixel wide are drawn wider and fainter. */
  opacity = 1;
  /** Metres to bring it forward in the sort and the depth test, for what lies on a floor or over another billboard. */
  bias = 0;
  /**
   * For a card that lies on a wall: the metres from its centre within which the wall does not cut it, however slanting
   * the view. Such a card has only a front, which is to the side of a × b.
   */
  plaque = 0;
  /** Faint specks, such as rain, go over the rest unsorted, and only in the eye's own view and the next. */
  speck = false;
  /** The player's own figure, which the eye sees only through links. */
  self = false;
}

export class Billboards {
  /** The first `count` are this moment's. */
  readonly list: Billboard[] = [];
  count = 0;

  /** The next billboard, with its opacity and flags reset, for the caller to fill in. */
  add(form: number, sprite: number): Billboard {
    const billboard = (this.list[this.count++] ??= new Billboard());
    billboard.form = form;
    billboard.sprite = sprite;
    billboard.opacity = 1;
    billboard.bias = billboard.plaque = 0;
    billboard.speck = billboard.self = false;
    return billboard;
  }
}
