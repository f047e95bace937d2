// Finds the span that a ray meets, from its column's list: see src/engine/view/runs.ts.

// The longest list that is searched to its end.
const uint LONGEST_LIST = 65536u;

// Returns the span's index, or -1.
int spanAt(vec3 ray, bool inFloor) {
  bool sideways = fanCount > 1.0 && abs(ray.x) > abs(ray.y);
  float fan = (sideways ? 1.0 : 0.0) + ((sideways ? ray.x : ray.y) < 0.0 ? 2.0 : 0.0);
  vec3 sight = inFan(ray, axisOfFan(fan));
  float column = clamp(floor(sight.x + 0.5 * fanColumns + COLUMN_NUDGE), 0.0, fanColumns - 1.0);
  column += (fan + (inFloor ? fanCount : 0.0)) * fanColumns;
  float rise = sight.y + SLOPE_NUDGE * (1.0 + abs(sight.y));

  int place = int(column);
  vec4 lists = frameTexel(uint(int(firstColumn) + (place >> 2)));
  vec2 pair = (place & 2) == 0 ? lists.xy : lists.zw;
  uint first = uint(int((place & 1) == 0 ? pair.x : pair.y));
  vec4 entry;
  for (uint index = first; index < first + LONGEST_LIST; index++) {
    entry = frameTexel(index);
    if (entry.x + entry.y * (column - entry.z) > rise) break;
  }
  return int(entry.w);
}
