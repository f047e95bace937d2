// The product's own formulas, so that both pay alike for sky, haze, water and tone. What a shader does not call is dropped.

#include ../../shaders/common.glsl
#include ../../shaders/rays.glsl
#include ../../shaders/light.glsl
#include ../../shaders/sky.glsl
#include ../../shaders/water.glsl
#include ../../shaders/tone.glsl
#include ../../shaders/layer.glsl
#include ../../shaders/shine.glsl
#include ../../shaders/haze.glsl

uniform highp sampler2DArray materials;
uniform float viewGain;

out vec4 fragment;

// The mirrored pass stores radiance as the product's does, to be hazed and toned with the floor that shows it.
vec4 finished(vec3 radiance, vec3 ray, float distance) {
#ifdef MIRRORED
  return vec4(storeReflected(radiance), 1.0);
#endif
#ifdef LINKED
  radiance *= viewGain;
#endif
#ifdef HAZE
  radiance = throughHaze(radiance, ray, distance, 0u);
#endif
  return vec4(toneMap(radiance) + ditherAt(gl_FragCoord.xy) / 255.0, 1.0);
}
