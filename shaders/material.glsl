// A material's colour. Neighbouring pixels lie in other spans, so footprints are worked out, never derived.

uniform highp sampler2DArray materials;

// `uv` is in repeats. One repeat may be cut into a grid of layers.
vec4 materialAt(vec2 uv, float lod) {
  vec2 place = fract(uv) * sheet.xy;
  vec2 cell = min(floor(place), sheet.xy - 1.0);
  float layer = sheet.z + cell.x + cell.y * sheet.x;
  return textureLod(materials, vec3(place - cell, layer), max(lod, screen.w));
}

#ifdef FULL
// Finds where the ray goes under the relief, by false position. `reach` is how far uv moves by the full depth.
vec2 intoRelief(vec2 uv, vec2 reach, float pixels, float lod) {
  // Depths at which the ray is still above the relief and is under it, each with the gap there.
  vec2 above = vec2(0.0);
  vec2 under = vec2(0.0);
  float depth = 0.0;
  float steps = clamp(0.5 * pixels, 1.0, MOST_RELIEF_STEPS);
  for (float i = 0.0; i < steps; i++) {
    vec2 probe = vec2(depth, 1.0 - materialAt(uv + reach * depth, lod).a - depth);
    above = probe.y >= 0.0 ? probe : above;
    under = probe.y < 0.0 ? probe : under;
    depth = under.y < 0.0 ? mix(above.x, under.x, above.y / (above.y - under.y)) : depth + min(probe.y, i + 1.0 < steps ? LONGEST_STEP : 1.0);
    if (abs(depth - probe.x) * pixels < SETTLED || i + 1.0 >= steps) break;
  }
  return uv + reach * depth;
}

// Averages samples along a footprint that is `stretch` times as long as it is wide.
vec3 alongFootprint(vec2 uv, vec2 footprint, float stretch, float lod, bool sliver) {
  float taps = sliver ? 1.0 : clamp(floor(stretch + 0.3), 1.0, MOST_TAPS);
  lod += 0.8 * roughLog2(max(stretch / taps, 1.0));
  // Two levels are blended only in the middle of the way from one to the next.
  lod = floor(lod) + clamp((fract(lod) - 0.5) / MIP_BLEND + 0.5, 0.0, 1.0);
  vec3 sum = vec3(0.0);
  for (float i = 0.0; i < taps; i++) {
    sum += materialAt(uv + footprint * ((i + 0.5) / taps - 0.5), lod).rgb;
    if (i + 1.0 >= taps) break;
  }
  return sum / taps;
}

// Fine grain, which keeps stone sharp where its own texels are larger than pixels.
float grainAt(vec3 point, vec3 normal, float pixel, float lod) {
  vec2 uv = abs(normal.z) > 0.6 ? point.xy : vec2(abs(normal.x) > abs(normal.y) + 0.01 ? point.y : point.x, point.z);
  float level = roughLog2(pixel * float(textureSize(materials, 0).x) / GRAIN_SIZE);
  float grain = textureLod(materials, vec3(fract(uv / GRAIN_SIZE), horizon.w), max(floor(level + 0.5), screen.w)).g;
  return 1.0 + GRAIN * (2.0 * grain * grain - 1.0) * clamp(1.0 - lod, 0.0, 1.0);
}
#endif
