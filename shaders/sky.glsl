// The sky: a gradient, a sheet of cloud that curves down to the horizon, the sun with its glare, and at night the
// stars and a full moon, which is opposite the sun.

// Where a unit direction meets the cloud texture, in repeats, and how many of those a radian covers.
vec3 cloudPlace(vec3 direction) {
  float reach = 1.0 / (abs(direction.z) + CLOUD_CURVE);
  return vec3(direction.xy * reach * CLOUD_SCALE + cloudOffset, reach * reach * CLOUD_SCALE * 0.6);
}

// One star in each cell of a stereographic map. Most are too faint to see.
float starAt(vec2 direction, float up) {
  float scale = STAR_CELLS / (1.0 + up);
  vec2 place = direction * scale;
  uint bits = cellBits(floor(place));
  vec2 apart = fract(place) - 0.25 - vec2(field(bits, 16u, 8u), field(bits, 8u, 8u)) / 510.0;
  float radius = clamp(0.9 * pixelSize * scale, 0.05, 0.25);
  return max(1.0 - dot(apart, apart) / (radius * radius), 0.0) * max(0.6 / (2.0 + field(bits, 24u, 8u)) - 0.006, 0.0);
}

// `clouds` is the texture there: density, and its gradient east and north about 0.5.
vec3 skyAt(vec3 direction, vec3 clouds) {
  float up = max(direction.z, 0.0);
  vec3 apart = direction - sun;
  float squared = dot(apart, apart);
  float towards = 1.0 - 0.25 * squared;
  vec3 glow = afterglow * (towards * towards * towards - 0.3);
  float cover = ramp((clouds.x - cloudThreshold) * CLOUD_EDGE) * min(up * 7.0, 1.0);
  // A cloud's near side and its sunny side are bright, and its base is grey.
  float lit = clamp(1.75 - 1.8 * clouds.x + dot(clouds.yz - 0.5, direction.xy - 0.8 * sun.xy), 0.12, 1.15);
  float toMoon = max(4.0 - squared, 0.0);
  float moon = 0.03 / (1.0 + 40.0 * toMoon) + ramp((3.2e-4 - toMoon) * 8000.0) * (1.0 - 0.9 * cover);
  vec3 clear = mix(zenith, horizon + glow, (1.0 - up) / (1.0 + 4.0 * up)) + night * up * starAt(direction.xy, up);
  vec3 sky = mix(clear, mix(0.7 * zenith + 0.15 * cloudColour, cloudColour + 0.5 * glow, lit), cover);
  float glare = 0.035 / (1.0 + 14.0 * squared) + 0.7 / (1.0 + 1500.0 * squared);
  float disc = ramp((3.2e-4 - squared) * 8000.0);
  return sky + night * moon + sunlight * (glare * (1.0 - 0.4 * cover) + disc * (12.0 - 11.5 * cover));
}
