// A billboard's pixel looks up the span behind it for its depth test, so there is no depth buffer, and it
// learns from the same span whether it looks through the billboard's view at all.

#define PER_FACE

#include common.glsl
#include rays.glsl
#include lookup.glsl
#include face.glsl
#include shape.glsl
#include light.glsl
#include haze.glsl
#include tone.glsl
#include layer.glsl
#pragma glass

uniform highp sampler2DArray sprites;
uniform highp sampler2D probes;
uniform highp sampler2DArray cubeFaces;

// 1 for the reflections, and 0 for the eye's own layer.
uniform int pass;

flat in vec2 middle;
flat in float middleDepth;
flat in uint ownView;
flat in vec4 toSprite;
flat in vec4 colour;
flat in uint form;
flat in float sprite;
flat in float spriteLod;
flat in float bias;

out vec4 fragment;

// The stretch of the ray that lies in `wanted`, given that it ends at `distance` in `view`.
vec2 stretchIn(uint wanted, uint view, vec3 ray, float distance) {
  for (uint depth = 0u, most = min(view, MAX_DEPTH); depth <= most; depth++) {
    uint parent;
    float entry = entryOf(view, ray, parent);
    if (view <= wanted) return view == wanted ? vec2(entry, distance) : vec2(0.0);
    view = parent;
    distance = entry;
  }
  return vec2(0.0, distance);
}

// Where a ray along a unit direction goes from a polished ball, which it meets at `place` on its disc.
vec3 offBall(vec2 place, vec3 direction, vec2 right) {
  vec3 across = vec3(right, 0.0) - direction * dot(right, direction.xy);
  across *= inversesqrt(max(dot(across, across), 1e-9));
  vec3 up = cross(across, direction);
  float facing = sqrt(max(1.0 - dot(place, place), 0.0));
  vec3 normal = across * place.x + up * (up.z < 0.0 ? -place.y : place.y) - direction * facing;
  return direction + 2.0 * facing * normal;
}

vec3 probeAt(vec3 seen, float probe) {
  seen /= max(abs(seen.x) + abs(seen.y) + abs(seen.z), 1e-9);
  vec2 folded = seen.z >= 0.0 ? seen.xy : (1.0 - abs(seen.yx)) * vec2(seen.x < 0.0 ? -1.0 : 1.0, seen.y < 0.0 ? -1.0 : 1.0);
  vec2 texel = clamp((folded * 0.5 + 0.5) * PROBE_SIZE, 0.5, PROBE_SIZE - 0.5) + vec2(0.0, probe * PROBE_SIZE);
  return decodeLight(textureLod(probes, texel / vec2(textureSize(probes, 0)), 0.0).rgb);
}

// The faces look north, east, south, west, up and down, and start at the layer `first`.
vec3 cubeAt(vec3 seen, float first, float size) {
  vec3 along = abs(seen), side = sign(seen);
  vec4 at = along.y >= along.x ? vec4(side.y * seen.x, seen.z, along.y, 1.0 - side.y) : vec4(-side.x * seen.y, seen.z, along.x, 2.0 - side.x);
  at = along.z >= at.z ? vec4(seen.x, -side.z * seen.y, along.z, 4.5 - 0.5 * side.z) : at;
  vec2 texel = clamp((0.5 + 0.5 * at.xy / at.z) * size, 0.5, size - 0.5);
  return restored(textureLod(cubeFaces, vec3(texel / vec2(textureSize(cubeFaces, 0).xy), first + at.w), 0.0).rgb);
}

void main() {
  bool inFloor = pass == 1;
  vec2 pixel = inFloor ? FLOOR_SCALE * gl_FragCoord.xy : gl_FragCoord.xy;
  vec3 ray = rayOfFragment(gl_FragCoord.xy, inFloor);
  vec4 sight = sightOf(ray);
  uint entry;
  vec4 span = spanAt(sight, inFloor, entry);
  readFace(span.w);
  vec3 direction = inWorld(ray, plan);
  float distance = kind < 0.0 ? SKY_DISTANCE : distanceTo(toLocal(direction), span.z * sight.z);

  vec2 offset = pixel - middle;
  vec2 place = vec2(dot(toSprite.xy, offset), dot(toSprite.zw, offset));
  vec4 texel = textureLod(sprites, vec3(place * 0.5 + 0.5, sprite), spriteLod);
  texel.rgb *= texel.rgb;
  // Whatever the mip level, a billboard fades to nothing over its last pixel.
  vec2 border = (1.0 - abs(place)) / vec2(length(toSprite.xy), length(toSprite.zw));
  float cover = clamp(2.0 * min(border.x, border.y), 0.0, 1.0);
  // The second layer has holes.
  cover = inFloor && sight.y < span.y ? 0.0 : cover;

  float depth = middleDepth - bias;
  if (form == ORB || form == CUBE_ORB) {
    vec4 ownPlan = planOf(ownView);
    vec3 seen = offBall(place, inWorld(ray, ownPlan) / length(ray), ownPlan.xy);
    texel.rgb = probeAt(seen, sprite);
#ifdef BEST
    if (form == CUBE_ORB) texel.rgb = cubeAt(seen, sprite, spriteLod);
#endif
    texel.a = clamp((1.0 - length(place)) / length(toSprite.xy), 0.0, 1.0);
  } else if (form == SHADOW) {
    vec3 point = eye + direction * distance;
    bool inPatch = distance < middleDepth + 3.0 && length(inOpeningPlane(point)) < openingRadius;
    cover *= inPatch ? penumbraAt(point, flags & IN_SHAFT) : 0.0;
    depth -= 1.0;
  }
  vec2 stretch = stretchIn(ownView, faceView, ray, distance);
  cover *= max(depth, 1e-3) >= stretch.x && depth < stretch.y ? texel.a * colour.a : 0.0;

  vec3 radiance = colour.rgb * texel.rgb;
#ifdef GLASS
  lookThroughGlass(ray, cover > 0.0 ? middleDepth : 0.0, ownView);
  radiance = radiance * passed.rgb * passed.a + sheenOf(horizon);
#endif
#ifdef HAZE
  radiance = inFloor ? radiance : throughHaze(radiance, ray, middleDepth, ownView);
#endif
  vec3 shown = stored(radiance, inFloor);
  // Some blenders round their source and some do not, and the difference would grow with each layer of dust or rain.
  fragment = floor(vec4(shown, 1.0) * (255.0 * min(cover, 1.0)) + 0.5) / 255.0;
#ifdef BEST
  if (!inFloor) fragment = vec4(shown, 1.0) * min(cover, 1.0);
#endif
}
