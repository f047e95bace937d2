// The bakes and previews that the built-in levels ship with.

import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { LEVEL_NAMES, loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { albedosOf, SWATCH_SIZE } from '../../../src/engine/light/albedos.ts';
import { ambientAt } from '../../../src/engine/light/ambient.ts';
import { readBake } from '../../../src/engine/light/bake-file.ts';
import { Composer } from '../../../src/engine/light/compose/composer.ts';
import { readPreview } from '../../../src/engine/light/preview.ts';
import { shippedFiles, shippedFor } from '../../../src/game/levels/shipped.ts';
import { Daylight, daylightOf } from '../../../src/engine/sky/daylight.ts';
import { MATERIALS, materialsOf } from '../../../src/engine/materials/catalog.ts';
import { generateMaterial } from '../../../src/engine/materials/generate.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { sunOn } from '../../../src/game/rules/sun.ts';
import { castShadows, sunOnFace } from '../../../src/engine/view/shadow-map.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { DOWN, errorOf, lightAlong } from '../../engine/light/rig.ts';

const albedos = albedosOf(
  Object.fromEntries(Object.keys(MATERIALS).map((name) => [name, generateMaterial(name, SWATCH_SIZE)])),
);

describe.each(LEVEL_NAMES)('%s', (name) => {
  const mend = `the shipped light is out of date: run "npm run bake -- ${name}"`;
  let world, bakeFile, previewFile, bake, composer;

  beforeAll(async () => {
    world = compile(await loadBuiltIn(name));
    const files = shippedFiles(name);
    [bakeFile, previewFile] = await Promise.all([readFile(files.bake), readFile(files.preview)]);
    bake = readBake(bakeFile, world);
  });

  function lightingFor(sun, eye?) {
    expect(bake, mend).not.toBeNull();
    const map = castShadows(world, sun, eye);
    return (composer ??= new Composer(world, bake)).compose({
      sun,
      cloud: 0,
      sunlit: (point, normal) => sunOnFace(map, point, normal),
    });
  }

  test('has a finished bake of the level and its materials as they now are, within the budgets', () => {
    expect(bake?.hash, mend).toBeDefined();
    const renamed = { ...world, level: { ...world.level, name: 'Mine' } };
    expect(shippedFor(renamed), mend).toEqual(shippedFiles(name));
    for (const material of materialsOf(world)) {
      albedos[material].forEach((value, c) =>
        expect(Math.abs(bake.albedos[material][c] - value), mend).toBeLessThan(0.03),
      );
    }
    expect(bake.layout.width * bake.layout.height, mend).toBeGreaterThan(350_000);
    expect(bake.layout.width * bake.layout.height).toBeLessThan(1024 * 540);
    expect(bakeFile.length).toBeLessThan(1.6e6);
    expect(previewFile.length).toBeLessThan(200e3);
  });

  test('has a preview that is lit as the bake is, with every material', async () => {
    const { sun, player } = createState(world, {});
    const full = lightingFor(sun.direction);
    const preview = await readPreview(
      new Blob([previewFile]),
      world,
      daylightOf(new Daylight(), sun.direction, 0),
    );
    expect(Object.keys(preview.materials.first), mend).toEqual(materialsOf(world));
    const eye = [player.position[0], player.position[1], player.position[2] + 1.6];
    const [rough, exact] = [preview.lighting, full].map((lighting) => [
      ...lightAlong(world, lighting, eye, DOWN),
      ...ambientAt(vector(), lighting, vector(...eye)),
    ]);
    rough.forEach((light, i) => expect(errorOf(light, exact[i]), mend).toBeLessThan(0.2));
  });

  if (name !== 'rotunda') return;

  test('has dark shade outdoors, is dimmer in the portico, and dim but not murky inside', () => {
    const lighting = lightingFor(sunOn({}, '2027-04-21', 12).direction);
    const shade = lightAlong(world, lighting, [20, 70, 6], [1, 0, 0])[1];
    const portico = lightAlong(world, lighting, [11, 37, 2], DOWN)[1];
    // In the sun it would be about 1.
    expect(shade).toBeGreaterThan(0.1);
    expect(shade).toBeLessThan(0.2);
    expect(portico).toBeGreaterThan(0.045);
    expect(portico).toBeLessThan(0.8 * shade);
    for (let bearing = 10; bearing < 360; bearing += 20) {
      const way = [Math.sin((bearing * Math.PI) / 180), Math.cos((bearing * Math.PI) / 180), 0.7];
      const dome = lightAlong(world, lighting, [0, 0, 1.6], way)[1];
      expect(dome).toBeGreaterThan(0.027);
      expect(dome).toBeLessThan(0.135);
    }
  });

  test('has a bounce that crosses the dome with the sun, without a flicker', () => {
    const sideways = (hour: number): number[] => {
      const lighting = lightingFor(sunOn({}, '2027-04-21', hour).direction, vector());
      return [-1, 1].map((x) => lightAlong(world, lighting, [0, 0, 1.6], [x, 1, 1])[0]);
    };
    const [morning, afternoon] = [10, 14].map(sideways);
    expect(morning[0]).toBeGreaterThan(1.2 * morning[1]);
    expect(afternoon[1]).toBeGreaterThan(1.2 * afternoon[0]);
    const steps = [11, 11.01, 11.02, 11.03, 11.04].map((hour) => sideways(hour)[0]);
    steps.slice(1).forEach((light, i) => expect(errorOf(light, steps[i])).toBeLessThan(0.02));
  });
});
