// From a pixel to its ray, and from a ray into the world. Rays are in the heading's frame: right, forward, up.

vec3 rayThrough(vec2 pixel) {
  vec2 tangent = (pixel - centre) * pixelSize;
  return vec3(tangent.x, tilt.xz + tangent.y * tilt.yw);
}

// The second layer is drawn at half size, and its rays are those that the floors have turned upwards.
vec3 rayOfFragment(vec2 fragment, bool inFloor) {
  vec3 ray = rayThrough(inFloor ? 2.0 * fragment : fragment);
  return vec3(ray.xy, inFloor ? -ray.z : ray.z);
}

// Half the size of the target, in the frame's pixels.
vec2 halfTarget(bool inFloor) {
  return inFloor ? ceil(centre) : centre;
}

// The cosine and sine of a fan's bearing from the heading.
vec2 axisOfFan(float fan) {
  return vec2(abs(fan - 2.0) - 1.0, 1.0 - abs(fan - 1.0));
}

// The ray's columns to the right of a fan's axis, its slope, and its length along that axis.
vec3 inFan(vec3 ray, vec2 axis) {
  float along = axis.x * ray.y + axis.y * ray.x;
  vec2 tangents = vec2(axis.x * ray.x - axis.y * ray.y, ray.z) / max(along, 1e-9);
  return vec3(tangents.x * fanFocal, clamp(tangents.y, -STEEPEST_RAY, STEEPEST_RAY), along);
}

// The reverse, for a length of 1.
vec3 fromFan(float columns, float slope, vec2 axis) {
  float across = columns / fanFocal;
  return vec3(axis.x * across + axis.y, axis.x - axis.y * across, slope);
}

vec4 viewTexel(uint view, uint texel) {
  return frameTexel(uint(int(firstView)) + view * VIEW_TEXELS + texel);
}

// A view's eye, and its gain.
vec4 eyeOf(uint view) {
  return viewTexel(view, 0u);
}

// A view's right and forward, in plan.
vec4 planOf(uint view) {
  return viewTexel(view, 1u);
}

vec3 inWorld(vec3 ray, vec4 plan) {
  return vec3(plan.xy * ray.x + plan.zw * ray.y, ray.z);
}

// Where a ray enters a view, and the view that it comes from.
float entryOf(uint view, vec3 ray, out uint parent) {
  vec4 door = viewTexel(view, 2u);
  parent = uint(int(door.w));
  return view == 0u ? 0.0 : 1.0 / max(dot(door.xyz, ray), 1e-9);
}
