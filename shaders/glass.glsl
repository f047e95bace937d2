// Glass bends no ray, so it is not in the spans. A ray searches a box tree for the faces that it crosses, each of which
// tints what lies beyond, and mirrors a little: see src/engine/world/glass/layout.ts and crossings.ts.

uniform highp usampler2D glassTexels;

uvec4 glassTexel(uint index) {
  return texelFetch(glassTexels, texelOf(index), 0);
}

// Of the faces crossed so far: their tint, and the share of light that they have not mirrored.
vec4 passed;
// The sum of their Fresnel terms, and the part of that which shows the sky.
vec2 mirroring;
// The way to the sky in the face that shows the most of it for its distance, and how much that is; and the mip levels
// by which that face's curve blurs the clouds.
vec4 skyward;
float skyBlur;

// Schlick's approximation.
float fresnelOf(float cosine) {
  float away = 1.0 - cosine;
  return mix(GLASS_REFLECTANCE, 1.0, away * away * away * away * away);
}

// A ray may meet a leaf twice: at the two sides of a pane, or at both roots of a curve.
void crossLeaf(uint leaf, vec3 from, vec3 direction, vec2 stretch) {
  uvec4 place = glassTexel(leaf);
  vec4 frame = uintBitsToFloat(glassTexel(leaf + 1u));
  vec4 edges = uintBitsToFloat(glassTexel(leaf + 2u));
  vec4 ends = uintBitsToFloat(glassTexel(leaf + 3u));
  uint shape = place.w >> 24;
  bool isCurved = shape != WALL && shape != PLANE;
  mat3 turn = mat3(frame.x, -frame.y, 0.0, frame.y, frame.x, 0.0, 0.0, 0.0, isCurved ? frame.z : 1.0);
  vec3 origin = turn * (from - uintBitsToFloat(place.xyz));
  vec3 heading = turn * direction;

  vec3 flatUp = shape == WALL ? vec3(0.0, 1.0, 0.0) : vec3(0.0, -frame.z, 1.0);
  vec3 weights = vec3(shape == VAULT ? 0.0 : 1.0, 1.0, shape == CONE ? -1.0 : 1.0);
  float a = dot(weights * heading, heading);
  float b = dot(weights * heading, origin);
  float discriminant = b * b - a * (dot(weights * origin, origin) - (shape == CONE ? 0.0 : 1.0));
  vec2 over = isCurved ? vec2(-1.0, 1.0) * sqrt(max(discriminant, 0.0)) - b : vec2(0.0, frame.w) - dot(flatUp, origin);
  float under = isCurved ? a : dot(flatUp, heading);
  vec2 distances = clamp((under < 0.0 ? over.yx : over) * (1.0 / (under == 0.0 ? 1e-9 : under)), -1.0, 1e6);
  vec2 x = origin.x + heading.x * distances, y = origin.y + heading.y * distances, z = origin.z + heading.z * distances;
  vec2 along = x - ends.x, up = shape == WALL ? z : y;
  vec2 room = min(distances - stretch.x, stretch.y - distances);
  // 1 for each that is on the face. Two faces that share an edge do not both hold it.
  vec2 met = step(0.0, min(min(along, room), up - (edges.x + edges.y * along))) * (1.0 - step(ends.y, x)) * (1.0 - step(edges.z + edges.w * along, up));
  met *= isCurved ? step(0.0, min(weights.z * z, discriminant)) : vec2(1.0, frame.w > 0.0 ? 1.0 : 0.0);

  vec4 first = met.x > 0.0 ? vec4(x.x, y.x, z.x, distances.x) : vec4(x.y, y.y, z.y, distances.y);
  vec3 normal = (isCurved ? weights * first.xyz : flatUp + vec3(shape == WALL ? frame.z * first.x : 0.0, 0.0, 0.0)) * turn;
  normal *= inversesqrt(max(dot(normal, normal), 1e-20));
  float rate = dot(normal, direction);
  met *= step(AGAINST_STONE + AGAINST_STONE_GROWTH * distances, room * abs(rate));
  float count = met.x + met.y;
  if (count == 0.0) return;

  float size = inversesqrt(dot(direction, direction));
  float fresnel = fresnelOf(min(abs(rate) * size, 1.0));
  vec3 mirrored = (direction - 2.0 * rate * normal) * size;
  float sky = fresnel * (rate > 0.0 ? ends.w : ends.z) * ramp(0.5 + mirrored.z / MIRRORED_HORIZON);
  vec4 share = vec4(vec3(field(place.w, 0u, 8u), field(place.w, 8u, 8u), field(place.w, 16u, 8u)) / 255.0, 1.0 - fresnel);
  passed *= count > 1.0 ? share * share : share;
  mirroring += count * vec2(fresnel, sky);
  float distance = met.x > 0.0 ? distances.x : distances.y;
  if (sky <= skyward.w * distance) return;
  skyward = vec4(mirrored, sky / distance);
  skyBlur = isCurved || (shape == WALL && frame.z != 0.0) ? CURVED_BLUR : 0.0;
}

