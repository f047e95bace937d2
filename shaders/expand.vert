// Makes a quad that holds every pixel of one span, and unpacks the span for them.

#define PER_SPAN flat out
#define READS_SPANS

#include common.glsl
#include rays.glsl
#include span.glsl
#include coverage.glsl

// Pixels by which a rasteriser may have moved an edge.
const float SNAPPING = 0.125;

// Pixels from the centre, each times depth, and that depth.
vec3 project(vec3 ray) {
  float up = IS_IN_FLOOR ? -ray.z : ray.z;
  return vec3(vec2(ray.x, up * tilt.x - ray.y * tilt.z) / pixelSize, ray.y * tilt.w - up * tilt.y);
}

void main() {
  readSpan(uint(gl_VertexID >> 2));
  vec2 corner = cornerOf(gl_VertexID);
  vec2 outward = 2.0 * corner - 1.0;
#ifdef SMOOTH_EDGES
  // The columns beside a pixel, and the pixels above and below an edge, that a span has a share in.
  const vec2 reach = vec2(1.0, 0.5);
#else
  const vec2 reach = vec2(0.5 + COLUMN_NUDGE, 0.0);
#endif
  float margin = IS_IN_FLOOR ? 2.0 * SNAPPING : SNAPPING;
#if defined(FULL) && !defined(SMOOTH_EDGES)
  // These pixels' rays pass a quarter of a pixel to the left of their middles.
  margin += 0.25;
#endif

  float column = corner.x * lastColumn + outward.x * reach.x;
  vec2 edge = corner.y > 0.5 ? ends.zw : ends.xy;
  float rise = edge.x + edge.y * column + outward.y * abs(edge.y) * (reach.x + 2.0 * margin);
  vec3 ray = fromFan(column - axisColumn, rise, fanAxis);
  float depth = max(abs(project(ray).z), 1e-3);
  ray.z += outward.y * (reach.y + margin) * pixelHeight(ray / depth, rise, 1.0 / depth);

  // Columns close up towards the zenith, so the margin at the sides is measured on the screen.
  vec3 point = project(ray);
  vec3 foot = project(vec3(ray.xy, 0.0));
  vec3 overhead = vec3(0.0, tilt.x / pixelSize, -tilt.y);
  vec2 across = cross(foot, overhead).xy;
  point.xy += across * (outward.x * margin * point.z * -inversesqrt(dot(across, across)));
  vec2 size = halfTarget(IS_IN_FLOOR);
  gl_Position = vec4((point.xy + (centre - size) * point.z) / size, 0.0, point.z) / (1.0 + abs(ray.z));
}
