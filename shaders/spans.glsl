// From a pixel to its ray, its column and its span. Rays are in the heading's frame: right, forward, up.

vec3 rayThrough(vec2 pixel) {
  vec2 tangent = (pixel - screen.xy) * screen.z;
#ifdef TRUE_PITCH
  return vec3(tangent.x, pitch.xz + tangent.y * pitch.yw);
#else
  return vec3(tangent.x, 1.0, pitch.z + tangent.y);
#endif
}

// The ray's column, its slope, and its length along that column's fan.
vec3 sightOf(vec3 ray) {
#ifdef TRUE_PITCH
  bool sideways = fan.z > fan.y && abs(ray.x) > abs(ray.y);
  vec2 turned = sideways ? vec2(-ray.y, ray.x) : ray.xy;
  float index = (sideways ? 1.0 : 0.0) + (turned.y < 0.0 ? 2.0 : 0.0);
  float along = max(abs(turned.y), 1e-6);
  float across = turned.y < 0.0 ? -turned.x : turned.x;
  float column = clamp(floor(across / along * fan.x + 0.5 * fan.y + 0.01), 0.0, fan.y - 1.0);
  return vec3(index * fan.y + column, ray.z / along, along);
#else
  return vec3(floor(ray.x * fan.x + 0.5 * fan.y), ray.z, 1.0);
#endif
}

// The span that holds the sight's slope: top, bottom, nearness and tag.
uvec4 spanAt(vec3 sight, bool reflected, out uint index) {
#ifdef TRUE_PITCH
  float warped = sight.y / (1.0 + abs(sight.y));
#else
  float warped = sight.y;
#endif
  float band = clamp(warped * bands.y + (reflected ? bands.w : bands.z), 0.0, float(BANDS) - 0.5);
  float column = reflected ? floor(sight.x / fan.w) + fan.z : sight.x;
  index = texelFetch(spanIndex, texelOf(uint(int(column)) * BANDS + uint(int(band))), 0).x;
  uvec4 span;
  for (uint last = index + MAX_SPANS; index <= last; index++) {
    span = texelFetch(spanTexels, texelOf(index), 0);
    if (uintBitsToFloat(span.x) > sight.y) break;
  }
  return span;
}

vec4 viewTexel(uint view, uint texel) {
  return texelFetch(viewTexels, texelOf(view * VIEW_TEXELS + texel), 0);
}

// A view's eye, and its gain.
vec4 eyeOf(uint view) {
#if defined(LINKS) || defined(REFLECTION)
  return viewTexel(view, 0u);
#else
  return vec4(eye.xyz, 1.0);
#endif
}

// A view's right and forward, in plan.
vec4 planOf(uint view) {
#ifdef LINKS
  return viewTexel(view, 1u);
#else
  return axes;
#endif
}

vec3 inWorld(vec3 ray, vec4 plan) {
  return vec3(plan.xy * ray.x + plan.zw * ray.y, ray.z);
}

// Where a ray enters a view, and the view that it comes from.
float entryOf(uint view, vec3 ray, out uint parent) {
  vec4 door = viewTexel(view, 2u);
  parent = uint(door.w);
  return view == 0u ? 0.0 : 1.0 / max(dot(door.xyz, ray), 1e-9);
}
