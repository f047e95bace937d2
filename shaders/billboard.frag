// A billboard's pixel looks up the span behind it for its depth test, so there is no depth buffer, and it
// learns from the same span whether it looks through the billboard's view at all.

#define PER_SURFACE

#include common.glsl
#include spans.glsl
#include surface.glsl
#include shape.glsl
#include light.glsl
#include haze.glsl
#include tone.glsl

uniform highp sampler2DArray sprites;
uniform highp sampler2D probes;

flat in vec4 centre;
flat in vec4 toSprite;
flat in vec4 colour;
flat in vec4 look;

out vec4 fragment;

// The stretch of the ray that lies in `wanted`, given that it ends at `distance` in `view`.
vec2 stretchIn(uint wanted, uint view, vec3 ray, float distance) {
#if defined(LINKS) || defined(REFLECTION)
  for (uint depth = 0u, most = min(view, MAX_DEPTH); depth <= most; depth++) {
    uint parent;
    float entry = entryOf(view, ray, parent);
    if (view <= wanted) return view == wanted ? vec2(entry, distance) : vec2(0.0);
    view = parent;
    distance = entry;
  }
#endif
  return vec2(0.0, distance);
}

// What a polished ball shows at `place` on its disc, seen along a unit direction.
vec3 orbAt(vec2 place, vec3 direction, vec2 right, float probe) {
  vec3 side = vec3(right, 0.0) - direction * dot(right, direction.xy);
  side *= inversesqrt(max(dot(side, side), 1e-9));
  vec3 up = cross(side, direction);
  float facing = sqrt(max(1.0 - dot(place, place), 0.0));
  vec3 normal = side * place.x + up * (up.z < 0.0 ? -place.y : place.y) - direction * facing;
  vec3 seen = direction + 2.0 * facing * normal;
  seen /= max(abs(seen.x) + abs(seen.y) + abs(seen.z), 1e-9);
  vec2 folded = seen.z >= 0.0 ? seen.xy : (1.0 - abs(seen.yx)) * vec2(seen.x < 0.0 ? -1.0 : 1.0, seen.y < 0.0 ? -1.0 : 1.0);
  vec2 texel = clamp((folded * 0.5 + 0.5) * PROBE_SIZE, 0.5, PROBE_SIZE - 0.5) + vec2(0.0, probe * PROBE_SIZE);
  return decodeLight(textureLod(probes, texel / vec2(textureSize(probes, 0)), 0.0).rgb);
}

void main() {
#ifdef REFLECTION
  const bool reflected = true;
  vec2 pixel = 2.0 * gl_FragCoord.xy;
  vec3 ray = rayThrough(pixel) * vec3(1.0, 1.0, -1.0);
#else
  const bool reflected = false;
  vec2 pixel = gl_FragCoord.xy;
  vec3 ray = rayThrough(pixel);
#endif
#ifdef FULL
  vec3 sight = sightOf(rayThrough(pixel - vec2(0.25, 0.0)));
#else
  vec3 sight = sightOf(ray);
#endif
  uint index;
  uvec4 span = spanAt(sight, reflected, index);
  uint view = uint(centre.w);
  readSurface(span.w);
  vec3 direction = inWorld(ray, plan);
  float distance = distanceTo(toLocal(direction), uintBitsToFloat(span.z) * sight.z);
  distance = (span.w & SURFACE_MASK) == 0u ? SKY_DISTANCE : distance;

  vec2 offset = pixel - centre.xy;
  vec2 place = vec2(dot(toSprite.xy, offset), dot(toSprite.zw, offset));
  vec4 texel = textureLod(sprites, vec3(place * 0.5 + 0.5, look.y), look.z);
  texel.rgb *= texel.rgb;
  // Whatever the mip level, a billboard fades to nothing over its last pixel.
  vec2 border = (1.0 - abs(place)) / vec2(length(toSprite.xy), length(toSprite.zw));
  float cover = clamp(2.0 * min(border.x, border.y), 0.0, 1.0);

  uint form = uint(look.x);
  float depth = centre.z - look.w;
  if (form == ORB) {
    texel.rgb = orbAt(place, inWorld(ray, planOf(view)) / length(ray), planOf(view).xy, look.y);
    texel.a = clamp((1.0 - length(place)) / length(toSprite.xy), 0.0, 1.0);
  } else if (form == SHADOW) {
    vec3 point = from.xyz + direction * distance;
    cover *= distance < centre.z + 3.0 && length(inOculusPlane(point)) < oculus.w ? penumbraAt(point, span.w & IN_BEAM) : 0.0;
    depth -= 1.0;
  }
  vec2 stretch = stretchIn(view, span.w >> VIEW_SHIFT, ray, distance);
  cover *= max(depth, 1e-3) >= stretch.x && depth < stretch.y ? texel.a * colour.a : 0.0;

  vec3 radiance = colour.rgb * texel.rgb;
#ifdef HAZE
  radiance = throughHaze(radiance, ray, centre.z, view);
#endif
#ifdef REFLECTION
  fragment = sight.y < uintBitsToFloat(span.y) ? vec4(0.0) : vec4(storeReflected(radiance), 1.0) * min(cover, 1.0);
#else
  fragment = vec4(toneMap(radiance), 1.0) * min(cover, 1.0);
#endif
}
