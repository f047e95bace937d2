// Every face of the level: its texture at one mip level, the lightmap, and one filtered look at the shadow map.

#include effects.glsl

in vec4 pointAndDepth;
in vec4 shadowAndSun;
in vec4 uvs;
flat in vec4 tint;
// The first layer, the layers across and up, and 1 under the sky, or else the face's change of stops a metre.
flat in vec4 grid;

// Mip levels. The product's choice is about this much finer than the hardware's.
const float SHARPEN = -0.3;

void main() {
  vec3 point = pointAndDepth.xyz;
  vec2 cell = floor(mod(floor(uvs.xy) + 0.5, grid.yz));
  vec3 texel = texture(materials, vec3(uvs.xy, grid.x + cell.x + cell.y * grid.y), SHARPEN).rgb;
  vec3 light = decodeLight(textureLod(lightmap, uvs.zw, 0.0).rgb) + tint.w;
  light += sunlight * (max(shadowAndSun.w, 0.0) * textureLod(shadowMap, shadowAndSun.xyz, 0.0) * penumbraAt(point, SUNLIT | IN_SHAFT));
  vec3 radiance = texel * texel * tint.rgb * light;
  vec3 ray = rayThrough(gl_FragCoord.xy);
#ifdef LINKED
  radiance *= exp2(min(grid.w, 0.0) * pointAndDepth.w * length(ray));
#endif

#ifdef WET
  bool underSky = grid.w > 0.5;
  vec2 water = wetnessAt(point, underSky);
  radiance *= mix(1.0, WET_ALBEDO, water.x);
  radiance = withShine(vec4(radiance, pointAndDepth.w), vec4(point, water.y), ray, underSky ? UNDER_SKY : REFLECTED);
#endif
  fragment = finished(radiance, ray, pointAndDepth.w);
}
