uniform mat4 projectionMatrix;
uniform mat4 modelViewMatrix;
uniform mat4 wholeShadowMatrix;
uniform vec4 nearPlane;

in vec3 position;
in vec3 normal;
in vec4 coordinates;
in vec4 paint;
in vec4 layers;

out vec4 pointAndDepth;
out vec4 shadowAndSun;
out vec4 uvs;
flat out vec4 tint;
flat out vec4 grid;

// Metres: about two texels.
const float SHADOW_OFFSET = 0.2;

void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * seen;
#ifdef LINKED
  gl_Position.z = dot(nearPlane, seen) - gl_Position.w;
#endif
  pointAndDepth = vec4(position, gl_Position.w);
  shadowAndSun = vec4((vec4(position + normal * SHADOW_OFFSET, 1.0) * wholeShadowMatrix).xyz, dot(normal, sun));
  uvs = coordinates;
  tint = paint;
  grid = layers;
}
