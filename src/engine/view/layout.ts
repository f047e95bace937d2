// How a Frame is laid out in memory. The frame builder writes it; the shaders and the CPU reference both take these
// numbers from here. One list of texels holds, in turn, the spans, their faces, the views, the sunbeams, the runs'
// span lists and the billboards. A second list, of single words, is the index to the runs: see runs.ts.
//
// A line is two floats: its value in column 0 of its fan, and its change from one column to the next.

/** Every data texture is this many texels wide, and is read as one long list. */
export const ROW_BITS = 10;
export const ROW = 1 << ROW_BITS;

/**
 * A span is one texel of two lines: its bottom's slope, and 1 / depth of the seg that closed it. Each run that it
 * crosses has an entry for it, which is one texel too: the line of its top's slope, its index, and its face's.
 * Span 0 is above everything, and ends every list.
 */
export const BEYOND = 1e30;
/** A run's slopes are cut into this many bands, and the index gives its first entry in each. */
export const BANDS = 24;

/**
 * A face is a surface as one view sees it, in five texels:
 *
 *     0  the eye in the shape's frame (3 floats); the tag's flags, the first layer (12 bits) and the relief (8)
 *     1  that frame's x axis over its radius, and 1 / rise or a plane's slope (3 floats); the fields of FACE_BITS
 *     2  chart → texture and chart → lightmap scales (4 floats)
 *     3  at the frame's origin, the lightmap's coordinates (2 floats) and the texture's (2 × 16 bits); tint and glow
 *     4  the surface's id, the view's index, and a bit for each sunbeam that lands on it
 *
 * A flat shape's origin is moved to beside the eye, so that 32-bit floats serve anywhere in a level.
 */
export const FACE_TEXELS = 5;
/** The kind of shape is in the lowest three bits. */
export const FACE_BITS = {
  FACES_DOWN_BIT: 3,
  IS_SKY_BIT: 4,
  ROUGHNESS_BIT: 5,
  COLUMNS_BIT: 10,
  ROWS_BIT: 12,
  GLOSS_BIT: 14,
  DENSITY_BIT: 17,
  FADE_BIT: 25,
};
export const FACE_UNITS = {
  /** Steps to an octave in texel density and in fade, and the octave that density starts from. */
  DENSITY_STEPS: 8,
  LEAST_DENSITY: -8,
  FADE_STEPS: 12,
  /** Glow is the square of its byte over this. */
  GLOW_UNIT: 32,
};

/** A tag is a surface's id and four flags. */
export const SURFACE_MASK = 0x1fffff;
/** A surface that the sun may reach, other than through the oculus. */
export const SUNLIT = 1 << 21;
/** A surface that the shaft of sunlight may reach. */
export const IN_SHAFT = 1 << 22;
/** A floor with sky overhead, which rain wets. */
export const UNDER_SKY = 1 << 23;
/** A floor whose reflection is in the second layer of columns. */
export const REFLECTED = 1 << 24;

/**
 * A view is three texels: its eye and gain; its right and forward in plan; its entry plane and parent. A half is added
 * to the parent of a reflection in a floor.
 */
export const VIEW_TEXELS = 3;
/** Links within links. The last few fade to black. */
export const MAX_DEPTH = 24;

/**
 * A sunbeam is four texels: the three rows of its projection; then the way to its sun in plan, its colour
 * (3 × 10 bits) and its core (2 × 16 bits). See beam-box.ts. A mask has a bit for each.
 */
export const BEAM_TEXELS = 4;
export const MAX_BEAMS = 32;
/** Texels a side in a beam's shadow map, and in its dust map. Each kind lies two to a row, in rows that double. */
export const BEAM_SIZE = 128;
export const DUST_SIZE = 16;
export const beamRowsFor = (count: number): number => 2 ** Math.ceil(Math.log2(Math.max(1, count / 2)));

/**
 * A billboard is four texels: its centre in pixels, depth and view; its two axes in pixels; colour and opacity;
 * form, sprite, mip level and bias.
 */
export const BILLBOARD_TEXELS = 4;
