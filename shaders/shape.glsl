// A surface's shape, in its local frame: see src/world/shape.ts and surface.ts.

uvec4 surfaceTexel(uint id, uint texel) {
  return texelFetch(surfaceTexels, texelOf(id * SURFACE_TEXELS + texel), 0);
}

vec3 toLocal(vec3 v, vec3 frame) {
  return vec3(frame.x * v.x + frame.y * v.y, frame.x * v.y - frame.y * v.x, frame.z * v.z);
}

// The weights of x², y² and z² in the shape's equation.
vec3 curvatureOf(uint kind) {
  float curved = kind == PLANE || kind == WALL ? 0.0 : 1.0;
  return curved * vec3(kind == VAULT ? 0.0 : 1.0, 1.0, kind == CONE ? -1.0 : kind == ROUND ? 0.0 : 1.0);
}

// How far along `heading` the ray from `start` meets the shape. The walk gives a wall's reciprocal.
float distanceTo(uint kind, float side, float slope, vec3 start, vec3 heading, float wall) {
  vec3 curvature = curvatureOf(kind);
  float a = dot(curvature * heading, heading);
  float b = dot(curvature * heading, start);
  float c = dot(curvature * start, start) - (kind == CONE ? 0.0 : 1.0);
  float over = kind == PLANE ? slope * start.y - start.z : -b - side * sqrt(max(b * b - a * c, 0.0));
  float under = kind == PLANE ? heading.z - slope * heading.y : a;
  over = kind >= WALL ? 1.0 : over;
  under = kind >= WALL ? wall : under;
  return clamp(over / (under == 0.0 ? 1e-9 : under), 0.0, SKY_DISTANCE);
}

vec3 normalAt(uint kind, float side, float slope, vec3 local, vec3 frame) {
  vec3 n = curvatureOf(kind) * local;
  n = kind == PLANE ? vec3(0.0, -slope, 1.0) : kind == WALL ? vec3(0.0, -1.0, 0.0) : n;
  n = toLocal(n, vec3(frame.x, -frame.y, frame.z));
  return n * (side * inversesqrt(max(dot(n, n), 1e-20)));
}

vec2 chartAt(uint kind, vec3 local) {
  float turns = turnsOf(kind == VAULT ? local.zy : local.xy);
  float b = kind >= WALL ? local.z : local.y;
  b = kind == DOME ? local.z / (1.0 + length(local.xy)) : kind == VAULT ? turns : b;
  return vec2(kind == DOME || kind == ROUND ? turns : local.x, b);
}
