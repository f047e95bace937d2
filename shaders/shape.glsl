// The current surface's shape, in its local frame: see src/engine/world/shape.ts and surface.ts.

#ifdef CURVED
#define MAY_CURVE true
#else
#define MAY_CURVE false
#endif

// These are macros, since a call within a choice compiles to a branch.
#define IS_WALL (kind == float(WALL))
#define IS_DOME (MAY_CURVE && kind == float(DOME))
#define IS_VAULT (MAY_CURVE && kind == float(VAULT))
#define IS_CONE (MAY_CURVE && kind == float(CONE))
#define IS_QUADRIC (IS_DOME || IS_VAULT || IS_CONE)
#ifdef MIXED
#define IS_ROUND (kind == float(ROUND))
#else
#define IS_ROUND false
#endif

vec3 flatNormal() {
  return IS_WALL ? vec3(0.0, -1.0, 0.0) : vec3(0.0, -slope, 1.0);
}

// The weights of x², y² and z² in a curved shape's equation.
vec3 curvature() {
  return vec3(IS_VAULT ? 0.0 : 1.0, 1.0, IS_CONE ? -1.0 : IS_ROUND ? 0.0 : 1.0);
}

// How far along `heading` the ray from the eye meets the shape. A round wall is really many flat ones, so
// the walk gives its `invDepth`.
float distanceTo(vec3 heading, float invDepth) {
  vec3 weights = curvature();
  vec3 normal = flatNormal();
  float a = dot(weights * heading, heading);
  float b = dot(weights * heading, start);
  float c = dot(weights * start, start) - (IS_CONE ? 0.0 : 1.0);
  vec2 ratio = IS_ROUND ? vec2(1.0, invDepth) : vec2(-dot(normal, start), dot(normal, heading));
  ratio = IS_QUADRIC ? vec2(-b - side * sqrt(max(b * b - a * c, 0.0)), a) : ratio;
  return clamp(ratio.x / (ratio.y == 0.0 ? 1e-9 : ratio.y), 0.0, SKY_DISTANCE);
}

// In the world, and of any length.
vec3 normalAt(vec3 local) {
  vec3 curved = curvature() * local;
  vec3 n = flatNormal();
  n = IS_QUADRIC || IS_ROUND ? curved : n;
  return vec3(axes.x * n.x - axes.y * n.y, axes.x * n.y + axes.y * n.x, axes.z * n.z) * side;
}

vec2 chartAt(vec3 local) {
  float turns = turnsOf(IS_VAULT ? local.zy : local.xy);
  float b = IS_WALL || IS_ROUND ? local.z : local.y;
  b = IS_DOME ? local.z / (1.0 + length(local.xy)) : IS_VAULT ? turns : b;
  return vec2(IS_DOME || IS_ROUND ? turns : local.x, b);
}
