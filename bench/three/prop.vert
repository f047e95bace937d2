// Birds, rain and sigils as one batch of plain quads: instancing is slower on SwiftShader. A vertex holds its
// corner and the number of its billboard.

#include ../../shaders/common.glsl
#include clip.glsl

uniform mat4 projectionMatrix;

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
  clipAtDoor(vec3(0.0));
  vec4 clip = projectionMatrix * vec4(0.0, 0.0, min(look.w + (uint(look.x) == SHADOW ? 1.0 : 0.0) - middle.z, -0.11), 1.0);
  gl_Position = vec4((middle.xy + sides.xy * place.x + sides.zw * place.y) / centre - 1.0, clip.z / clip.w, 1.0);
  look.w = middle.z;
}
