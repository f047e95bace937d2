// Expands the span lists into the picture, or into what the floors reflect, where alpha says if there is anything.
// A pixel finds its span and shades it. At an edge it shades the
// other face too, by going round a loop again, so that the heavy code is compiled once.

#ifdef MIXED
#define PER_FACE
#else
#define PER_FACE flat in
#endif

#if defined(FULL) && defined(MIXED) && STAGE == 4 && !defined(FLOATS)
#define EDGES
#endif

#if defined(BEST) && !defined(REFLECTION)
#define SHAFTS
#endif

#include shade.glsl
#include edges.glsl
#pragma shafts
#include haze.glsl
#include shine.glsl

#ifdef FLOATS
// The floats' bits: every GPU can draw into integers, and not every GPU into floats.
out uvec4 fragment;
#else
out vec4 fragment;
#endif

void main() {
#ifdef FULL
  vec3 ray = rayOfFragment(gl_FragCoord.xy - vec2(0.25, 0.0), IN_FLOOR);
#else
  vec3 ray = rayOfFragment(gl_FragCoord.xy, IN_FLOOR);
#endif
#ifdef MIXED
  uint place;
  vec4 span = spanAt(sightOf(ray), IN_FLOOR, place);
#else
  vec4 span = vec4(0.0);
#endif

  // Radiance and distance, and the point seen with its gloss.
  vec4 own;
  vec4 glossAt;
  // Its flags and its view.
  uvec2 owner;
#ifdef GLASS
  // What the glass before it lets through, and what that mirrors.
  vec3 ownShare, ownSheen;
#endif
#ifdef EDGES
  vec4 otherSpan;
  vec3 otherRay;
  float edge = edgeAt(gl_FragCoord.xy, span, place, ray, otherSpan, otherRay);
  vec4 other;
  for (uint turn = 0u, turns = edge > 0.01 ? 2u : 1u; turn < turns; turn++) {
    vec4 point;
    other = shade(turn == 0u ? span : otherSpan, turn == 0u ? ray : otherRay, turn != 0u, point);
#ifdef GLASS
    lookThroughGlass(turn == 0u ? ray : otherRay, other.w, faceView);
    vec3 sheen = sheenOf(skyInGlass());
    if (turn == 0u) {
      ownShare = passed.rgb * passed.a;
      ownSheen = sheen;
    } else other.rgb = other.rgb * passed.rgb * passed.a + sheen;
#endif
    if (turn == 0u) {
      own = other;
      glossAt = point;
      owner = uvec2(flags, faceView);
    }
    if (turn + 1u == turns) break;
  }
#else
  own = shade(span, ray, false, glossAt);
  owner = uvec2(flags, faceView);
#ifdef GLASS
  lookThroughGlass(ray, own.w, faceView);
  ownShare = passed.rgb * passed.a;
  ownSheen = sheenOf(skyInGlass());
#endif
#endif

#if STAGE == 0
  uint id = faceTexel(span.w, 4u).x;
  fragment = vec4(field(id, 0u, 8u), field(id, 8u, 8u), field(owner.y, 0u, 8u), 255.0) / 255.0;
#elif STAGE == 1
  fragment = vec4(vec3((roughLog2(max(own.w, 0.25)) + 2.0) / DEPTH_OCTAVES), 1.0);
#elif STAGE < 4
  fragment = vec4(own.rgb, 1.0);
#else
#if defined(WET) || defined(GLOSSY)
  own.rgb = withShine(own, glossAt, ray, owner.x);
#endif
#ifdef GLASS
  own.rgb = own.rgb * ownShare + ownSheen;
#endif
  vec3 hazy = own.rgb;
#if defined(HAZE) && !defined(REFLECTION)
  hazy = throughHaze(hazy, ray, own.w, owner.y);
#endif
#ifdef DUST
  hazy += beamDust(ray, own.w, owner.y);
#endif
#ifdef FLOATS
  fragment = floatBitsToUint(vec4(hazy, own.w));
#else
  vec3 colour = stored(hazy, IN_FLOOR);
#ifdef EDGES
  colour = mix(colour, stored(other.rgb + hazy - own.rgb, IN_FLOOR), edge > 0.01 ? edge : 0.0);
#endif
#if defined(REFLECTION)
  fragment = sightOf(ray).y >= span.y ? vec4(colour, 1.0) : vec4(0.0);
#elif defined(BEST)
  fragment = vec4(colour, 1.0);
#else
  fragment = vec4(colour + ditherAt(gl_FragCoord.xy) / 255.0, 1.0);
#endif
#endif
#endif
}
