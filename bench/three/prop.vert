// Birds, rain and sigils as one batch of plain quads: instancing is slower on SwiftShader. A vertex holds its
// corner and the number of its billboard.

#include ../../shaders/common.glsl
#include ../../shaders/rays.glsl

uniform mat4 projectionMatrix;
uniform vec4 nearPlane;

in vec3 position;

out vec2 place;
flat out vec4 paint;
flat out vec4 look;

void main() {
  uint first = uint(position.z) * BILLBOARD_TEXELS;
  vec4 middle = floatTexel(first);
  vec4 sides = floatTexel(first + 1u);
  paint = floatTexel(first + 2u);
  look = floatTexel(first + 3u);
  place = position.xy;
  vec2 pixel = middle.xy + sides.xy * place.x + sides.zw * place.y;
  float depth = max(middle.z - look.w - (uint(look.x) == SHADOW ? 1.0 : 0.0), 0.11);
#ifdef LINKED
  float z = dot(nearPlane, vec4(rayThrough(pixel).xzy * vec3(depth, depth, -depth), 1.0)) - depth;
#else
  float z = (projectionMatrix * vec4(0.0, 0.0, -depth, 1.0)).z;
#endif
  gl_Position = vec4(pixel / centre - 1.0, z / depth, 1.0);
  look.w = middle.z;
}
