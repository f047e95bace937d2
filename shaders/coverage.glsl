// How much of a pixel a span covers. Its quad is a little too large, so the rasteriser decides nothing: the shares
// of all the spans at a pixel add up to 1, on any GPU.

#if defined(FULL) && STAGE == 4 && !defined(FLOATS)
#define SMOOTH_EDGES
#endif

// A pixel's height, as a difference of slopes.
float pixelHeight(vec3 ray, float rise, float along) {
  float leaning = ray.x * tilt.y;
  float height = pixelSize * inversesqrt(max(ray.y * ray.y + leaning * leaning, 1e-18)) / max(along, 1e-9);
  // At the zenith it would be endless.
  return min(height, 1.0 + abs(rise));
}

// Whether the pixel's middle is in the span. Spans overlap by a rounding error, so that none is missed.
bool holds(float column, float rise) {
  float nearest = floor(column + 0.5 + COLUMN_NUDGE);
  vec2 apart = (endsAt(nearest) - rise) / (1.0 + abs(rise)) - SLOPE_NUDGE;
  return nearest >= 0.0 && nearest <= lastColumn && apart.x < 1e-6 && apart.y > -1e-6;
}

// The share of a pixel's height that the span has in one column.
float shareOfColumn(float column, float rise, float height) {
  vec2 inside = clamp((endsAt(column) - rise) / height, -0.5, 0.5);
  return column >= 0.0 && column <= lastColumn ? inside.y - inside.x : 0.0;
}

// Returns the share, and moves the ray to where the span is to be shaded, with its 1 / depth there.
float coverage(inout vec3 ray, out float invDepth) {
  vec3 sight = inFan(ray, fanAxis);
  float column = sight.x + axisColumn;
#ifdef SMOOTH_EDGES
  // A pixel lies between two columns, and each has exact ends.
  float height = pixelHeight(ray, sight.y, sight.z);
  float before = floor(column);
  float left = shareOfColumn(before, sight.y, height);
  float right = shareOfColumn(before + 1.0, sight.y, height);
  float share = mix(left, right, column - before);

  column = clamp(column - 0.5 + max(right - left, 0.0) / max(right, 0.01), 0.0, lastColumn);
  vec2 slopes = endsAt(column);
  float inset = min(EDGE_INSET * height, 0.5 * (slopes.y - slopes.x));
  ray = fromFan(column - axisColumn, min(max(sight.y, slopes.x + inset), slopes.y - inset), fanAxis) * sight.z;
#else
  float share = float(holds(column, sight.y));
#endif
  invDepth = invDepthAt(column, sight.z);
  return sight.z > 0.0 ? share : 0.0;
}
