// Expands the span lists into the picture. A pixel finds its span and shades it; it may then shade its
// reflection, and the surface that shares the pixel at an edge. Those take turns round one loop, so the
// heavy code is compiled once.

#ifdef MIXED
#define PER_SURFACE
#else
#define PER_SURFACE flat in
flat in uint soleTag;
#endif

#if defined(FULL) && defined(MIXED) && STAGE == 4
#define EDGES
#endif

#include common.glsl
#include spans.glsl
#include edges.glsl
#include surface.glsl
#include shape.glsl
#include material.glsl
#include light.glsl
#include sky.glsl
#include water.glsl
#include haze.glsl
#include tone.glsl
#include shade.glsl

out vec4 fragment;

// Schlick's Fresnel term, for a level floor.
float shineOf(float gloss, vec3 ray) {
  float grazing = 1.0 - abs(ray.z) / length(ray);
  grazing *= grazing;
  return gloss * gloss * mix(LEAST_SHINE, 0.9, grazing * grazing);
}

void main() {
#ifdef FULL
  vec3 ray = rayThrough(gl_FragCoord.xy - vec2(0.25, 0.0));
#else
  vec3 ray = rayThrough(gl_FragCoord.xy);
#endif
  vec3 sight = sightOf(ray);
#ifdef MIXED
  uint index;
  uvec4 span = spanAt(sight, false, index);
#else
  uvec4 span = uvec4(0u, 0u, 0u, soleTag);
#endif
  uint tag = span.w;

#ifdef EDGES
  uvec4 edgeSpan;
  vec3 edgeRay;
  float edge = edgeAt(gl_FragCoord.xy, span, index, ray, edgeSpan, edgeRay);
#endif

  // Radiance and distance: of the span, of its reflection, and of the other surface at an edge.
  vec4 own = vec4(0.0);
  vec4 other = vec4(0.0);
  float shine = 0.0;
  bool atEdge = false;
  vec3 heading = ray;
  vec4 from = vec4(eye.xyz, 1.0);
  vec4 plan = axes;
#if defined(EDGES) || defined(REFLECTS)
  for (uint turn = 0u; turn < 3u; turn++)
#else
  const uint turn = 0u;
#endif
  {
#ifdef LINKS
    from = viewTexel(span.w >> VIEW_SHIFT, 0u);
    plan = viewTexel(span.w >> VIEW_SHIFT, 1u);
#endif
#ifdef MIXED
    readSurface(span.w);
#endif
    vec4 glossAt;
    vec4 seen = shade(span.w, uintBitsToFloat(span.z) * sight.z, from, inWorld(heading, plan), turn == 0u || atEdge ? sun.w : 1.0, glossAt);
    if (turn == 0u) own = seen;
    else if (atEdge) other = seen;
    else own.rgb = mix(own.rgb, seen.rgb, shine);

#if defined(WET) || defined(REFLECTS)
    shine = turn == 0u ? shineOf(glossAt.w, ray) : 0.0;
#endif
#if defined(WET) && STAGE == 4
    // Wet paving whose reflection was not walked shows the low sky.
    if ((tag & (UNDER_SKY | REFLECTED)) == UNDER_SKY) own.rgb = mix(own.rgb, 0.6 * horizon.rgb, shine);
#endif
#ifdef REFLECTS
    if (shine > 0.0 && (tag & REFLECTED) != 0u) {
      float stir = glossAt.w > 0.95 ? max(drains.w, 0.35 * float((tag & UNDER_SKY) != 0u)) : 0.0;
      float ripple = stir * rippleAt(glossAt.xy) * min(1.0, 6.0 / seen.w);
      shine *= 1.0 + 0.9 * ripple;
      heading.z = -ray.z * (1.0 + 2.0 * RIPPLE_SLOPE * ripple);
      from.z = 2.0 * glossAt.z - from.z;
      span = spanAt(vec3(sight.x, heading.z / sight.z, sight.z), true, index);
      continue;
    }
#endif
#ifdef EDGES
    if (edge > 0.01 && !atEdge) {
      atEdge = true;
      span = edgeSpan;
      heading = edgeRay;
      sight = sightOf(edgeRay);
      from.z = eye.z;
      continue;
    }
#endif
#if defined(EDGES) || defined(REFLECTS)
    break;
#endif
  }

#if STAGE == 0
  fragment = vec4(field(tag, 0u, 8u), field(tag, 8u, 8u), field(tag, VIEW_SHIFT, 8u), 255.0) / 255.0;
#elif STAGE == 1
  fragment = vec4(vec3((roughLog2(max(own.w, 0.25)) + 2.0) / DEPTH_OCTAVES), 1.0);
#elif STAGE < 4
  fragment = vec4(own.rgb, 1.0);
#else
#ifdef HAZE
  vec3 hazy = throughHaze(own.rgb, ray, own.w, tag >> VIEW_SHIFT);
  other.rgb += hazy - own.rgb;
  own.rgb = hazy;
#endif
  vec3 colour = toneMap(own.rgb);
#ifdef EDGES
  // Blending after the curve keeps an edge against the bright sky smooth.
  if (atEdge) colour = mix(colour, toneMap(other.rgb), edge);
#endif
  fragment = vec4(colour + ditherAt(gl_FragCoord.xy) / 255.0, 1.0);
#endif
}
