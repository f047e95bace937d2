// From radiance to the screen.

// A filmic curve: a soft toe, and a shoulder long enough to keep the marble's pattern in the sun patch.
vec3 toneMap(vec3 radiance) {
  vec3 x = max(radiance * eye.w, 0.0);
  return sqrt(x * (x + 0.06) / (x * (x + 0.36) + 0.13));
}

// Up to half a step either way, in an even pattern, which hides the bands of eight bits.
float ditherAt(vec2 pixel) {
  uint bits = uint(int(pixel.x)) * 49471u + uint(int(pixel.y)) * 37345u;
  return (field(bits, 0u, 16u) / 65536.0 - 0.5) / 255.0;
}
