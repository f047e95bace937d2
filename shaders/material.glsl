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
// Steps along the ray into the relief until it is under the surface. `reach` is how far uv moves by the
// full depth, and `pixels` is how far that is on the screen.
vec2 intoRelief(vec2 uv, vec2 reach, float pixels, float lod) {
  float steps = clamp(ceil(pixels * 0.5), 1.0, float(MOST_RELIEF_STEPS));
  float depth = 0.0;
  float lastGap = 0.0;
  for (uint i = 0u; i < MOST_RELIEF_STEPS; i++) {
    float gap = 1.0 - materialAt(uv + reach * depth, lod).a - depth;
    if (gap <= 0.003 || float(i) + 1.0 >= steps) {
      depth += i == 0u ? max(gap, 0.0) : gap > 0.0 ? gap : gap / max(lastGap - gap, 1e-4) / steps;
      break;
    }
    lastGap = gap;
    depth += 1.0 / steps;
  }
  return uv + reach * depth;
}

// Averages samples along a footprint that is `stretch` times as long as it is wide.
vec3 alongFootprint(vec2 uv, vec2 footprint, float stretch, float lod) {
  float taps = clamp(floor(stretch + 0.3), 1.0, float(MOST_TAPS));
  lod += 0.8 * roughLog2(max(stretch / taps, 1.0));
  vec3 sum = vec3(0.0);
  for (uint i = 0u; i < MOST_TAPS; i++) {
    sum += materialAt(uv + footprint * ((float(i) + 0.5) / taps - 0.5), lod).rgb;
    if (float(i) + 1.0 >= taps) break;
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
