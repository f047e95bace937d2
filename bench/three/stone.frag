// Every face of the level: its texture at one mip level, the lightmap, and one filtered look at the shadow map.

#include effects.glsl

uniform highp sampler2D reflection;

in vec4 pointAndDepth;
in vec4 shadowAndSun;
in vec4 uvs;
flat in vec4 tint;
// The first layer, the layers across and up, and whether the face is under the sky.
flat in vec4 grid;

// Mip levels. The product's choice is about this much finer than the hardware's.
const float SHARPEN = -0.3;

void main() {
  vec3 point = pointAndDepth.xyz;
  vec2 cell = floor(mod(floor(uvs.xy) + 0.5, grid.yz));
  vec3 texel = texture(materials, vec3(uvs.xy, grid.x + cell.x + cell.y * grid.y), SHARPEN).rgb;
  vec3 light = decodeLight(textureLod(lightmap, uvs.zw, 0.0).rgb) + tint.w;
  light += sunlight.rgb * (max(shadowAndSun.w, 0.0) * textureLod(shadowMap, shadowAndSun.xyz, 0.0) * penumbraAt(point, true));
  vec3 radiance = texel * texel * tint.rgb * light;
  vec3 ray = rayThrough(gl_FragCoord.xy);

#ifdef WET
  vec2 wetness = wetnessAt(point, grid.w > 0.5);
  float grazing = 1.0 - abs(ray.z) / length(ray);
  grazing *= grazing;
  float shine = wetness.y * wetness.y * mix(LEAST_SHINE, 0.9, grazing * grazing);
  vec3 mirrored = 0.6 * horizon.rgb;
  if (shine > 0.0 && grid.w < 0.5) {
    float ripple = wetness.y > 0.95 ? drains.w * rippleAt(point.xy) * min(1.0, 6.0 / pointAndDepth.w) : 0.0;
    vec2 pixel = gl_FragCoord.xy + vec2(0.0, 2.0 * RIPPLE_SLOPE * ripple * ray.z / screen.z);
    mirrored = decodeLight(textureLod(reflection, 0.5 * pixel / screen.xy, 0.0).rgb);
    shine *= 1.0 + 0.9 * ripple;
  }
  radiance = mix(radiance * mix(1.0, WET_ALBEDO, wetness.x), mirrored, shine);
#endif
  fragment = finished(radiance, ray, pointAndDepth.w);
}
