// Unpacks a surface's four texels: see src/render/surface-table.ts. A tile that shows one surface does this
// once, in the vertex shader, and the results are flat varyings; elsewhere each pixel does it for itself.

// The eye of the span's view, and its gain; and that view's right and forward, in plan.
PER_SURFACE vec4 from;
PER_SURFACE vec4 plan;
// That eye in the shape's frame, and the shape's slope.
PER_SURFACE vec4 start;
// The frame, and which side of it the air is on.
PER_SURFACE vec4 frame;
// From chart coordinates to the texture (xy) and the lightmap (zw).
PER_SURFACE vec4 scales;
PER_SURFACE vec4 offsets;
// The material's grid, its first layer, and log2 of its texels to a metre.
PER_SURFACE vec4 sheet;
// Linear tint, and glow.
PER_SURFACE vec4 paint;
// The kind of shape, gloss, metres of relief, and halvings of brightness to a metre.
PER_SURFACE vec4 traits;

vec3 toLocal(vec3 v) {
  return vec3(frame.x * v.x + frame.y * v.y, frame.x * v.y - frame.y * v.x, frame.z * v.z);
}

#if defined(VERTEX) || defined(MIXED)
uvec4 surfaceTexel(uint id, uint texel) {
  return texelFetch(surfaceTexels, texelOf(id * SURFACE_TEXELS + texel), 0);
}

void readSurface(uint tag) {
  uint id = tag & SURFACE_MASK;
  uvec4 shape = surfaceTexel(id, 1u);
  uvec4 finish = surfaceTexel(id, 3u);
  uint bits = shape.w;
  float relief = field(finish.z, 24u, 8u) / 255.0;
  float fade = field(bits, FADE_BIT, 7u);
  vec4 origin = uintBitsToFloat(surfaceTexel(id, 0u));
  from = eyeOf(tag >> VIEW_SHIFT);
  plan = planOf(tag >> VIEW_SHIFT);
  frame = vec4(uintBitsToFloat(shape.xyz), 1.0 - 2.0 * field(bits, FACES_DOWN_BIT, 1u));
  start = vec4(toLocal(from.xyz - origin.xyz), origin.w);
  scales = uintBitsToFloat(surfaceTexel(id, 2u));
  offsets = vec4(vec2(field(finish.z, 0u, 12u), field(finish.z, 12u, 12u)) / 4096.0, uintBitsToFloat(finish.xy));
  sheet.xy = vec2(field(bits, COLUMNS_BIT, 2u), field(bits, ROWS_BIT, 2u)) + 1.0;
  sheet.zw = vec2(field(bits, LAYER_BIT, 6u), field(bits, DENSITY_BIT, 8u) / DENSITY_STEPS + LEAST_DENSITY);
  paint.rgb = vec3(field(finish.w, 0u, 8u), field(finish.w, 8u, 8u), field(finish.w, 16u, 8u)) / 255.0;
  paint.a = field(finish.w, 24u, 8u) / GLOW_UNIT;
  paint *= paint;
  traits = vec4(field(bits, 0u, 3u), field(bits, GLOSS_BIT, 3u) / 7.0, relief * relief, fade == 127.0 ? 0.0 : exp2(-fade / FADE_STEPS));
}
#endif
