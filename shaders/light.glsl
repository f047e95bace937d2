// The light on a surface: baked light from the lightmap, and the sun where the shadow maps let it through.

uniform highp sampler2D lightmap;
uniform highp sampler2DShadow shadowMap;
uniform highp sampler2DShadow nextShadowMap;

vec3 decodeLight(vec3 stored) {
  return stored * stored * stored * LIGHT_RANGE;
}

// Where the point's line to the sun passes the plane of the oculus, from its centre.
vec2 inOculusPlane(vec3 point) {
  return point.xy - oculus.xy + beam.xy * (oculus.z - point.z);
}

// The sun's soft edge, for light that comes through the oculus; it fades out just before the shadow map's
// hard edge would show. It is 0 where the span's tag says that the sun does not get.
float penumbraAt(vec3 point, uint tag) {
#ifdef HAZE
  float drop = oculus.z - point.z;
  float inside = oculus.w - length(inOculusPlane(point));
  float width = 0.05 + drop * SUN_WIDTH * (1.0 + dot(beam.xy, beam.xy));
  if (beam.w > 0.0 && drop > 0.5 && inside > -HALO) return (tag & IN_BEAM) == 0u ? 0.0 : ramp((inside - 0.05) / width);
#endif
  return float((tag & SUNLIT) != 0u);
}

float sunAt(vec3 point, vec3 normal, uint tag) {
  vec4 lifted = vec4(point + normal * SHADOW_OFFSET, 1.0);
  float now = textureLod(shadowMap, lifted * mat3x4(shadowX, shadowY, shadowZ), 0.0);
  float next = textureLod(nextShadowMap, lifted * mat3x4(nextShadowX, nextShadowY, nextShadowZ), 0.0);
  return max(dot(normal, sun.xyz), 0.0) * mix(now, next, sunlight.w) * penumbraAt(point, tag);
}
