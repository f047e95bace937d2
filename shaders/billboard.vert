// Six vertices for each billboard, made from its texels. There are no vertex buffers.

#include common.glsl

uniform highp sampler2D billboardTexels;

flat out vec4 centre;
flat out vec4 toSprite;
flat out vec4 colour;
flat out vec4 look;

void main() {
  relayUniforms();
  uint first = uint(gl_VertexID / 6) * BILLBOARD_TEXELS;
  centre = texelFetch(billboardTexels, texelOf(first), 0);
  vec4 sides = texelFetch(billboardTexels, texelOf(first + 1u), 0);
  colour = texelFetch(billboardTexels, texelOf(first + 2u), 0);
  look = texelFetch(billboardTexels, texelOf(first + 3u), 0);
  toSprite = vec4(sides.w, -sides.z, -sides.y, sides.x) / (sides.x * sides.w - sides.y * sides.z);

  vec2 corner = cornerOf(gl_VertexID) * 2.0 - 1.0;
  gl_Position = vec4((centre.xy + sides.xy * corner.x + sides.zw * corner.y) / screen.xy - 1.0, 0.0, 1.0);
}
