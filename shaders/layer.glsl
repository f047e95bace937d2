// What differs between the eye's own layer and that of the floors' reflections, and what a pixel of each stores.

#ifdef BEST
const float FLOOR_SCALE = 1.0;
#else
// The reflections are drawn at half size.
const float FLOOR_SCALE = 2.0;
#endif

#ifdef REFLECTION
const bool IN_FLOOR = true;
#else
const bool IN_FLOOR = false;
#endif

// The rays of the reflections are those that the floors have turned upwards.
vec3 rayOfFragment(vec2 fragment, bool inFloor) {
  return rayThrough(inFloor ? FLOOR_SCALE * fragment : fragment) * vec3(1.0, 1.0, inFloor ? -1.0 : 1.0);
}

// Edges and billboards are blended in this form, which keeps them smooth against a bright sky. At best quality it
// goes to a float target, and glare.frag takes the radiance back from it.
vec3 stored(vec3 radiance, bool inFloor) {
#ifdef BEST
  vec3 direct = 1.0 / (1.0 + COMPRESSION * clamp(radiance * exposure, 0.0, BRIGHTEST));
#else
  vec3 direct = toneMap(radiance);
#endif
  return inFloor ? storeReflected(radiance) : direct;
}
