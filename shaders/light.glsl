// The light on a surface: baked light from the lightmap, and the sun where the shadow maps let it through.

uniform highp sampler2D lightmap;
uniform highp sampler2DShadow shadowMap;
uniform highp sampler2DShadow nextShadowMap;

vec3 decodeLight(vec3 stored) {
  return stored * stored * stored * LIGHT_RANGE;
}

// Where the point's line to the sun passes the plane of the opening, from its centre.
vec2 inOpeningPlane(vec3 point) {
  return point.xy - openingCentre.xy + shaftLean * (openingCentre.z - point.z);
}

// The sun's soft edge, for light that comes through the opening; it fades out just before the shadow map's
// hard edge would show. It is 0 where the face's flags say that the sun does not get.
float penumbraAt(vec3 point, uint flags) {
#ifdef HAZE
  float drop = openingCentre.z - point.z;
  float inside = openingRadius - length(inOpeningPlane(point));
  float width = 0.05 + drop * SUN_WIDTH * (1.0 + dot(shaftLean, shaftLean));
  if (dust > 0.0 && drop > 0.5 && inside > -HALO) return (flags & IN_SHAFT) == 0u ? 0.0 : ramp((inside - 0.05) / width);
#endif
  return float((flags & SUNLIT) != 0u);
}

// Never call this within a loop: Direct3D has trouble with a shadow sampler there.
float sunAt(vec3 point, vec3 normal, uint flags) {
  vec4 lifted = vec4(point + normal * SHADOW_OFFSET, 1.0);
  float now = textureLod(shadowMap, vec3(lifted * shadowMatrix), 0.0);
  float next = textureLod(nextShadowMap, vec3(lifted * nextShadowMatrix), 0.0);
  return max(dot(normal, sun), 0.0) * mix(now, next, shadowBlend) * penumbraAt(point, flags);
}
