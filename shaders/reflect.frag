// Expands the second layer of spans, which is what the floors reflect, at half size. Alpha says where there is one.

#define PER_FACE

#include shade.glsl

out vec4 fragment;

void main() {
  vec3 ray = rayThrough(2.0 * gl_FragCoord.xy) * vec3(1.0, 1.0, -1.0);
  vec4 sight = sightOf(ray);
  uint place;
  vec4 span = spanAt(sight, true, place);
  vec4 glossAt;
  vec3 radiance = shade(span, ray, false, glossAt).rgb;
  fragment = sight.y >= span.y ? vec4(storeReflected(radiance), 1.0) : vec4(0.0);
}
