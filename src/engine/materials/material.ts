// What a material is, apart from its pixels, and the texture arrays that hold those.

/** A gloss above this is open water's. */
export const WATER_GLOSS = 0.95;

export interface Material {
  /** Names its pixels, in a set, a bake and every cache: a built-in one's name, or a digest of an image. */
  readonly id: string;
  /** Metres to one repeat, across and up. */
  readonly size: readonly [number, number];
  /** One repeat is cut into this many layers, across and up. They are stored row by row, from the bottom. */
  readonly grid: readonly [number, number];
  /** 0 is matt. Above that a level floor mirrors the scene: polished marble is about 0.6, and 1 is open water. */
  readonly gloss: number;
  /** From 0 to 1: how wide its highlights are, at best quality. */
  readonly roughness: number;
  /** Metres from the face to the deepest point of its relief. */
  readonly relief: number;
  /** How the relief is shaded into the colour: lit from above for a wall, from all round for a floor, or not at all. */
  readonly shading: 'wall' | 'floor' | 'none';
  /** For a level's own material, which has no painter: its PNG or JPEG, as the level gives it. */
  readonly image?: string;
}

/**
 * Square RGBA8 layers with a full chain of mip levels; each level holds every layer in turn, rows bottom
 * first. Colour is the square root of linear albedo, which a shader undoes with one multiplication.
 */
export interface Layers {
  /** Texels a side at level 0: a power of two. */
  readonly size: number;
  readonly count: number;
  readonly levels: readonly Uint8Array[];
}

/**
 * The pixels of the materials that one level uses. Alpha is height: 255 at the face, 0 at the full depth of the
 * relief.
 */
export interface MaterialSet {
  readonly layers: Layers;
  /** Each material's first layer, by its id. Every set has `clouds` and `grain`. */
  readonly first: Readonly<Record<string, number>>;
}
