// From radiance to the screen.

// A filmic curve with the display's gamma built in: a soft toe, and a shoulder long enough to keep the
// marble's pattern in the sun patch.
vec3 toneMap(vec3 radiance) {
  vec3 x = max(radiance * exposure, 0.0);
  return min(x * (1.03 * x + 0.0515) / (x * (x + 0.2) + 0.015), 1.0);
}

// How radiance is kept in the reflection's eight bits.
vec3 storeReflected(vec3 radiance) {
  return sqrt(clamp(radiance * (exposure / REFLECTION_RANGE), 0.0, 1.0));
}

// Exposed radiance, from the form that layer.glsl stores at best quality.
vec3 restored(vec3 value) {
  return (1.0 / max(value, 1e-4) - 1.0) / COMPRESSION;
}

// From -0.5 to 0.5, in an even pattern.
float ditherAt(vec2 pixel) {
  uint bits = uint(int(pixel.x)) * 49471u + uint(int(pixel.y)) * 37345u;
  return field(bits, 0u, 16u) / 65536.0 - 0.5;
}
