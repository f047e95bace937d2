// The current surface's shape, in its local frame: see src/world/shape.ts and surface.ts.

bool isKind(uint kind) {
#ifndef CURVED
  if (kind != PLANE && kind != WALL) return false;
#endif
  return traits.x == float(kind);
}

vec3 toLocal(vec3 v) {
  return vec3(frame.x * v.x + frame.y * v.y, frame.x * v.y - frame.y * v.x, frame.z * v.z);
}

bool isFlat() {
#ifdef CURVED
  return isKind(PLANE) || isKind(WALL);
#else
  return true;
#endif
}

vec3 flatNormal() {
  return isKind(WALL) ? vec3(0.0, -1.0, 0.0) : vec3(0.0, -origin.w, 1.0);
}

// The weights of x², y² and z² in a curved shape's equation.
vec3 curvature() {
  return vec3(isKind(VAULT) ? 0.0 : 1.0, 1.0, isKind(CONE) ? -1.0 : isKind(ROUND) ? 0.0 : 1.0);
}

// How far along `heading` the ray from `start` meets the shape. A round wall is really many flat ones, so
// the walk gives its `nearness`.
float distanceTo(vec3 start, vec3 heading, float nearness) {
  float a = dot(curvature() * heading, heading);
  float b = dot(curvature() * heading, start);
  float c = dot(curvature() * start, start) - (isKind(CONE) ? 0.0 : 1.0);
  vec2 ratio = vec2(-b - frame.w * sqrt(max(b * b - a * c, 0.0)), a);
  ratio = isFlat() ? vec2(-dot(flatNormal(), start), dot(flatNormal(), heading)) : isKind(ROUND) ? vec2(1.0, nearness) : ratio;
  return clamp(ratio.x / (ratio.y == 0.0 ? 1e-9 : ratio.y), 0.0, SKY_DISTANCE);
}

vec3 normalAt(vec3 local) {
  vec3 n = isFlat() ? flatNormal() : curvature() * local;
  n = vec3(frame.x * n.x - frame.y * n.y, frame.x * n.y + frame.y * n.x, frame.z * n.z);
  return n * (frame.w * inversesqrt(max(dot(n, n), 1e-20)));
}

vec2 chartAt(vec3 local) {
  float turns = turnsOf(isKind(VAULT) ? local.zy : local.xy);
  float b = isKind(WALL) || isKind(ROUND) ? local.z : local.y;
  b = isKind(DOME) ? local.z / (1.0 + length(local.xy)) : isKind(VAULT) ? turns : b;
  return vec2(isKind(DOME) || isKind(ROUND) ? turns : local.x, b);
}
