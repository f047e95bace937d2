// Shafts of sunlight from every opening, at best quality: the shadow map is looked up all along the ray.

// Direct3D has trouble with textureLod on a shadow sampler in a loop.
float sunInAir(vec3 point) {
  return textureGrad(shadowMap, inCascade(vec4(point, 1.0) * shadowMatrix, outerScales.x), vec2(0.0), vec2(0.0));
}

// The length of the eye's own ray, up to `distance`, that is in the sun. The marked opening's shaft is left out, since
// haze.glsl has that exactly.
float sunlitAlong(vec3 direction, float distance) {
  float size = length(direction);
  float reach = min(min(distance, SHAFT_REACH / size), roomHeight / max(direction.z, 1e-6));
  float jitter = ditherAt(gl_FragCoord.xy) + 0.5;
  float steps = roomDust > 0.0 ? SHAFT_STEPS : 0.0;
  float sum = 0.0;
  for (float i = 0.0; i < steps; i++) {
    vec3 point = cameraEye + direction * (reach * (i + jitter) / SHAFT_STEPS);
    float outside = dust > 0.0 ? ramp(length(inOpeningPlane(point)) - openingRadius) : 1.0;
    sum += outside * sunInAir(point);
  }
  return sum * reach * size / SHAFT_STEPS;
}
