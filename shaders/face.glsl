// Unpacks a face: see src/engine/view/layout.ts. A tile that shows one face does this once, in the vertex shader, and
// the results are flat varyings. Elsewhere each pixel does it for itself.

// The view's right and forward, in plan.
PER_FACE vec4 plan;
// From chart coordinates to the texture (xy) and the lightmap (zw).
PER_FACE vec4 scales;
PER_FACE vec4 offsets;
// The view's eye, and that eye in the shape's frame.
PER_FACE vec3 eye;
PER_FACE vec3 start;
// The shape's x axis in plan over its radius, and 1 / rise.
PER_FACE vec3 axes;
PER_FACE vec3 tint;
// The material's layers across and up, its first, and log2 of its texels to a metre.
PER_FACE vec2 grid;
PER_FACE float firstLayer;
PER_FACE float density;
PER_FACE float gloss;
PER_FACE float roughness;
PER_FACE float glow;
// Metres.
PER_FACE float relief;
// Halvings of brightness to a metre.
PER_FACE float fade;
// The kind of shape, or -1 for the sky; a plane's slope; and 1 or -1 for the side that the air is on.
PER_FACE float kind;
PER_FACE float slope;
PER_FACE float side;
// The share of light that links and mirrors have left.
PER_FACE float gain;
// The tag's flags.
PER_FACE uint flags;
PER_FACE uint faceView;
#ifdef BEAMS
// A bit for each sunbeam that lands on it.
PER_FACE uint faceBeams;
#endif

vec3 toLocal(vec3 v) {
  return vec3(axes.x * v.x + axes.y * v.y, axes.x * v.y - axes.y * v.x, axes.z * v.z);
}

uvec4 faceTexel(float face, uint texel) {
  return frameTexel(uint(int(firstFace + face * float(FACE_TEXELS))) + texel);
}

#if defined(VERTEX) || defined(MIXED)
void readFace(float face) {
  uvec4 place = faceTexel(face, 0u);
  uvec4 shape = faceTexel(face, 1u);
  uvec4 paint = faceTexel(face, 3u);
  start = uintBitsToFloat(place.xyz);
  flags = place.w;
  firstLayer = field(flags, 8u, 12u);
  relief = field(flags, 0u, 8u) / 255.0;
  relief *= relief;

  uint bits = shape.w;
  kind = field(bits, 0u, 3u) - field(bits, IS_SKY_BIT, 1u);
  axes = uintBitsToFloat(shape.xyz);
  slope = kind == float(PLANE) ? axes.z : 0.0;
  axes.z = kind == float(PLANE) ? 1.0 : axes.z;
  side = 1.0 - 2.0 * field(bits, FACES_DOWN_BIT, 1u);
  grid = vec2(field(bits, COLUMNS_BIT, 2u), field(bits, ROWS_BIT, 2u)) + 1.0;
  gloss = field(bits, GLOSS_BIT, 3u) / 7.0;
  roughness = field(bits, ROUGHNESS_BIT, 5u) / 31.0;
  density = field(bits, DENSITY_BIT, 8u) / DENSITY_STEPS + LEAST_DENSITY;
  float fadeSteps = field(bits, FADE_BIT, 7u);
  fade = fadeSteps == 127.0 ? 0.0 : exp2(-fadeSteps / FADE_STEPS);

  scales = uintBitsToFloat(faceTexel(face, 2u));
  offsets = vec4(vec2(field(paint.z, 0u, 16u), field(paint.z, 16u, 16u)) / 65536.0, uintBitsToFloat(paint.xy));
  tint = vec3(field(paint.w, 0u, 8u), field(paint.w, 8u, 8u), field(paint.w, 16u, 8u)) / 255.0;
  tint *= tint;
  glow = field(paint.w, 24u, 8u) / GLOW_UNIT;
  glow *= glow;

  uvec4 names = faceTexel(face, 4u);
  faceView = names.y;
#ifdef BEAMS
  faceBeams = names.z;
#endif
  vec4 eyeAndGain = eyeOf(faceView);
  eye = eyeAndGain.xyz;
  gain = eyeAndGain.w;
  plan = planOf(faceView);
}
#endif
