// The light that passes glass, and its picture: against the same level with an open hole, and against the path tracer.

import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { renderFloatsOnCpu } from '../../../src/engine/render/cpu/renderer.ts';
import { SWITCHES } from '../../../src/engine/render/gpu/switches.ts';
import { Tiles } from '../../../src/engine/render/gpu/tiles.ts';
import { directionOfPixel } from '../../../src/engine/render/inspect.ts';
import { pathTrace } from '../../../src/engine/render/trace/progressive.ts';
import { Tracer } from '../../../src/engine/render/trace/tracer.ts';
import { FrameBuilder } from '../../../src/engine/view/frame-builder.ts';
import { createMoment } from '../../../src/engine/view/moment.ts';
import { Uniforms } from '../../../src/engine/view/uniforms.ts';
import { crossings, findCrossings, tintAlong } from '../../../src/engine/world/glass/crossings.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { itemsAtPixel } from '../../../src/tools/editor/views/picking.ts';
import house from '../../support/glass-house.json';
import { dice } from '../../support/random-levels.ts';
import { evenlyLit } from '../../support/stills.ts';
import { DOWN, errorOf, levelOf, lightUp, room, sunFrom } from '../light/rig.ts';

const BLUE = { material: 'glass', tint: '#80c0ff' };
const LINEAR_BLUE = [0x80, 0xc0, 0xff].map((byte) => (byte / 255) ** 2.2);
/** What the two faces of a pane do not mirror, square on. */
const UNMIRRORED = (1 - 0.075) ** 2;
const block = (rect, bottom, top, wall) => ({ fill: 'solid', outline: { rect }, bottom, top, wall });

/** A room with a hole in its roof, which may be glazed. */
const skylit = (glass?) =>
  levelOf(
    [
      room([-2, -2, 2, 2], 2.5),
      glass ? block([-1, -1, 1, 1], 2.5, 2.7, glass) : { ...room([-1, -1, 1, 1], 2.7), bottom: 2.5 },
    ],
    { ground: { z: 2.7 } },
  );

const expectNear = (found, expected, error) =>
  expect(
    Math.max(...expected.map((value, c) => errorOf(found[c], value))),
    `${found} for ${expected}`,
  ).toBeLessThan(error);

const WHITE = {
  layers: { size: 1, count: 2, levels: [Uint8Array.of(198, 198, 198, 255, 0, 0, 0, 255)] },
  first: { plaster: 0, clouds: 1 },
};

/** The path tracer's radiance straight down from an eye, under an even sky. The stone's albedo is 0.6. */
async function traced(level, eye, { sky = 0, sunlight = 0 }, samples) {
  const world = compile(level);
  const u = Object.assign(new Uniforms(), { pixelSize: 0.01, cloudThreshold: 1 });
  u.centre.fill(0.5);
  u.tilt.set([0, 1, -1, 0]);
  u.cameraPlan.set([1, 0, 0, 1]);
  u.cameraEye.set(eye);
  u.zenith.fill(sky);
  u.horizon.fill(sky);
  u.sun.set(sunFrom(85, 180));
  u.sunlight.fill(sunlight);
  const mappings = new Float64Array(4 * world.surfaces.length);
  const scene = { world, materials: WHITE, mappings, width: 1, height: 1, u, origin: vector() };
  const { data } = await pathTrace(scene, () => ({ remote: new Tracer(), end() {} }), 1, {
    samples,
    seed: 1,
  });
  return [...data.subarray(0, 3)];
}

const ratios = (a, b) => a.map((value, c) => value / b[c]);

test('in the tracer, a skylight’s tint multiplies all the light under it, and glass mirrors the sky for the eye', async () => {
  for (const light of [{ sky: 1 }, { sunlight: 1 }]) {
    const [open, clear, blue] = await Promise.all(
      [undefined, 'glass', BLUE].map((glass) => traced(skylit(glass), [0, 0, 1], light, 1500)),
    );
    expectNear(ratios(clear, open), [1, 1, 1], 0.03);
    expectNear(ratios(blue, open), LINEAR_BLUE, 0.04);
  }
  // Black glass over the ground shows nothing but what its top mirrors.
  const black = levelOf([block([-1, -1, 1, 1], 1, 1.1, { material: 'glass', tint: '#000000' })], {
    ground: { z: 0 },
  });
  expectNear(await traced(black, [0, 0, 2], { sky: 1 }, 8000), [0.075, 0.075, 0.075], 0.1);
});

test('in the bake, clear glass is as good as a hole, and tinted glass colours the sky’s light and the sun’s bounce', async () => {
  const [open, clear, blue] = await Promise.all(
    [undefined, 'glass', BLUE].map((glass) => lightUp(skylit(glass), { grade: 'good' })),
  );
  for (const shines of [false, true]) {
    const [hole, ...panes] = [open, clear, blue].map(({ under }) => under(sunFrom(70, 180), { shines }));
    for (const direction of [DOWN, [1, 0, 0], [1.5, 0, 1.5]]) {
      const [throughClear, throughBlue] = panes.map((light) =>
        ratios(light([0, 0, 1], direction), hole([0, 0, 1], direction)),
      );
      expectNear(throughClear, [1, 1, 1], 0.1);
      expectNear(throughBlue, LINEAR_BLUE, 0.15);
    }
  }
});