// Crosses every face on a stretch of a ray.
void crossGlass(vec3 from, vec3 direction, vec2 stretch) {
  from -= glassCorner;
  vec3 inverse = 1.0 / mix(direction, vec3(1e-9), equal(direction, vec3(0.0)));
  vec3 scale = glassStep * inverse, offset = from * inverse;
  uint nodes = stretch.y > stretch.x ? uint(int(glassNodes)) : 0u;
  for (uint node = 0u; node < nodes;) {
    // Finding a leaf is a loop of its own, so that neighbouring pixels come to theirs together.
    uint leaf = 0u;
    for (; node < nodes;) {
      uvec4 box = glassTexel(node);
      vec3 one = vec3(ivec3(box.xyz & 0xffffu)) * scale - offset;
      vec3 other = vec3(ivec3(box.xyz >> 16)) * scale - offset;
      vec3 entry = min(one, other), exit = max(one, other);
      bool meets = max(max(entry.x, entry.y), max(entry.z, stretch.x)) <= min(min(exit.x, exit.y), min(exit.z, stretch.y));
      leaf = meets && box.w > nodes ? box.w : 0u;
      node = meets || box.w > nodes ? node + 1u : box.w;
      if (leaf != 0u || node >= nodes) break;
    }
    if (leaf != 0u) crossLeaf(leaf, from, direction, stretch);
    if (node >= nodes) break;
  }
}

void startGlass() {
  passed = vec4(1.0);
  mirroring = vec2(0.0);
  skyBlur = 0.0;
  skyward = vec4(0.0, 0.0, 1.0, 0.0);
}

// The tint of the glass between a point and a sun in this direction. No ray is sent from a point that is not `lit`.
vec3 sunTintAt(vec3 point, vec3 toSun, bool lit) {
  startGlass();
  crossGlass(point, toSun, vec2(0.0, lit ? 1e5 : 0.0));
  return passed.rgb;
}

// Crosses the glass between the eye and what lies `distance` along the ray, in `view`. A reflection starts at its floor.
void lookThroughGlass(vec3 ray, float distance, uint view) {
  startGlass();
#if defined(LINKS) || defined(REFLECTION) || defined(BILLBOARDS)
  for (uint depth = 0u, most = min(view, MAX_DEPTH); depth <= most; depth++) {
    uint parent;
    float entry = entryOf(view, ray, parent);
    crossGlass(viewTexel(view, 0u).xyz, inWorld(ray, planOf(view)), vec2(entry, distance));
    if (view == 0u || fract(viewTexel(view, 2u).w) > 0.0) break;
    view = parent;
    distance = entry;
  }
#else
  crossGlass(cameraEye, inWorld(ray, cameraPlan), vec2(0.0, distance));
#endif
}

// What the faces that have been crossed mirror, given the sky along `skyward`. Of a pane's two, the further does so
// through the tint.
vec3 sheenOf(vec3 sky) {
  vec3 mirrored = mix(vec3(surroundings), sky, mirroring.y / max(mirroring.x, 1e-9));
  return mirrored * (0.5 + 0.5 * passed.rgb) * (1.0 - passed.a);
}

#ifndef BILLBOARDS
vec3 skyInGlass() {
  vec3 clouds = vec3(0.0);
#ifdef FULL
  vec3 place = cloudPlace(skyward.xyz);
  float lod = roughLog2(place.z * pixelSize * float(textureSize(materials, 0).x));
  clouds = materialAt(vec4(fract(place.xy), cloudLayer, mostlyOneLevel(lod + skyBlur))).rgb;
#endif
  return skyAt(skyward.xyz, clouds * clouds);
}
#endif
