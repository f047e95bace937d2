// Six vertices for each rectangle of tiles, made from its texel: see src/render/gpu/tiles.ts.

#define VERTEX
#define PER_SURFACE flat out

#include common.glsl

uniform highp usampler2D tileTexels;

#ifndef MIXED
#include spans.glsl
#include surface.glsl
flat out uint soleTag;
#endif

void main() {
  relayUniforms();
  uvec4 tile = texelFetch(tileTexels, texelOf(uint(gl_VertexID / 6)), 0);
  vec2 corner = cornerOf(gl_VertexID);
  vec2 pixel = vec2(field(tile.x, uint(corner.x) * 16u, 16u), field(tile.y, uint(corner.y) * 16u, 16u));
  gl_Position = vec4(pixel / screen.xy - 1.0, 0.0, 1.0);
#ifndef MIXED
  soleTag = tile.z;
  readSurface(soleTag);
#endif
}
