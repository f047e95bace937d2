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

// Where to look in a shadow map for a `place` in its first cascade: in the finest cascade that holds it.
vec3 inCascade(vec3 place, float outerScale) {
  vec3 size = abs(place);
  float away = max(max(size.x, size.y), size.z);
  vec3 near = away < CASCADE_REACH ? vec3(0.25, 0.25, 1.0) : vec3(0.75, 0.25, 1.0 / CASCADE_RATIO);
  vec3 far = away < CASCADE_REACH * CASCADE_RATIO * CASCADE_RATIO ? vec3(0.25, 0.75, 1.0 / (CASCADE_RATIO * CASCADE_RATIO)) : vec3(0.75, 0.75, outerScale);
  vec3 cascade = away < CASCADE_REACH * CASCADE_RATIO ? near : far;
  return place * cascade.z + vec3(cascade.xy, 0.5);
}

// How far to move a point on a face with this normal, so that the face does not shade itself.
vec3 normalOffset(vec3 normal) {
  vec3 turned = normal * mat3(shadowMatrix);
  float slope = 4.0 * FIRST_RADIUS * (abs(turned.x) + abs(turned.y));
  return turned * ((LEAST_OFFSET + SLOPE_OFFSET * slope) * (4.0 * FIRST_RADIUS / SHADOW_SIZE));
}

// Never call this within a loop: Direct3D has trouble with a shadow sampler there.
float sunAt(vec3 point, vec3 normal, uint flags) {
  vec3 offset = normalOffset(normal);
  vec3 spread = vec3(1.0, 0.5, 0.0) * shadowSpread;
  float now = textureLod(shadowMap, inCascade(vec4(point, 1.0) * shadowMatrix, outerScales.x) + offset - spread, 0.0);
  float next = textureLod(nextShadowMap, inCascade(vec4(point, 1.0) * nextShadowMatrix, outerScales.y) + offset + spread, 0.0);
  return max(dot(normal, sun), 0.0) * mix(now, next, shadowBlend) * penumbraAt(point, flags);
}
