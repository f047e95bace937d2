// Expands the second layer of spans, which is what the floors reflect, at half size. Alpha says where there is one.

#define PER_SURFACE

#include shade.glsl

out vec4 fragment;

void main() {
  vec3 ray = rayThrough(2.0 * gl_FragCoord.xy) * vec3(1.0, 1.0, -1.0);
  vec3 sight = sightOf(ray);
  uint index;
  uvec4 span = spanAt(sight, true, index);
  vec4 glossAt;
  vec3 radiance = shade(span, ray, false, glossAt).rgb;
  bool isThere = sight.y >= uintBitsToFloat(span.y) && (span.w >> VIEW_SHIFT) != 0u;
  fragment = isThere ? vec4(storeReflected(radiance), 1.0) : vec4(0.0);
}
