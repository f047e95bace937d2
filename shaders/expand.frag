// Expands one span into pixels. Each is weighted by the share that the span has in it, and blended with the rest.

#define PER_SPAN flat in

#include shade.glsl
#include coverage.glsl
#include haze.glsl
#include shine.glsl

#ifdef FLOATS
// The floats' bits: every GPU can draw into integers, and not every GPU into floats.
out uvec4 fragment;
#else
out vec4 fragment;
#endif

vec3 finished(vec4 seen, vec4 glossAt, vec3 ray) {
  vec3 stored = storeReflected(seen.rgb);
#if defined(WET) || defined(GLOSSY)
  seen.rgb = withShine(seen, glossAt, ray, tag);
#endif
#ifdef HAZE
  seen.rgb = throughHaze(seen.rgb, ray, seen.w, spanView);
#endif
#ifdef FLOATS
  return seen.rgb;
#else
  return IS_IN_FLOOR ? stored : toneMap(seen.rgb) + ditherAt(gl_FragCoord.xy) / 255.0;
#endif
}

void main() {
#if defined(FULL) && !defined(SMOOTH_EDGES)
  vec3 ray = rayThrough(gl_FragCoord.xy - vec2(0.25, 0.0));
#else
  vec3 ray = rayOfFragment(gl_FragCoord.xy, IS_IN_FLOOR);
#endif
  float invDepth;
  float share = coverage(ray, invDepth);
  // Radiance and distance, and the point seen with its gloss.
  vec4 glossAt;
  vec4 seen = shade(ray, invDepth, glossAt);

#if STAGE == 0
  vec3 colour = vec3(field(tag, 0u, 8u), field(tag, 8u, 8u), field(spanView, 0u, 8u)) / 255.0;
#elif STAGE == 1
  vec3 colour = vec3((roughLog2(max(seen.w, 0.25)) + 2.0) / DEPTH_OCTAVES);
#elif STAGE < 4
  vec3 colour = seen.rgb;
#else
  vec3 colour = finished(seen, glossAt, ray);
#endif
#ifdef FLOATS
  if (share <= 0.0) discard;
  fragment = floatBitsToUint(vec4(colour, seen.w));
#else
  // Blending after the tone curve keeps an edge against the bright sky smooth.
  fragment = share > 0.0 ? vec4(colour, 1.0) * share : vec4(0.0);
#endif
}
