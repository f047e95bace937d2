// A material's colour. Neighbouring pixels lie in other spans, so footprints are worked out, never derived.

uniform highp sampler2DArray materials;

// The layer and place in it of `uv`, which is in repeats, and the mip level. One repeat may be cut into a grid of layers.
vec4 placeOf(vec2 uv, float lod) {
  // Just below zero, fract rounds to 1.
  vec2 place = min(fract(uv), 0.99999) * grid;
  vec2 cell = floor(place);
  return vec4(place - cell, firstLayer + cell.x + cell.y * grid.x, lod);
}

vec4 materialAt(vec4 place) {
  return textureLod(materials, place.xyz, max(place.w, leastLod));
}

#ifdef FULL
// Two levels are blended only in the middle of the way from one to the next.
float mostlyOneLevel(float lod) {
  return floor(lod) + clamp((fract(lod) - 0.5) / MIP_BLEND + 0.5, 0.0, 1.0);
}

// Finds where the ray goes under the relief, by false position. `reach` is how far uv moves by the full depth.
vec2 intoRelief(vec2 uv, vec2 reach, float pixels, float lod) {
  // Depths at which the ray is still above the relief and is under it, each with the gap there.
  vec2 above = vec2(0.0);
  vec2 under = vec2(0.0);
  float depth = 0.0;
  float steps = clamp(0.5 * pixels, 1.0, MOST_RELIEF_STEPS);
  for (float i = 0.0; i < steps; i++) {
    vec2 probe = vec2(depth, 1.0 - materialAt(placeOf(uv + reach * depth, lod)).a - depth);
    above = probe.y >= 0.0 ? probe : above;
    under = probe.y < 0.0 ? probe : under;
    depth = under.y < 0.0 ? mix(above.x, under.x, above.y / (above.y - under.y)) : depth + min(probe.y, i + 1.0 < steps ? LONGEST_STEP : 1.0);
    if (abs(depth - probe.x) * pixels < SETTLED || i + 1.0 >= steps) break;
  }
  return uv + reach * depth;
}

// Fine grain keeps stone sharp where its own texels are larger than pixels.
vec4 placeOfGrain(vec3 point, vec3 normal, float pixel) {
  vec2 uv = abs(normal.z) > 0.6 ? point.xy : vec2(abs(normal.x) > abs(normal.y) + 0.01 ? point.y : point.x, point.z);
  float level = roughLog2(pixel * float(textureSize(materials, 0).x) / GRAIN_SIZE);
  return vec4(fract(uv / GRAIN_SIZE), grainLayer, floor(level + 0.5));
}

// The linear mean of samples along a footprint that is `stretch` times as long as it is wide. The grain is one more
// turn of the loop, so that only the pixels that show it pay for it.
vec3 alongFootprint(vec2 uv, vec2 footprint, float stretch, float lod, bool sliver, float grain, vec4 grainPlace) {
  float taps = sliver ? 1.0 : clamp(floor(stretch + 0.3), 1.0, MOST_TAPS);
  lod = mostlyOneLevel(lod + 0.8 * roughLog2(max(stretch / taps, 1.0)));
  vec2 stride = footprint / taps;
  uv += 0.5 * (stride - footprint);
  vec3 sum = vec3(0.0);
  vec3 texel;
  for (float i = 0.0, turns = taps + ceil(grain); i < turns; i++) {
    vec4 place = placeOf(uv + stride * i, lod);
    texel = materialAt(i < taps ? place : grainPlace).rgb;
    sum += i < taps ? texel : vec3(0.0);
    if (i + 1.0 >= turns) break;
  }
  return sum * sum * ((1.0 + grain * (2.0 * texel.g * texel.g - 1.0)) / (taps * taps));
}
#endif
