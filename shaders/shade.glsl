// What one ray sees of one span.

#include common.glsl
#include rays.glsl
#include lookup.glsl
#include face.glsl
#include shape.glsl
#include material.glsl
#include light.glsl
#include sky.glsl
#include water.glsl
#include tone.glsl
#include layer.glsl

// Put in only for the variants that call them: see src/engine/render/gpu/sources.ts.
#pragma highlight
#pragma beams
#pragma glass

#ifdef FULL
// The material's linear colour, with relief, grain and a footprint that is `pixel` metres wide and `stretch` times as long.
vec3 detailAt(vec2 uv, vec2 slide, float pixel, float stretch, float size, bool sliver, bool plain, vec4 grainPlace) {
  float lod = roughLog2(pixel) + density;
#ifdef RELIEF
  float deep = relief * clamp(relief / pixel - SHALLOWEST, 0.0, 1.0) * min(stretch, LONGEST_RELIEF) * min(1.0, 1.0 / size + 0.3);
  float pixels = sliver ? 0.0 : deep / (pixel * stretch);
  uv = intoRelief(uv, slide * deep, pixels, floor(lod + BLUR_LEAN * roughLog2(stretch) + 0.5));
#endif
  float grain = plain ? 0.0 : GRAIN * clamp(1.0 - lod, 0.0, 1.0);
  return alongFootprint(uv, slide * pixel * stretch, stretch, lod, sliver, grain, grainPlace);
}
#endif

// Returns the radiance, and the distance along the ray. `glossAt` is the point seen, and how mirror-like it is.
// A `sliver` of a pixel gets one probe and one sample.
vec4 shade(vec4 span, vec3 ray, bool sliver, out vec4 glossAt) {
#ifdef MIXED
  readFace(span.w);
#endif
  vec3 direction = inWorld(ray, plan);
#ifdef REFLECTION
  const float skyShare = 1.0;
  float spread = FLOOR_SCALE * pixelSize;
#else
  float skyShare = skyGain;
  float spread = pixelSize;
#endif
#if !defined(SKY)
  const bool isSky = false;
#elif !defined(STONE)
  const bool isSky = true;
#else
  bool isSky = kind < 0.0;
#endif
  vec3 heading = toLocal(direction);
  float distance = isSky ? SKY_DISTANCE : distanceTo(heading, span.z * sightOf(ray).z);
  vec3 point = eye + direction * distance;
  vec3 local = start + heading * distance;
  vec3 outward = normalAt(local);
  float squared = max(dot(outward, outward), 1e-20);
  vec3 normal = outward * inversesqrt(squared);
  vec2 chart = chartAt(local);

  vec3 unit = direction * inversesqrt(dot(direction, direction));
  vec3 clouds = cloudPlace(unit);
  vec2 uv = isSky ? clouds.xy : chart * scales.xy + offsets.xy;
  float pixel = max((isSky ? clouds.z : distance) * spread, 1e-5);

#if defined(FULL) && defined(STONE)
  float facing = isSky ? 1.0 : clamp(-dot(normal, direction), 0.02, 1.0);
  // How uv moves for each unit along the ray: the way of both the footprint's length and the parallax.
  vec2 slide = chartAt(local + heading * 0.05) - chart;
  slide = isSky ? vec2(0.0) : (slide - round(slide)) * scales.xy * 20.0;
  bool plain = isSky || sliver || gloss > WATER_GLOSS || IS_QUADRIC;
  vec4 grainPlace = placeOfGrain(point, normal, pixel * inversesqrt(facing));
  vec3 texel = detailAt(uv, slide, pixel, 1.0 / facing, length(direction), sliver, plain, grainPlace);
#elif defined(FULL)
  vec3 texel = materialAt(placeOf(uv, mostlyOneLevel(roughLog2(pixel) + density))).rgb;
  texel *= texel;
#else
  // Octaves by which the footprint is longer than wide. This way, the fetch waits for no square root.
  float lean = isSky ? 0.0 : clamp(0.5 * roughLog2(squared) - roughLog2(abs(dot(outward, direction))), 0.0, MOST_LEAN);
  // One mip level to a pixel; the dither blends between them.
  float lod = roughLog2(pixel) + density + BLUR_LEAN * lean + MIP_DITHER * ditherAt(gl_FragCoord.xy);
  vec3 texel = materialAt(placeOf(uv, floor(lod + 0.5))).rgb;
  texel *= texel;
#endif
  vec3 albedo = texel * tint;
#ifdef FULL
  float polish = gloss;
#else
  float polish = gloss > WATER_GLOSS ? 1.0 : 0.0;
#endif
#ifdef WET
  vec2 water = normal.z > 0.7 ? wetnessAt(point, (flags & UNDER_SKY) != 0u) : vec2(0.0);
  albedo *= mix(1.0, WET_ALBEDO, water.x);
  polish = max(polish, water.y);
#endif
  glossAt = vec4(point, isSky ? 0.0 : polish);

  vec3 light = decodeLight(textureLod(lightmap, chart * scales.zw + offsets.zw, 0.0).rgb) + glow;
#ifdef SUN
  vec3 direct = sunlight * sunAt(point, normal, flags);
#ifdef TINTED
  direct *= sunTintAt(point, sun, !isSky && direct.r > 0.0);
#endif
#else
  vec3 direct = vec3(0.0);
#endif
#ifdef BEAMS
  vec3 matt = light + direct + sunlight * beamsOn(point, normal, faceBeams & (tileBeams.x | tileBeams.y));
#else
  vec3 matt = light + direct;
#endif
#ifdef BEST
  float rough = mix(roughness, WET_ROUGHNESS, max(polish - gloss, 0.0));
  // A floor with a reflection has the sky in that.
  float mirrored = (flags & REFLECTED) != 0u ? 0.0 : skyHighlight(normal, -unit, rough);
  vec3 radiance = mix(albedo * matt, light - glow, mirrored) + direct * sunHighlight(normal, -unit, rough);
#else
  vec3 radiance = albedo * matt;
#endif
  float dimming = gain;
#ifdef FADES
  dimming *= exp2(-distance * length(direction) * fade);
#endif

#if STAGE == 2
  return vec4(sqrt(isSky ? texel : albedo), distance);
#elif STAGE == 3
  return vec4(isSky ? vec3(0.0) : toneMap(0.5 * matt), distance);
#else
  return vec4((isSky ? skyAt(unit, texel) * skyShare : radiance) * dimming, distance);
#endif
}
