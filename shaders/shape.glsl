// The current surface's shape, in its local frame: see src/world/shape.ts and surface.ts.

#ifdef CURVED
#define MAY_CURVE true
#else
#define MAY_CURVE false
#endif

// These are macros, since a call within a choice compiles to a branch.
#define IS_WALL (traits.x == float(WALL))
#define IS_DOME (MAY_CURVE && traits.x == float(DOME))
#define IS_VAULT (MAY_CURVE && traits.x == float(VAULT))
#define IS_CONE (MAY_CURVE && traits.x == float(CONE))
#define IS_QUADRIC (IS_DOME || IS_VAULT || IS_CONE)
#ifdef MIXED
#define IS_ROUND (traits.x == float(ROUND))
#else
#define IS_ROUND false
#endif

vec3 flatNormal() {
  return IS_WALL ? vec3(0.0, -1.0, 0.0) : vec3(0.0, -start.w, 1.0);
}

// The weights of x², y² and z² in a curved shape's equation.
vec3 curvature() {
  return vec3(IS_VAULT ? 0.0 : 1.0, 1.0, IS_CONE ? -1.0 : IS_ROUND ? 0.0 : 1.0);
}

// How far along `heading` the ray from the eye meets the shape. A round wall is really many flat ones, so
// the walk gives its `nearness`.
float distanceTo(vec3 heading, float nearness) {
  vec3 weights = curvature();
  vec3 normal = flatNormal();
  float a = dot(weights * heading, heading);
  float b = dot(weights * heading, start.xyz);
  float c = dot(weights * start.xyz, start.xyz) - (IS_CONE ? 0.0 : 1.0);
  vec2 ratio = IS_ROUND ? vec2(1.0, nearness) : vec2(-dot(normal, start.xyz), dot(normal, heading));
  ratio = IS_QUADRIC ? vec2(-b - frame.w * sqrt(max(b * b - a * c, 0.0)), a) : ratio;
  return clamp(ratio.x / (ratio.y == 0.0 ? 1e-9 : ratio.y), 0.0, SKY_DISTANCE);
}

// In the world, and of any length.
vec3 normalAt(vec3 local) {
  vec3 curved = curvature() * local;
  vec3 n = flatNormal();
  n = IS_QUADRIC || IS_ROUND ? curved : n;
  return vec3(frame.x * n.x - frame.y * n.y, frame.x * n.y + frame.y * n.x, frame.z * n.z) * frame.w;
}

vec2 chartAt(vec3 local) {
  float turns = turnsOf(IS_VAULT ? local.zy : local.xy);
  float b = IS_WALL || IS_ROUND ? local.z : local.y;
  b = IS_DOME ? local.z / (1.0 + length(local.xy)) : IS_VAULT ? turns : b;
  return vec2(IS_DOME || IS_ROUND ? turns : local.x, b);
}
