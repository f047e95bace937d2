// From a ray to its column, its run's list and its span: see src/engine/view/runs.ts.

uniform highp usampler2D runIndex;

// No list is this long.
const uint LONGEST_LIST = 65536u;

// The ray's column in its fan, its slope, its length along that fan, and the fan.
vec4 sightOf(vec3 ray) {
  bool sideways = fanCount > 1.0 && abs(ray.x) > abs(ray.y);
  vec2 turned = sideways ? vec2(-ray.y, ray.x) : ray.xy;
  float along = max(abs(turned.y), 1e-6);
  vec2 tangents = vec2(turned.y < 0.0 ? -turned.x : turned.x, ray.z) * (1.0 / along);
  float column = clamp(floor(tangents.x * fanFocal + 0.5 * fanColumns + COLUMN_NUDGE), 0.0, fanColumns - 1.0);
  return vec4(column, tangents.y, along, (sideways ? 1.0 : 0.0) + (turned.y < 0.0 ? 2.0 : 0.0));
}

uint indexWord(uint word) {
  return texelFetch(runIndex, texelOf(word), 0).x;
}

// An entry's span in one column: the slopes of its top and bottom, its 1 / depth, and its face.
vec4 spanOf(uvec4 entry, float column) {
  vec2 top = uintBitsToFloat(entry.xy);
  vec4 lines = floatTexel(entry.z);
  return vec4(top.x + top.y * column, lines.xz + lines.yw * column, float(int(entry.w)));
}

// The span that holds the sight's slope, and the texel of its entry.
vec4 spanAt(vec4 sight, bool inFloor, out uint place) {
  float column = inFloor ? floor(sight.x / floorStride) : sight.x;
  float fanStart = inFloor ? fanCount * fanColumns + sight.w * ceil(fanColumns / floorStride) : sight.w * fanColumns;
  float warped = sight.y / (1.0 + bandWarp * abs(sight.y));
  float band = clamp(warped * bandScale + (inFloor ? floorBandOffset : bandOffset), 0.0, float(BANDS) - 0.5);
  place = indexWord(indexWord(uint(int(fanStart + column))) + uint(int(band)));
  uvec4 entry;
  for (uint last = place + LONGEST_LIST; place <= last; place++) {
    entry = frameTexel(place);
    vec2 top = uintBitsToFloat(entry.xy);
    if (top.x + top.y * column > sight.y) break;
  }
  return spanOf(entry, column);
}
