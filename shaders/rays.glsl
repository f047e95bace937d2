// From a pixel to its ray, and from a ray into the world. Rays are in the heading's frame: right, forward, up.

vec3 rayThrough(vec2 pixel) {
  vec2 tangent = (pixel - centre) * pixelSize;
  return vec3(tangent.x, tilt.xz + tangent.y * tilt.yw);
}

vec4 viewTexel(uint view, uint texel) {
  return floatTexel(uint(int(firstView)) + view * VIEW_TEXELS + texel);
}

// A view's eye, and its gain.
vec4 eyeOf(uint view) {
#if defined(LINKS) || defined(REFLECTION)
  return viewTexel(view, 0u);
#else
  return vec4(cameraEye, 1.0);
#endif
}

// A view's right and forward, in plan.
vec4 planOf(uint view) {
#ifdef LINKS
  return viewTexel(view, 1u);
#else
  return cameraPlan;
#endif
}

vec3 inWorld(vec3 ray, vec4 plan) {
  return vec3(plan.xy * ray.x + plan.zw * ray.y, ray.z);
}

// Where a ray enters a view, and the view that it comes from.
float entryOf(uint view, vec3 ray, out uint parent) {
  vec4 entrance = viewTexel(view, 2u);
  parent = uint(int(entrance.w));
  return view == 0u ? 0.0 : 1.0 / max(dot(entrance.xyz, ray), 1e-9);
}
