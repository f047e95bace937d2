// The sky: a gradient, a sheet of cloud that curves down to the horizon, and the sun with its glare.

// Where a unit direction meets the cloud texture, in repeats, and how many of those a radian covers.
vec3 cloudPlace(vec3 direction) {
  float reach = 1.0 / (abs(direction.z) + 0.16);
  return vec3(direction.xy * reach * CLOUD_SCALE + cloudOffset, reach * reach * CLOUD_SCALE * 0.6);
}

// `clouds` is the texture there: density and shading.
vec3 skyAt(vec3 direction, vec2 clouds) {
  float up = max(direction.z, 0.0);
  float cover = ramp((clouds.x - cloudThreshold) * 3.5) * min(up * 7.0, 1.0);
  vec3 sky = mix(mix(horizon, zenith, sqrt(up)), cloudColour * clouds.y, cover);
  vec3 apart = direction - sun;
  float squared = dot(apart, apart);
  float glare = 0.035 / (1.0 + 14.0 * squared) + 0.7 / (1.0 + 1500.0 * squared);
  float disc = ramp((3.2e-4 - squared) * 8000.0);
  return sky + sunlight * (glare * (1.0 - 0.4 * cover) + disc * (12.0 - 11.5 * cover));
}
