// Adds a wet or polished floor's reflection, which an earlier pass has drawn.

uniform highp sampler2D reflection;

// Schlick's Fresnel term, for a level floor.
float shineOf(float polish, vec3 ray) {
  float grazing = 1.0 - abs(ray.z) * inversesqrt(dot(ray, ray));
  grazing *= grazing;
  return polish * polish * mix(LEAST_SHINE, 0.9, grazing * grazing);
}

// `own` is the floor's radiance and distance.
vec3 withShine(vec4 own, vec4 glossAt, vec3 ray, uint flags) {
  float shine = shineOf(glossAt.w, ray);
  bool underSky = (flags & UNDER_SKY) != 0u;
#ifdef GLOSSY
  vec2 pixel = gl_FragCoord.xy;
#ifdef WET
  // Open water is never still.
  float stir = glossAt.w > WATER_GLOSS && (flags & REFLECTED) != 0u ? max(rain, underSky ? 0.35 : 0.0) : 0.0;
  float ripple = stir * rippleAt(glossAt.xy) * min(1.0, 6.0 / max(own.w, 1.0));
  shine *= 1.0 + 0.5 * ripple;
  own.rgb *= 1.0 + 0.3 * ripple;
  pixel += vec2(0.4, 1.0) * (ripple * RIPPLE_SLOPE / pixelSize);
#endif
  vec2 scale = 1.0 / FLOOR_SCALE / vec2(textureSize(reflection, 0));
#if defined(FULL) && !defined(BEST)
  // Two samples soften the steps of a half-size picture.
  vec4 mirrored = 0.5 * (textureLod(reflection, (pixel - SOFTENING) * scale, 0.0) + textureLod(reflection, (pixel + SOFTENING) * scale, 0.0));
#else
  vec4 mirrored = textureLod(reflection, pixel * scale, 0.0);
#endif
  vec3 seen = mirrored.rgb / max(mirrored.a, 0.05);
  if ((flags & REFLECTED) != 0u) return mix(own.rgb, seen * seen * (REFLECTION_RANGE / exposure), shine * min(4.0 * mirrored.a, 1.0));
#endif
  // Wet paving whose reflection was not walked shows the low sky.
  return mix(own.rgb, 0.45 * horizon, underSky && wetness > 0.0 ? shine : 0.0);
}
