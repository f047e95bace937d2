// Unpacks a span and its surface: see src/engine/view/layout.ts. A span's own quad does this once, in the vertex shader,
// and the results are flat varyings. A billboard does it in each pixel, for the span behind it.

uniform highp usampler2D surfaceTexels;

// Slopes of the bottom and the top in the first column, each followed by its gradient.
PER_SPAN vec4 ends;
// The view's right and forward, in plan.
PER_SPAN vec4 plan;
// From chart coordinates to the texture (xy) and the lightmap (zw).
PER_SPAN vec4 scales;
PER_SPAN vec4 offsets;
// The view's eye, and that eye in the shape's frame.
PER_SPAN vec3 eye;
PER_SPAN vec3 start;
// The shape's x axis in plan over its radius, and 1 / rise.
PER_SPAN vec3 axes;
PER_SPAN vec3 tint;
PER_SPAN vec2 fanAxis;
// Counted from the first column: the one on the fan's axis, and the last.
PER_SPAN float axisColumn;
PER_SPAN float lastColumn;
// In the first column, and its gradient.
PER_SPAN vec2 invDepths;
// The material's layers across and up, its first, and log2 of its texels to a metre.
PER_SPAN vec2 grid;
PER_SPAN float firstLayer;
PER_SPAN float density;
PER_SPAN float gloss;
PER_SPAN float glow;
// Metres.
PER_SPAN float relief;
// Halvings of brightness to a metre.
PER_SPAN float fade;
// The kind of shape, a plane's slope, and 1 or -1 for the side that the air is on.
PER_SPAN float kind;
PER_SPAN float slope;
PER_SPAN float side;
// The share of light that links and mirrors have left.
PER_SPAN float gain;
PER_SPAN uint tag;
PER_SPAN uint spanView;

#ifdef REFLECTION
#define IS_IN_FLOOR ((tag & IN_FLOOR) != 0u)
#else
#define IS_IN_FLOOR false
#endif

vec3 toLocal(vec3 v) {
  return vec3(axes.x * v.x + axes.y * v.y, axes.x * v.y - axes.y * v.x, axes.z * v.z);
}

// The slopes of the span's bottom and top.
vec2 endsAt(float column) {
  return ends.xz + ends.yw * column;
}

// 1 / distance along a ray whose length along the fan's axis is `along`, if the span is a wall.
float invDepthAt(float column, float along) {
  return (invDepths.x + invDepths.y * clamp(column, 0.0, lastColumn)) * along;
}

#ifdef READS_SPANS
uvec4 surfaceTexel(uint id, uint texel) {
  return texelFetch(surfaceTexels, texelOf(id * SURFACE_TEXELS + texel), 0);
}

void readSurface(uint id) {
  uvec4 shape = surfaceTexel(id, 0u);
  uvec4 finish = surfaceTexel(id, 2u);
  uint bits = shape.w;
  axes = uintBitsToFloat(shape.xyz);
  kind = field(bits, 0u, 3u);
  side = 1.0 - 2.0 * field(bits, FACES_DOWN_BIT, 1u);
  grid = vec2(field(bits, COLUMNS_BIT, 2u), field(bits, ROWS_BIT, 2u)) + 1.0;
  gloss = field(bits, GLOSS_BIT, 3u) / 7.0;
  density = field(bits, DENSITY_BIT, 8u) / DENSITY_STEPS + LEAST_DENSITY;
  float fadeSteps = field(bits, FADE_BIT, 7u);
  fade = fadeSteps == 127.0 ? 0.0 : exp2(-fadeSteps / FADE_STEPS);
  scales = uintBitsToFloat(surfaceTexel(id, 1u));
  slope = uintBitsToFloat(finish.x);
  firstLayer = uintBitsToFloat(finish.y);
  relief = uintBitsToFloat(finish.z);
  vec4 roots = vec4(field(finish.w, 0u, 8u), field(finish.w, 8u, 8u), field(finish.w, 16u, 8u), field(finish.w, 24u, 8u));
  roots /= vec4(255.0, 255.0, 255.0, GLOW_UNIT);
  tint = roots.rgb * roots.rgb;
  glow = roots.a * roots.a;
}

void readSpan(uint index) {
  uint first = index * SPAN_TEXELS;
  vec4 columns = frameTexel(first + 1u);
  vec4 place = frameTexel(first + 2u);
  vec4 owner = frameTexel(first + 4u);
  ends = frameTexel(first);
  axisColumn = 0.5 * fanColumns - 0.5 - columns.x;
  lastColumn = columns.y - columns.x;
  invDepths = columns.zw;
  start = place.xyz;
  offsets = frameTexel(first + 3u);
  spanView = uint(int(owner.x));
  fanAxis = axisOfFan(owner.y);
  tag = uint(int(place.w) | int(owner.z));
  vec4 eyeAndGain = eyeOf(spanView);
  eye = eyeAndGain.xyz;
  gain = eyeAndGain.w;
  plan = planOf(spanView);
  readSurface(tag & SURFACE_MASK);
}
#endif
