// Expands the span lists into the picture. A pixel finds its span and shades it. At an edge it shades the
// other surface too, by going round a loop again, so that the heavy code is compiled once.

#ifdef MIXED
#define PER_SURFACE
#else
#define PER_SURFACE flat in
flat in uint soleTag;
#endif

#if defined(FULL) && defined(MIXED) && STAGE == 4
#define EDGES
#endif

#include shade.glsl
#include edges.glsl
#include haze.glsl
#include shine.glsl

out vec4 fragment;

void main() {
#ifdef FULL
  vec3 ray = rayThrough(gl_FragCoord.xy - vec2(0.25, 0.0));
#else
  vec3 ray = rayThrough(gl_FragCoord.xy);
#endif
#ifdef MIXED
  uint index;
  uvec4 span = spanAt(sightOf(ray), false, index);
#else
  uvec4 span = uvec4(0u, 0u, 0u, soleTag);
#endif
  uint tag = span.w;

  // Radiance and distance, and the point seen with its gloss.
  vec4 own;
  vec4 glossAt;
#ifdef EDGES
  uvec4 otherSpan;
  vec3 otherRay;
  float edge = edgeAt(gl_FragCoord.xy, span, index, ray, otherSpan, otherRay);
  vec4 other;
  for (uint turn = 0u, turns = edge > 0.01 ? 2u : 1u; turn < turns; turn++) {
    vec4 gloss;
    other = shade(turn == 0u ? span : otherSpan, turn == 0u ? ray : otherRay, turn != 0u, gloss);
    if (turn == 0u) {
      own = other;
      glossAt = gloss;
    }
    if (turn + 1u == turns) break;
  }
#else
  own = shade(span, ray, false, glossAt);
#endif

#if STAGE == 0
  fragment = vec4(field(tag, 0u, 8u), field(tag, 8u, 8u), field(tag, VIEW_SHIFT, 8u), 255.0) / 255.0;
#elif STAGE == 1
  fragment = vec4(vec3((roughLog2(max(own.w, 0.25)) + 2.0) / DEPTH_OCTAVES), 1.0);
#elif STAGE < 4
  fragment = vec4(own.rgb, 1.0);
#else
#if defined(WET) || defined(GLOSSY)
  own.rgb = withShine(own, glossAt, ray, tag);
#endif
  vec3 hazy = own.rgb;
#ifdef HAZE
  hazy = throughHaze(hazy, ray, own.w, tag >> VIEW_SHIFT);
#endif
  vec3 colour = toneMap(hazy);
#ifdef EDGES
  // Blending after the curve keeps an edge against the bright sky smooth.
  colour = mix(colour, toneMap(other.rgb + hazy - own.rgb), edge > 0.01 ? edge : 0.0);
#endif
  fragment = vec4(colour + ditherAt(gl_FragCoord.xy) / 255.0, 1.0);
#endif
}
