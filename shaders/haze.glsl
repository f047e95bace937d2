// Dust in the shaft of sunlight and mist in the columns of rain. Each glows by the length of ray that lies inside it.

// The stretch of start + t·heading that is within `radius` of the origin.
vec2 throughDisc(vec2 start, vec2 heading, float radius) {
  float a = max(dot(heading, heading), 1e-12);
  float b = dot(start, heading);
  float root = sqrt(max(b * b - a * (dot(start, start) - radius * radius), 0.0));
  return vec2(-b - root, -b + root) / a;
}

// The part of a stretch where height + t·climb ≤ 0.
vec2 beneath(vec2 stretch, float height, float climb) {
  float t = -height / (abs(climb) < 1e-9 ? 1e-9 : climb);
  return climb > -1e-9 ? vec2(stretch.x, min(stretch.y, t)) : vec2(max(stretch.x, t), stretch.y);
}

float overlap(vec2 a, vec2 b) {
  return max(min(a.y, b.y) - max(a.x, b.x), 0.0);
}

// Lengths of ray in the dust and in the mist, between the distances in `stretch`.
vec2 hazeAlong(vec3 from, vec3 direction, vec2 stretch) {
  float inMist = 0.0;
#ifdef SKYLIGHTS
  for (float i = 0.0; i < skylightCount; i++) {
    vec4 skylight = floatTexel(uint(int(firstSkylight + 2.0 * i)));
    vec3 offset = from - skylight.xyz;
    inMist += overlap(beneath(stretch, offset.z, direction.z), throughDisc(offset.xy, direction.xy, skylight.w));
    if (i + 1.0 >= skylightCount) break;
  }
#endif
  vec3 start = from - openingCentre;
  stretch = beneath(stretch, start.z, direction.z);
  vec2 lit = beneath(stretch, -dot(start, sun) - shaftLength, -dot(direction, sun));
  float inDust = overlap(lit, throughDisc(inOpeningPlane(from), direction.xy - shaftLean * direction.z, openingRadius));
  return vec2(inDust, inMist + openingInRain * overlap(stretch, throughDisc(start.xy, direction.xy, openingRadius)));
}

// Squaring a short chord softens the shaft's edge; a long one saturates, so the sky shows from inside it.
vec2 glowOf(vec2 chords) {
  return chords * chords / ((chords + 2.5) * (1.0 + chords * 0.33));
}

// Adds the haze between the eye and what lies `distance` along the ray, in `view`.
vec3 throughHaze(vec3 colour, vec3 ray, float distance, uint view) {
  vec3 direction = inWorld(ray, cameraPlan);
#ifdef LINKS
  vec2 inside = vec2(0.0);
  for (uint depth = 0u, most = min(view, MAX_DEPTH); depth <= most; depth++) {
    uint parent;
    float entry = entryOf(view, ray, parent);
    vec3 heading = inWorld(ray, planOf(view));
    vec2 lengths = hazeAlong(eyeOf(view).xyz, heading, vec2(entry, distance));
    inside += lengths;
    // Dust glows by the ray's direction where it meets the shaft, however links have turned it.
    direction = lengths.x > 0.0 ? heading : direction;
    if (view == 0u) break;
    view = parent;
    distance = entry;
  }
#else
  vec2 inside = hazeAlong(cameraEye, direction, vec2(0.0, distance));
#endif
  float size = length(ray);
  inside *= size;
  vec2 glow = glowOf(inside);
  // Less towards the sun, where it would veil the opening.
  float forward = max(dot(direction, sun) / size, 0.0);
  float scattered = dust * glow.x;
#ifdef SHAFTS
  scattered += roomDust * glowOf(vec2(sunlitAlong(inWorld(ray, cameraPlan), distance))).x;
#endif
  colour += sunlight * vec3(1.0, 0.86, 0.62) * (scattered * (1.1 - 0.6 * forward * forward));
  return mix(colour, MIST_GLOW * horizon, MIST * rain * glow.y);
}
