// The highlights of the sun and of the sky on a dielectric, at best quality.

float schlick(float cosine, float most) {
  float away = 1.0 - cosine;
  float squared = away * away;
  return REFLECTANCE + (most - REFLECTANCE) * squared * squared * away;
}

// GGX, with Hammon's approximation to Smith's visibility. It is scaled so that matt white would give 1.
float sunHighlight(vec3 normal, vec3 toEye, float roughness) {
  vec3 halfway = sun + toEye;
  halfway *= inversesqrt(max(dot(halfway, halfway), 1e-9));
  float alpha = roughness * roughness;
  float facing = dot(normal, halfway);
  float spread = alpha / (facing * facing * (alpha * alpha - 1.0) + 1.0);
  float lit = max(dot(normal, sun), 0.02);
  float seen = max(dot(normal, toEye), 0.02);
  return spread * spread * 0.5 / mix(2.0 * lit * seen, lit + seen, alpha) * schlick(max(dot(halfway, sun), 0.0), 1.0);
}

// The share of the light from all round that the face mirrors. A rough one gains little at a grazing angle.
float skyHighlight(vec3 normal, vec3 toEye, float roughness) {
  float smoothness = 1.0 - roughness;
  return schlick(clamp(dot(normal, toEye), 0.0, 1.0), max(smoothness * smoothness, REFLECTANCE)) * smoothness;
}
