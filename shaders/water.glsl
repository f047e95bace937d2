// Wet floors: a puddle, open paving, and the rings that drops make.

// How damp a floor is, and how much standing water is on it, `away` metres from a puddle's source and at `offset` from its middle.
vec2 puddleAt(vec2 offset, float away, float spread) {
  float uneven = 0.6 * wave(offset.x * 0.19 + 0.4 * wave(offset.y * 0.23)) + 0.4 * wave(offset.y * 0.53 + 0.3 * wave(offset.x * 0.61));
  float depth = spread * (1.0 + RAGGED * uneven) - away;
  float damp = min(1.0, 4.0 * sqrt(spread));
  return spread > 0.0 ? vec2(ramp((depth + DAMP * damp) * 5.0) * damp, ramp(depth * 3.0)) : vec2(0.0);
}

// The same for all the water at a point.
vec2 wetnessAt(vec3 point, bool underSky) {
  vec2 water = vec2(0.0);
#if defined(SKYLIGHTS) && defined(GLOSSY)
  for (float i = 0.0; i < skylightCount; i++) {
    vec4 puddle = floatTexel(uint(int(firstSkylight + 2.0 * i + 1.0)));
    vec3 apart = point - puddle.xyz;
    // A small puddle's edge is as ragged as a large one's.
    vec2 outline = apart.xy * (2.5 / (puddle.w + 0.5)) + i;
    water = max(water, puddleAt(outline, length(apart.xy), abs(apart.z) > 0.01 ? 0.0 : puddle.w));
    if (i + 1.0 >= skylightCount) break;
  }
#endif
  vec2 offset = point.xy - puddleCentre.xy;
  float radius = length(offset);
  if (radius > puddleReach || abs(point.z - puddleCentre.z) > 0.01) {
    float hollows = wave(point.x * 0.13 + 0.3 * wave(point.y * 0.11)) * wave(point.y * 0.17 + 0.3 * wave(point.x * 0.07));
    return max(water, underSky ? wetness * vec2(1.0, 0.62 + 0.12 * hollows) : vec2(0.0));
  }
#ifdef GLOSSY
  // The water lies within some distance of the nearest source, and reaches further inside their ring.
  float between = fract((0.25 - turnsOf(offset)) * puddleSources + 0.5) - 0.5;
  float outward = radius - puddleRing;
  float away = length(vec2(between * 6.2831853 * radius / puddleSources, outward * (outward < 0.0 ? 0.55 : 1.0)));
  water = max(water, puddleAt(offset, away, puddleSpread));
#endif
  return water;
}

// One drop falls in each cell in each cycle, and its ring dies before it reaches the cell's edge. Older ones leave a tremor.
float rippleAt(vec2 point) {
  vec2 place = point * RIPPLE_CELLS;
  vec2 cell = floor(place);
  uint bits = cellBits(cell);
  float age = fract(rippleTime * 1.25 + field(bits, 24u, 8u) / 256.0);
  vec2 centre = 0.35 + vec2(field(bits, 16u, 8u), field(bits, 8u, 8u)) * (0.3 / 255.0);
  float behind = age * 0.35 - length(place - cell - centre);
  float ring = wave(behind * 9.0) * ramp(behind * 30.0) * (1.0 - ramp(behind * 4.0)) * (1.0 - age);
  return ring + 0.14 * wave(place.x * 2.3 + rippleTime + 0.4 * wave(place.y * 3.1 - rippleTime * 0.75));
}
