// The CPU twin of shaders/glass.glsl. The search itself is the one that the baker uses, in world/glass/crossings.ts.

import { vec3 } from 'gl-matrix';
import { fract, mix } from '../../math/vector.ts';
import { crossings, findCrossings, tintAlong } from '../../world/glass/crossings.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, ramp, roughLog2, vec, type Vec } from './common.ts';
import { mostlyOneLevel } from './material.ts';
import { entryOf, eyeOf, inWorld, parentOf, viewAt } from './rays.ts';
import { sampleLayers } from './samplers.ts';
import { cloudPlace, skyAt } from './sky.ts';

const [passed, mirroring, skyward] = [vec(), vec(), vec()];
const [from, direction, mirrored, place, clouds, sky] = [vec(), vec(), vec(), vec(), vec(), vec()];
let skyBlur = 0;

export const fresnelOf = (cosine: number): number => mix(REALS.GLASS_REFLECTANCE, 1, (1 - cosine) ** 5);

/** Multiplies `sunlight` by the tint. */
export function sunTintAt(sunlight: Vec, { frame }: Bindings, point: Vec, toSun: Vec): void {
  tintAlong(sunlight, frame.resources.world, vec3.add(from, point, frame.origin) as Vec, toSun, 1e5);
}

function crossGlass({ frame }: Bindings, near: number, far: number): void {
  findCrossings(
    frame.resources.world.glass!,
    vec3.add(from, from, frame.origin) as Vec,
    direction,
    near,
    far,
  );
  vec3.normalize(direction, direction);
  for (let i = 0; i < crossings.count; i++) {
    const { distance, normal, tint, sky: open, isCurved } = crossings.list[i];
    const cosine = -dot(normal, direction);
    const fresnel = fresnelOf(Math.min(cosine, 1));
    vec3.scaleAndAdd(mirrored, direction, normal, 2 * cosine);
    mirrored[3] = fresnel * open * ramp(0.5 + mirrored[2] / REALS.MIRRORED_HORIZON);
    vec3.multiply(passed, passed, tint);
    passed[3] *= 1 - fresnel;
    mirroring[0] += fresnel;
    mirroring[1] += mirrored[3];
    mirrored[3] /= distance;
    if (mirrored[3] <= skyward[3]) continue;
    skyward.set(mirrored);
    skyBlur = isCurved ? REALS.CURVED_BLUR : 0;
  }
}

function lookThroughGlass(b: Bindings, ray: Vec, distance: number, view: number): void {
  passed.fill(1);
  mirroring[0] = mirroring[1] = skyward[3] = 0;
  for (; ; view = parentOf(b, view)) {
    const entry = entryOf(b, view, ray);
    eyeOf(from, b, view);
    inWorld(direction, b, ray, view);
    crossGlass(b, entry, distance);
    if (view === 0 || fract(b.texels[viewAt(b, view) + 11]) > 0) return;
    distance = entry;
  }
}

function skyInGlass(b: Bindings): void {
  const { layers } = b.frame.resources.materials;
  clouds.fill(0);
  if (b.full) {
    cloudPlace(place, b, skyward);
    place[3] = Math.max(
      mostlyOneLevel(roughLog2(place[2] * b.u.pixelSize * layers.size) + skyBlur),
      b.u.leastLod,
    );
    vec3.set(place, fract(place[0]), fract(place[1]), b.u.cloudLayer);
    sampleLayers(clouds, layers, place);
  }
  skyAt(sky, b, skyward, clouds);
}

/** Looks through the glass, and adds its sheen. `colour` holds the distance too. */
export function throughGlass(colour: Vec, b: Bindings, ray: Vec, view: number, isBillboard = false): void {
  if (!b.frame.resources.world.glass) return;
  lookThroughGlass(b, ray, colour[3], view);
  if (mirroring[0] === 0) return;
  if (isBillboard || skyward[3] === 0) sky.set(b.u.horizon);
  else skyInGlass(b);
  for (let i = 0; i < 3; i++) {
    const seen = mix(b.u.surroundings, sky[i], mirroring[1] / mirroring[0]);
    colour[i] = colour[i] * passed[i] * passed[3] + seen * (0.5 + 0.5 * passed[i]) * (1 - passed[3]);
  }
}
