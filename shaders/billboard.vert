// Four vertices for each billboard, made from its texels. There are no vertex buffers.

#include common.glsl
#include rays.glsl

uniform bool inFloor;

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
  uint first = uint(int(firstBillboard)) + uint(gl_VertexID >> 2) * BILLBOARD_TEXELS;
  vec4 place = frameTexel(first);
  vec4 sides = frameTexel(first + 1u);
  vec4 look = frameTexel(first + 3u);
  middle = place.xy;
  middleDepth = place.z;
  ownView = uint(int(place.w));
  toSprite = vec4(sides.w, -sides.z, -sides.y, sides.x) / (sides.x * sides.w - sides.y * sides.z);
  colour = frameTexel(first + 2u);
  form = uint(int(look.x));
  sprite = look.y;
  spriteLod = look.z;
  bias = look.w;

  vec2 corner = cornerOf(gl_VertexID) * 2.0 - 1.0;
  gl_Position = vec4((middle + sides.xy * corner.x + sides.zw * corner.y) / halfTarget(inFloor) - 1.0, 0.0, 1.0);
}
