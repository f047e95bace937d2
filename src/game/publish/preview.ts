// The preview that a baked level's first frame is drawn from, lit for the level's own date and time.

import type { Bake } from '../../engine/light/atlas.ts';
import { Composer } from '../../engine/light/compose/composer.ts';
import type { Lighting } from '../../engine/light/lighting.ts';
import { openShade } from '../../engine/light/local-exposure.ts';
import { writePreview } from '../../engine/light/preview-write.ts';
import type { MaterialSet } from '../../engine/materials/material.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { Daylight, daylightOf } from '../../engine/sky/daylight.ts';
import { castShadows, sunOnFace } from '../../engine/view/shadow-map.ts';
import { createState } from '../rules/state.ts';
import type { World } from '../levels/format.ts';

export function previewOf(world: World, bake: Bake, materials: MaterialSet): Uint8Array {
  const composer = new Composer(world, bake);
  const lightingAt = (sun: Vec3): Lighting => {
    const map = castShadows(world, sun);
    return composer.compose({ sun, cloud: 0, sunlit: (point, normal) => sunOnFace(map, point, normal) });
  };
  const sun = createState(world, {}).sun.direction;
  const lighting = lightingAt(sun);
  const [byDay, byNight] = [lighting, lightingAt(vector(0, 0, -1))].map(({ lightmap }) =>
    lightmap.reduce((sum, texel) => sum + (texel & 1023) ** 3, 0),
  );
  const shade =
    bake.glowRange === 0 || byNight < byDay / 4 ? openShade(daylightOf(new Daylight(), sun, 0)) : null;
  return writePreview(world, materials, lighting, bake.layout, shade);
}
