// Sunlight that has passed links: its patch on a face, and its dust. Each beam is a box with a shadow map of its own.
// See src/engine/view/beam-box.ts.

uniform highp sampler2DShadow beamMaps;
uniform highp sampler2D dustMaps;

// A bit for each beam that this tile's rays may pass through: in the eye's own view, and beyond links.
flat in uvec2 tileBeams;

// Takes the lowest beam out of a mask.
uint nextBeam(inout uint mask) {
  uint bit = mask & (~mask + 1u);
  mask ^= bit;
  return ((floatBitsToUint(float(bit)) >> 23) + 1u) & 31u;
}

// From a point to its place in the beam's box. `colour` is its share of the sunlight.
mat3x4 readBeam(uint beam, out vec3 toSun, out vec3 colour, out vec2 core) {
  uint at = uint(int(firstBeam)) + beam * BEAM_TEXELS;
  uvec4 last = frameTexel(at + 3u);
  toSun = vec3(uintBitsToFloat(last.xy), sun.z);
  colour = vec3(field(last.z, 0u, 10u), field(last.z, 10u, 10u), field(last.z, 20u, 10u)) / 1023.0;
  core = vec2(field(last.w, 0u, 16u), field(last.w, 16u, 16u)) / 65536.0;
  return mat3x4(floatTexel(at), floatTexel(at + 1u), floatTexel(at + 2u));
}

// The box's own sides give a penumbra that widens along it.
float coverAt(vec3 place, vec2 core) {
  vec2 inside = 0.5 + (core - abs(place.xy)) / ((1.0 - core) * 2.0 * clamp(place.z, SHARPEST, 1.0));
  return ramp(inside.x) * ramp(inside.y);
}

// The maps are `size` texels a side, and lie two to a row.
vec2 inMap(uint beam, vec3 place, float size) {
  return (clamp(place.yx * 0.5 + 0.5, 0.5 / size, 1.0 - 0.5 / size) + vec2(beam & 1u, beam >> 1)) / vec2(2.0, beamRows);
}

// Direct3D has trouble with textureLod on a shadow sampler in a loop.
float litIn(uint beam, vec3 place) {
  return textureGrad(beamMaps, vec3(inMap(beam, place, BEAM_SIZE), max(place.z, NEAREST_IN_BEAM)), vec2(0.0), vec2(0.0));
}

// The share of the air around a place that is lit: see src/engine/view/beam-dust.ts.
float dustIn(uint beam, vec3 place) {
  vec3 ends = textureLod(dustMaps, inMap(beam, place, DUST_SIZE), 0.0).rgb;
  return ends.x * clamp(0.5 + 0.5 * (ends.y - place.z * ends.x) / (ends.z + DUST_END), 0.0, 1.0);
}

// The light of the beams in `mask` on a face. 1 is the full sun, square on.
vec3 beamsOn(vec3 point, vec3 normal, uint mask) {
  vec3 sum = vec3(0.0);
  for (uint turn = 0u, most = min(mask, MAX_BEAMS); turn < most; turn++) {
    vec3 toSun, colour;
    vec2 core;
    uint beam = nextBeam(mask);
    vec3 place = vec4(point, 1.0) * readBeam(beam, toSun, colour, core);
#ifdef FULL
    const vec3 spread = vec3(0.5, 1.0, 0.0) / BEAM_SIZE;
    float lit = 0.5 * (litIn(beam, place - spread) + litIn(beam, place + spread));
#else
    float lit = litIn(beam, place);
#endif
    sum += colour * (place.z > 0.0 && place.z < 1.0 ? lit * coverAt(place, core) * max(dot(normal, toSun), 0.0) : 0.0);
    if (mask == 0u) break;
  }
  return sum;
}

#ifdef BEST
#define DUST_STEPS BEST_DUST_STEPS
#else
#define DUST_STEPS BEAM_DUST_STEPS
#endif

// The share of the sunlight that the beams in `mask` scatter along a ray, between the distances in `stretch`.
vec3 dustAlong(vec3 from, vec3 direction, vec2 stretch, uint mask) {
  float size = length(direction);
  vec3 sum = vec3(0.0);
  for (uint turn = 0u, most = min(mask, MAX_BEAMS); turn < most; turn++) {
    vec3 toSun, colour;
    vec2 core;
    uint beam = nextBeam(mask);
    mat3x4 toBox = readBeam(beam, toSun, colour, core);
    vec3 start = vec4(from, 1.0) * toBox;
    vec3 heading = vec4(direction, 0.0) * toBox;
    heading = mix(heading, vec3(1e-9), lessThan(abs(heading), vec3(1e-9)));
    vec3 low = (vec3(-1.0, -1.0, 0.0) - start) / heading;
    vec3 high = (1.0 - start) / heading;
    vec3 near = min(low, high);
    vec3 far = max(low, high);
    float enters = max(max(near.x, near.y), max(near.z, stretch.x));
    float chord = max(min(min(far.x, far.y), min(far.z, stretch.y)) - enters, 0.0);
    start += heading * min(enters, stretch.y);
    float lit = 0.0;
    for (float i = 0.5; i < DUST_STEPS; i++) lit += dustIn(beam, start + heading * (chord * i / DUST_STEPS));
    // The chord is counted in the beam's widths, so that a narrow one shows as well as a wide one. As in haze.glsl, a
    // long chord saturates, and less is seen towards the sun.
    chord *= size * 0.25 * (length(toBox[0].xyz) + length(toBox[1].xyz));
    float forward = max(dot(direction, toSun) / size, 0.0);
    // Dust that starts at the eye would veil the whole picture.
    lit *= mix(NEAR_DUST, 1.0, min(enters * size / DUST_CLEARING, 1.0));
    sum += colour * (lit * chord / (chord + 0.7) * (1.1 - 0.6 * forward * forward));
    if (mask == 0u) break;
  }
  return sum * (beamDensity / DUST_STEPS);
}

// The light of the dust between the eye and what lies `distance` along the ray, in `view`.
vec3 beamDust(vec3 ray, float distance, uint view) {
#ifdef LINKS
  vec3 sum = vec3(0.0);
  for (uint depth = 0u, most = min(view, MAX_DEPTH); depth <= most; depth++) {
    uint parent;
    float entry = entryOf(view, ray, parent);
    vec4 from = eyeOf(view);
    sum += from.w * dustAlong(from.xyz, inWorld(ray, planOf(view)), vec2(entry, distance), view == 0u ? tileBeams.x : tileBeams.y);
    if (view == 0u) break;
    view = parent;
    distance = entry;
  }
#else
  vec3 sum = dustAlong(cameraEye, inWorld(ray, cameraPlan), vec2(0.0, distance), tileBeams.x);
#endif
  return sunlight * sum;
}
