// Six vertices for each billboard, made from its texels. There are no vertex buffers.

#include common.glsl

flat out vec2 middle;
flat out float middleDepth;
flat out uint ownView;
// From pixels to the sprite's own square.
flat out vec4 toSprite;
flat out vec4 colour;
flat out uint form;
flat out float sprite;
flat out float spriteLod;
flat out float bias;

void main() {
  relayUniforms();
  uint first = uint(int(firstBillboard)) + uint(gl_VertexID / 6) * BILLBOARD_TEXELS;
  vec4 place = floatTexel(first);
  vec4 sides = floatTexel(first + 1u);
  vec4 look = floatTexel(first + 3u);
  middle = place.xy;
  middleDepth = place.z;
  ownView = uint(int(place.w));
  toSprite = vec4(sides.w, -sides.z, -sides.y, sides.x) / (sides.x * sides.w - sides.y * sides.z);
  colour = floatTexel(first + 2u);
  form = uint(int(look.x));
  sprite = look.y;
  spriteLod = look.z;
  bias = look.w;

  vec2 corner = cornerOf(gl_VertexID) * 2.0 - 1.0;
  gl_Position = vec4((middle + sides.xy * corner.x + sides.zw * corner.y) / centre - 1.0, 0.0, 1.0);
}
