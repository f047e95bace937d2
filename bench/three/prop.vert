// Birds, rain and sigils as one batch of plain quads: instancing is slower on SwiftShader. A vertex holds its
// corner and the number of its billboard.

#include ../../shaders/common.glsl

uniform mat4 projectionMatrix;
uniform highp sampler2D billboardTexels;

in vec3 position;

out vec2 place;
flat out vec4 paint;
flat out vec4 look;

void main() {
  uint first = uint(position.z) * BILLBOARD_TEXELS;
  vec4 centre = texelFetch(billboardTexels, texelOf(first), 0);
  vec4 sides = texelFetch(billboardTexels, texelOf(first + 1u), 0);
  paint = texelFetch(billboardTexels, texelOf(first + 2u), 0);
  look = texelFetch(billboardTexels, texelOf(first + 3u), 0);
  place = position.xy;
  vec4 clip = projectionMatrix * vec4(0.0, 0.0, min(look.w + (uint(look.x) == SHADOW ? 1.0 : 0.0) - centre.z, -0.11), 1.0);
  gl_Position = vec4((centre.xy + sides.xy * place.x + sides.zw * place.y) / screen.xy - 1.0, clip.z / clip.w, 1.0);
  look.w = centre.z;
}
