// How a Frame is laid out in memory. The viewer writes it; the shaders and the CPU reference both take these
// numbers from here. One list of float texels holds, in turn, the spans, the views, the runs' span lists, each
// column's list, and the billboards.

/** Every data texture is this many texels wide, and is read as one long list. */
export const ROW_BITS = 10;
export const ROW = 1 << ROW_BITS;

/**
 * A span is five texels:
 *
 *     0  its bottom's slope in its first column, and that slope's change from column to column; its top's likewise
 *     1  its first and last columns in its fan; 1 / depth of the seg that closed it, and its change likewise
 *     2  the eye in the shape's frame; the surface's id
 *     3  the texture's and the lightmap's coordinates at that frame's origin
 *     4  its view, its fan and its flags
 *
 * A flat shape's origin is moved to beside the eye, so that 32-bit floats serve anywhere in a level.
 */
export const SPAN_TEXELS = 5;

/** A tag is a surface's id and five flags. */
export const SURFACE_MASK = 0x1fffff;
/** A surface that the sun may reach, other than through the oculus. */
export const SUNLIT = 1 << 21;
/** A surface that the shaft of sunlight may reach. */
export const IN_SHAFT = 1 << 22;
/** A floor with sky overhead, which rain wets. */
export const UNDER_SKY = 1 << 23;
/** A floor whose reflection is in the second layer of columns. */
export const REFLECTED = 1 << 24;
/** A span of that second layer, where slopes are upside down. */
export const IN_FLOOR = 1 << 25;

/** A view is three texels: its eye and gain; its right and forward in plan; its entry plane and parent. */
export const VIEW_TEXELS = 3;
/** Links within links. The last few fade to black. */
export const MAX_DEPTH = 24;

/**
 * A billboard is four texels: its centre in pixels, depth and view; its two axes in pixels; colour and opacity;
 * form, sprite, mip level and bias.
 */
export const BILLBOARD_TEXELS = 4;

/**
 * A surface is three texels of 32-bit words, in a texture of their own:
 *
 *     0  its frame's x axis over its radius, and 1 / rise (floats); the small fields, at the bits below
 *     1  chart → texture and chart → lightmap scales (floats)
 *     2  its slope, first layer and relief (floats); tint (3 × 8 bits) and glow (8)
 */
export const SURFACE_TEXELS = 3;
export const SURFACE_BITS = {
  FACES_DOWN_BIT: 3,
  COLUMNS_BIT: 10,
  ROWS_BIT: 12,
  GLOSS_BIT: 14,
  DENSITY_BIT: 17,
  FADE_BIT: 25,
};
export const SURFACE_UNITS = {
  /** Steps to an octave in texel density and in fade, and the octave that density starts from. */
  DENSITY_STEPS: 8,
  LEAST_DENSITY: -8,
  FADE_STEPS: 12,
  /** Glow is the square of its byte over this. */
  GLOW_UNIT: 32,
};
