// Six vertices for each rectangle of tiles, made from its texel: see src/engine/render/gpu/tiles.ts.

#define VERTEX
#define PER_FACE flat out

#include common.glsl

#ifndef MIXED
#include rays.glsl
#include face.glsl
#endif

#if defined(BEAMS) || defined(DUST)
flat out uvec2 tileBeams;
#endif

void main() {
  relayUniforms();
  uvec4 tile = frameTexel(uint(int(firstTile) + gl_VertexID / 6));
  vec2 corner = cornerOf(gl_VertexID);
  vec2 pixel = vec2(field(tile.x, uint(corner.x) * 16u, 16u), field(tile.y, uint(corner.y) * 16u, 16u));
  gl_Position = vec4(pixel / centre - 1.0, 0.0, 1.0);
#if defined(BEAMS) || defined(DUST)
#ifdef MIXED
  tileBeams = tile.wz;
#else
  tileBeams = uvec2(tile.w, 0u);
#endif
#endif
#ifndef MIXED
  readFace(float(int(tile.z)));
#endif
}
