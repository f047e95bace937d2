// How a Frame is laid out in memory. The walk writes it; the shaders and the CPU reference both take these
// numbers from here.

/** Every data texture is this many texels wide, and is read as one long list. */
export const ROW_BITS = 10;
export const ROW = 1 << ROW_BITS;

/** A span is one texel: the slopes of its top and bottom, 1 / distance if it is a wall (floats), and its tag. */
export const SPAN_WORDS = 4;
/** A column with more spans than this loses its thinnest. */
export const MAX_SPANS = 128;
/** A column's slopes are cut into this many bands, and an index gives the first span in each. */
export const BANDS = 24;

/** A tag is a surface's id, four flags, and the index of the view that it is seen in. */
export const SURFACE_MASK = 0x1fffff;
/** A surface that the sun may reach, other than through the oculus. */
export const SUNLIT = 1 << 21;
/** A surface that the beam may reach. */
export const IN_BEAM = 1 << 22;
/** A floor with sky overhead, which rain wets. */
export const UNDER_SKY = 1 << 23;
/** A floor whose reflection is in the second layer of columns. */
export const REFLECTED = 1 << 24;
export const VIEW_SHIFT = 25;

/** A view is three texels: its eye and gain; its right and forward in plan; its entry plane and parent. */
export const VIEW_TEXELS = 3;
export const MAX_VIEWS = 128;
/** Links within links. The last few fade to black. */
export const MAX_DEPTH = 24;

/** A billboard is four texels: centre, depth and view; its two axes in pixels; colour and opacity; form, sprite, mip level and bias. */
export const BILLBOARD_TEXELS = 4;
export const MAX_BILLBOARDS = 2048;

/** The uniform block: one vec4 each. */
export const UNIFORMS = [
  /** The frame's centre in pixels, 1 / focal length, and the least mip level of the materials. */
  'screen',
  /** A pixel Y focal lengths above the centre looks forward by x + Y·y and up by z + Y·w. */
  'pitch',
  /** Columns to a unit of tangent, columns in a fan, columns in a layer, and columns to each one of the reflected layer. */
  'fan',
  /** A slope s is in band (s / (1 + x·|s|)) · y + z, or + w in the reflected layer. */
  'bands',
  /** The eye, and the exposure. */
  'eye',
  /** Right and forward, in plan. */
  'axes',
  /** The unit vector to the sun, and the gain of the sky when it is seen directly. */
  'sun',
  /** The radiance of white facing the sun, and the blend between the two shadow maps. */
  'sunlight',
  /** The sky overhead, and the density at which cloud starts. */
  'zenith',
  /** The sky at the horizon, and the layer of the grain texture. */
  'horizon',
  /** Lit cloud, and the seconds that ripples run on, wrapped. */
  'cloud',
  /** The clouds' offset in repeats, the puddle's spread in metres, and the wetness of open paving. */
  'weather',
  /** The oculus' centre and radius. */
  'oculus',
  /** The beam's run in x and y for each metre of rise, its length, and its dust's density. */
  'beam',
  /** The drains' number and the radius of their circle, the height of their floor, and the rain's strength. */
  'drains',
  /** The rows of the two shadow maps' projections: across, along and depth. */
  'shadowX',
  'shadowY',
  'shadowZ',
  'nextShadowX',
  'nextShadowY',
  'nextShadowZ',
] as const;

export type Uniforms = Readonly<Record<(typeof UNIFORMS)[number], Float32Array>>;
