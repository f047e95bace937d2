// Baked light and exposure in levels of awkward sizes, each against the same place in a plain level, or against theory.

import { expect, test } from 'vitest';
import { planLayouts } from '../../../src/engine/light/bake/layout.ts';
import { skyColourOf } from '../../../src/engine/light/local-exposure.ts';
import { renderFloatsOnCpu, renderOnCpu } from '../../../src/engine/render/cpu/renderer.ts';
import { greyMaterials } from '../../../src/engine/resources/stand-ins.ts';
import { noSprites } from '../../../src/engine/resources/no-sprites.ts';
import { Daylight, daylightOf } from '../../../src/engine/sky/daylight.ts';
import { FrameBuilder } from '../../../src/engine/view/frame-builder.ts';
import { createMoment } from '../../../src/engine/view/moment.ts';
import { castShadows, sunOnFace } from '../../../src/engine/view/shadow-map.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import chapel from './levels/chapel.json';
import farVolume from './levels/far-volume.json';
import sealedHut from './levels/sealed-hut.json';
import wideField from './levels/wide-field.json';
import { DOWN, errorOf, levelOf, lightUp, NIGHT, room, sunFrom } from './rig.ts';

const NOON = sunFrom(60, 180);

const plastered = (level) => JSON.parse(JSON.stringify(level).replace(/setts|mosaic|brick/g, 'plaster'));

/** Draws the level in one grey, from its start. */
async function stillsOf(level) {
  const { world, composer } = await lightUp(plastered(level), { grade: 'preview' });
  const materials = { ...greyMaterials(), first: new Proxy({}, { get: () => 0 }) };
  return (sun, { linear = false, pitch = 0 } = {}) => {
    const shadow = castShadows(world, sun);
    const lighting = composer.compose({
      sun,
      cloud: 0,
      sunlit: (at, normal) => sunOnFace(shadow, at, normal),
      keepLinear: true,
    });
    const maps = { shadow, nextShadow: shadow, shadowBlend: 0, comingShadow: null };
    const resources = { world, materials, detail: 1, sprites: noSprites(), lighting, ...maps };
    const moment = createMoment();
    moment.sun.set(sun);
    moment.camera.position.set([level.start[0], level.start[1], 1.6]);
    Object.assign(moment.camera, { heading: level.start[2], pitch });
    const options = { width: 32, height: 24, quality: 'fast', seconds: Infinity, linear } as const;
    const frame = new FrameBuilder().build(resources, moment, options);
    return [...(linear ? renderFloatsOnCpu(frame) : renderOnCpu(frame)).data].filter((_, i) => i % 4 === 1);
  };
}

const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('a sealed hut looks the same at noon and at midnight', async () => {
  const still = await stillsOf(sealedHut);
  const noon = still(NOON);
  expect(noon).toEqual(still(NIGHT));
  expect(meanOf(noon)).toBeGreaterThan(60);
});

test('a room looks the same with a volume 2 km away', async () => {
  const alone = { ...farVolume, parts: farVolume.parts.slice(0, -1) };
  const [near, far] = [await stillsOf(alone), await stillsOf(farVolume)].map((still) => still(NOON));
  expect(meanOf(near.map((value, i) => Math.abs(value - far[i])))).toBeLessThan(3);
});

test('a room in a field 2 km wide has the texels and the light that it has in a yard', async () => {
  // Without the door, through which the field's own light would come in.
  const [ground, ...house] = wideField.parts.toSpliced(3, 1);
  const field = { ...wideField, parts: [ground, ...house] };
  const yard = { ...wideField, parts: [{ ...ground, outline: { rect: [-20, -20, 20, 20] } }, ...house] };
  const texelOf = (level) => planLayouts(compile(level))(1).texel;
  expect(texelOf(field)).toBe(texelOf(yard));
  const [small, wide] = [await lightUp(plastered(yard)), await lightUp(plastered(field))].map(({ under }) =>
    under(NOON),
  );
  for (const way of [DOWN, [1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, 1, 1]])
    expect(errorOf(wide([0, 1, 1.6], way)[1], small([0, 1, 1.6], way)[1])).toBeLessThan(0.12);
});

test('a chapel with one slit is dim but readable, and its radiance is not lifted', async () => {
  const still = await stillsOf(chapel);
  const sun = sunFrom(30, 260);
  const shown = still(sun).sort((a, b) => a - b);
  expect(shown[shown.length >> 2]).toBeGreaterThan(25);
  expect(meanOf(shown)).toBeLessThan(110);
  // The slit is a thousandth of the walls' area, and they reflect well under nine tenths.
  expect(meanOf(still(sun, { linear: true }))).toBeLessThan(
    0.01 * skyColourOf(daylightOf(new Daylight(), sun, 0))[1],
  );
});

test('a wall in the shade outdoors keeps the light that was traced', async () => {
  const wall = { fill: 'solid', outline: { rect: [-8, 0, 8, 1] }, bottom: 0, top: 8 } as const;
  const { under } = await lightUp(levelOf([room([-12, -12, 12, 12], 'sky'), wall], { ground: { z: 0 } }), {
    grade: 'preview',
  });
  const [shown, traced] = [false, true].map(
    (physical) => under(NOON, { physical })([0, 5, 5], [0, -1, 0])[1],
  );
  expect(errorOf(shown, traced)).toBeLessThan(0.15);
});
