// What one ray sees of one span.

// Returns the radiance, and the distance along the ray. `from` holds the view's eye and gain; `wall` is
// 1 / distance to a wall. `glossAt` is the point seen, and how mirror-like it is there.
vec4 shade(uint tag, float wall, vec4 from, vec3 direction, float skyGain, out vec4 glossAt) {
  uint id = tag & SURFACE_MASK;
  vec4 origin = uintBitsToFloat(surfaceTexel(id, 0u));
  uvec4 shape = surfaceTexel(id, 1u);
  vec4 scales = uintBitsToFloat(surfaceTexel(id, 2u));
  uvec4 paint = surfaceTexel(id, 3u);
  vec3 frame = uintBitsToFloat(shape.xyz);
  uint traits = shape.w;
  uint kind = traits & 7u;
  float side = 1.0 - 2.0 * field(traits, FACES_DOWN_BIT, 1u);
  bool isSky = id == 0u;

  vec3 start = toLocal(from.xyz - origin.xyz, frame);
  vec3 heading = toLocal(direction, frame);
  float distance = isSky ? SKY_DISTANCE : distanceTo(kind, side, origin.w, start, heading, wall);
  vec3 point = from.xyz + direction * distance;
  vec3 local = start + heading * distance;
  vec3 normal = normalAt(kind, side, origin.w, local, frame);
  vec2 chart = chartAt(kind, local);

  // A pixel's footprint is `pixel` metres wide and `stretch` times as long.
  float pixel = max(distance * screen.z, 1e-5);
  float stretch = 1.0 / clamp(-dot(normal, direction), 0.02, 1.0);
  float density = field(traits, DENSITY_BIT, 8u) / DENSITY_STEPS + LEAST_DENSITY;
  vec2 uv = chart * scales.xy + vec2(field(paint.z, 0u, 12u), field(paint.z, 12u, 12u)) / 4096.0;
  vec3 unit = direction * inversesqrt(dot(direction, direction));
  if (isSky) {
    vec3 place = cloudPlace(unit);
    uv = place.xy;
    pixel = place.z * screen.z;
    stretch = 1.0;
  }
  float lod = roughLog2(pixel) + density;

#ifdef FULL
  // How uv moves for each unit along the ray: the way of both the footprint's length and the parallax.
  vec2 slide = chartAt(kind, local + heading * 0.05) - chart;
  slide = isSky ? vec2(0.0) : (slide - round(slide)) * scales.xy * 20.0;
  float relief = field(paint.z, 24u, 8u) / 255.0;
  float deep = relief * relief * min(stretch, 2.5) * min(1.0, 1.0 / length(direction) + 0.3);
  uv = intoRelief(uv, slide * deep, deep / (pixel * stretch), lod + BLUR_LEAN * roughLog2(stretch), traits);
  vec3 texel = alongFootprint(uv, slide * pixel * stretch, stretch, lod, traits);
#else
  vec3 texel = materialAt(uv, lod + BLUR_LEAN * roughLog2(stretch), traits).rgb;
#endif
  vec3 albedo = texel * vec3(field(paint.w, 0u, 8u), field(paint.w, 8u, 8u), field(paint.w, 16u, 8u)) / 255.0;
  albedo *= albedo;
  float gloss = field(traits, GLOSS_BIT, 3u) / 7.0;
#ifdef FULL
  albedo *= gloss > 0.95 ? 1.0 : grainAt(point, normal, pixel * sqrt(stretch), lod);
#else
  gloss = gloss > 0.95 ? gloss : 0.0;
#endif
#ifdef WET
  vec2 wetness = normal.z > 0.7 ? wetnessAt(point, (tag & UNDER_SKY) != 0u) : vec2(0.0);
  albedo *= mix(1.0, WET_ALBEDO, wetness.x);
  gloss = max(gloss, wetness.y);
#endif
  glossAt = vec4(point, gloss);

  float glow = field(paint.w, 24u, 8u) / GLOW_UNIT;
  vec3 light = decodeLight(textureLod(lightmap, chart * scales.zw + uintBitsToFloat(paint.xy), 0.0).rgb);
  light += sunlight.rgb * sunAt(point, normal) + glow * glow;
#ifdef FADES
  float fade = field(traits, FADE_BIT, 7u);
  from.w *= fade == 127.0 ? 1.0 : exp2(-distance * length(direction) * exp2(-fade / FADE_STEPS));
#endif

#if STAGE == 2
  return vec4(isSky ? texel : sqrt(albedo), distance);
#elif STAGE == 3
  return vec4(isSky ? vec3(0.0) : toneMap(0.5 * light), distance);
#else
  return vec4((isSky ? skyAt(unit, texel.rg * texel.rg) * skyGain : albedo * light) * from.w, distance);
#endif
}
