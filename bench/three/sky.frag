#include effects.glsl

void main() {
#ifdef MIRRORED
  vec3 ray = rayThrough(2.0 * gl_FragCoord.xy) * vec3(1.0, 1.0, -1.0);
  float gain = 1.0;
#else
  vec3 ray = rayThrough(gl_FragCoord.xy);
  float gain = skyGain;
#endif
  vec3 direction = normalize(inWorld(ray, cameraPlan));
  vec3 clouds = texture(materials, vec3(cloudPlace(direction).xy, cloudLayer)).rgb;
  fragment = finished(skyAt(direction, clouds * clouds) * gain, ray, SKY_DISTANCE);
}
