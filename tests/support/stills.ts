// Frames from the CPU reference, for tests that look at pixels.

import { loadResources } from '../../src/tools/cli/resources.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { estimateLighting } from '../../src/engine/light/estimate.ts';
import { packLight } from '../../src/engine/light/packing.ts';
import { Daylight, daylightOf } from '../../src/engine/sky/daylight.ts';
import { assembleMaterials } from '../../src/engine/materials/assemble.ts';
import { materialsOf } from '../../src/engine/materials/catalog.ts';
import { generateMaterial } from '../../src/engine/materials/generate.ts';
import { makeSprites } from '../../src/game/props/sprites.ts';
import { vector } from '../../src/engine/math/vector.ts';
import { renderOnCpu } from '../../src/engine/render/cpu/renderer.ts';
import { stillOptions } from '../../src/game/stills/studio.ts';
import { createState } from '../../src/game/rules/state.ts';
import { projectPoint } from '../../src/engine/view/lens.ts';
import { castShadows } from '../../src/engine/view/shadow-map.ts';
import { gatherProps } from '../../src/game/props/all.ts';
import { Viewer } from '../../src/game/viewer.ts';
import { compile } from '../../src/game/levels/compile.ts';

const viewer = new Viewer(gatherProps);
const sprites = makeSprites(32);

/** The frame is good until the next still. */
function develop(resources, state, scene) {
  const frame = viewer.look(resources, state, stillOptions(state, { size: '160x120', ...scene }));
  const picture = renderOnCpu(frame, scene.stage);
  const colourAt = (x, y) => [
    ...picture.data.subarray(4 * (Math.floor(y) * picture.width + Math.floor(x))).subarray(0, 3),
  ];
  const colourOf = (point) => colourAt(...projectPoint(frame, vector(...point), vector()));
  return { frame, picture, colourAt, colourOf };
}

/** Any level under one even light, so that pictures differ only where the geometry does. */
export function evenlyLit(level) {
  const world = compile(level);
  const materials = assembleMaterials(
    Object.fromEntries(materialsOf(world).map((name) => [name, generateMaterial(name, 64)])),
  );
  const { sun } = createState(world);
  const lighting = estimateLighting(world, daylightOf(new Daylight(), sun.direction, 0));
  lighting.lightmap.fill(packLight(0.2, 0.2, 0.2));
  const shadow = castShadows(world, sun.direction);
  const resources = {
    world,
    materials,
    detail: 1,
    sprites,
    lighting,
    shadow,
    nextShadow: shadow,
    shadowBlend: 0,
    comingShadow: null,
  };
  return (scene) => develop(resources, createState(world, scene), scene);
}

/** A built-in level as it ships. `alter` may change the state first. */
export async function asShipped(name) {
  const world = compile(await loadBuiltIn(name));
  const still = async (scene, alter) => {
    const state = createState(world, { time: '12:00', ...scene });
    alter?.(state);
    return develop(await loadResources(world, state), state, scene);
  };
  return { world, still };
}

export const brightness = ([red, green, blue]) => (red + green + blue) / 3;
