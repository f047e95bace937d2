#include effects.glsl

uniform float cloudLayer;

void main() {
  vec3 ray = rayThrough(gl_FragCoord.xy);
  vec3 direction = normalize(inWorld(ray, axes));
#ifdef MIRRORED
  direction.z = -direction.z;
  float gain = 1.0;
#else
  float gain = sun.w;
#endif
  vec2 clouds = texture(materials, vec3(cloudPlace(direction).xy, cloudLayer)).rg;
  fragment = finished(skyAt(direction, clouds * clouds) * gain, ray, SKY_DISTANCE);
}