/** The radiance in the middle of a frame, in units that do not depend on its exposure; and what glass would mirror. */
function middleOf(level, scene) {
  const { frame } = evenlyLit(level)({
    size: '5x5',
    quality: 'fast',
    ...scene,
  });
  frame.uniforms.surroundings = 0;
  frame.uniforms.sunlight.fill(1);
  return [...renderFloatsOnCpu(frame).data.subarray(48, 51)];
}

test('a frame shows what is behind panes in their tints, in a mirror too, and colours the patch of sun', () => {
  const hall = (...panes) =>
    levelOf([room([-3, -3, 3, 3], 3, { wall: 'plain' }), ...panes], {
      start: [0, -2, 0, 0],
      links: [{ mirror: { left: [-3, 3], right: [-1, 3], bottom: 0 }, height: 3 }],
    });
  const pane = (y) => block([-3, y, 3, y + 0.01], 0, 3, BLUE);
  const passing = (count) => LINEAR_BLUE.map((share) => (share * UNMIRRORED) ** count);
  for (const [x, panes, count] of [
    [1, [pane(0)], 1],
    [1, [pane(0), pane(1), pane(-2.9)], 2],
    [-2, [pane(0)], 2],
  ]) {
    const scene = { pose: [x, -2, 0, 0] };
    expectNear(ratios(middleOf(hall(...panes), scene), middleOf(hall(), scene)), passing(count), 0.03);
  }

  // At noon in June the sun is 71° up, so it lands 0.9 m north of the skylight's middle. The even light is 0.2.
  const scene = { pose: [0, 0.8, 0, -89], camera: 'true' };
  const [open, blue] = [undefined, BLUE].map((glass) =>
    middleOf({ ...skylit(glass), date: '2027-06-21', time: '12:00' }, scene),
  );
  const sun = Math.sin((71.5 * Math.PI) / 180);
  expectNear(
    ratios(blue, open),
    LINEAR_BLUE.map((share) => (0.2 + sun * share) / (0.2 + sun)),
    0.03,
  );
});

test('a click in the editor picks the glass, and then what is behind it', () => {
  const level = levelOf([room([-3, -3, 3, 3], 3), block([-1, 0, 1, 0.01], 0, 3, 'glass')], {
    start: [0, -2, 0, 0],
  });
  const { frame } = evenlyLit(level)({ size: '41x31' });
  const picked = (x) => itemsAtPixel(frame, x, 15).map(({ path }) => path.join());
  expect([picked(20), picked(1)]).toEqual([['parts,1', 'parts,0'], ['parts,0']]);
});

test('every tile that shows glass, or sun that it has tinted, looks for it, and most others do not', () => {
  const { between, pick } = dice(2);
  const { frame: still } = evenlyLit(house)({ size: '4x3' });
  const { resources, world, uniforms } = still;
  const [builder, moment, hit, sun] = [new FrameBuilder(), createMoment(), new Hit(), uniforms.sun.slice()];
  moment.sun.set(sun);
  const tiles = { missed: 0, needed: 0, spared: 0 };
  for (let view = 0; view < 24; view++) {
    const eye = pick([
      vector(between(-5, 5), between(-3, 3), 1.6),
      vector(between(-14, 15), between(-12, -4.1), 1.6),
    ]);
    moment.camera.position.set(eye);
    Object.assign(moment.camera, {
      heading: between(0, 360),
      pitch: between(-60, 60),
      projection: pick(['true', 'shear']),
    });
    const frame = builder.build(resources, moment, {
      width: 320,
      height: 256,
      quality: 'fast',
      seconds: Infinity,
    });
    const survey = new Tiles();
    survey.pack(frame, [-1]);
    survey.glass.needs.slice(0, 80).forEach((marked, tile) => {
      let needed = 0;
      for (let ray = 0; ray < 6; ray++) {
        const [x, up] = [tile % 10, Math.floor(tile / 10)].map((at) => Math.floor(32 * (at + between(0, 1))));
        const direction = directionOfPixel(frame, x, 255 - up);
        const met = trace(world, eye, direction, Infinity, hit, false);
        findCrossings(world.glass, eye, direction, 0, hit.distance);
        if (crossings.count > 0) needed |= SWITCHES.GLASS;
        const point = hit.point.map((metres, axis) => metres - 0.01 * direction[axis]);
        const isSunlit =
          met && hit.surface.face === 'floor' && !trace(world, point, sun, Infinity, hit, false);
        if (isSunlit && tintAlong(vector(1, 1, 1), world, point, sun, Infinity).some((share) => share < 1))
          needed |= SWITCHES.TINTED;
      }
      tiles[needed & ~marked ? 'missed' : needed ? 'needed' : 'spared'] += needed || !marked ? 1 : 0;
    });
  }
  expect(tiles.missed).toBe(0);
  expect(tiles.needed).toBeGreaterThan(100);
  expect(tiles.spared).toBeGreaterThan((24 * 80 - tiles.needed) / 2);
});
