// The current surface's shape, in its local frame: see src/world/shape.ts and surface.ts.

bool isKind(uint kind) {
#ifndef CURVED
  if (kind == DOME || kind == VAULT || kind == CONE) return false;
#endif
#ifndef MIXED
  if (kind == ROUND) return false;
#endif
  return traits.x == float(kind);
}

bool isQuadric() {
  return isKind(DOME) || isKind(VAULT) || isKind(CONE);
}

vec3 flatNormal() {
  return isKind(WALL) ? vec3(0.0, -1.0, 0.0) : vec3(0.0, -start.w, 1.0);
}

// The weights of x², y² and z² in a curved shape's equation.
vec3 curvature() {
  return vec3(isKind(VAULT) ? 0.0 : 1.0, 1.0, isKind(CONE) ? -1.0 : isKind(ROUND) ? 0.0 : 1.0);
}

// How far along `heading` the ray from the eye meets the shape. A round wall is really many flat ones, so
// the walk gives its `nearness`.
float distanceTo(vec3 heading, float nearness) {
  float a = dot(curvature() * heading, heading);
  float b = dot(curvature() * heading, start.xyz);
  float c = dot(curvature() * start.xyz, start.xyz) - (isKind(CONE) ? 0.0 : 1.0);
  vec2 ratio = isKind(ROUND) ? vec2(1.0, nearness) : vec2(-dot(flatNormal(), start.xyz), dot(flatNormal(), heading));
  ratio = isQuadric() ? vec2(-b - frame.w * sqrt(max(b * b - a * c, 0.0)), a) : ratio;
  return clamp(ratio.x / (ratio.y == 0.0 ? 1e-9 : ratio.y), 0.0, SKY_DISTANCE);
}

// In the world, and of any length.
vec3 normalAt(vec3 local) {
  vec3 n = isQuadric() || isKind(ROUND) ? curvature() * local : flatNormal();
  return vec3(frame.x * n.x - frame.y * n.y, frame.x * n.y + frame.y * n.x, frame.z * n.z) * frame.w;
}

vec2 chartAt(vec3 local) {
  float turns = turnsOf(isKind(VAULT) ? local.zy : local.xy);
  float b = isKind(WALL) || isKind(ROUND) ? local.z : local.y;
  b = isKind(DOME) ? local.z / (1.0 + length(local.xy)) : isKind(VAULT) ? turns : b;
  return vec2(isKind(DOME) || isKind(ROUND) ? turns : local.x, b);
}
