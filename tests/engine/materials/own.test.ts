// A level's own materials, from its file to its pixels and its light.

import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { extractImages } from '../../../src/engine/level/images.ts';
import { inputHash } from '../../../src/engine/light/fingerprint.ts';
import { paletteOf } from '../../../src/engine/light/palette.ts';
import { materialOf, materialsIn } from '../../../src/engine/materials/catalog.ts';
import { imageMaterial } from '../../../src/engine/materials/from-image.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { standInsFor } from '../../../src/engine/resources/stand-ins.ts';
import { Daylight } from '../../../src/engine/sky/daylight.ts';
import { SURFACE_WORDS, surfaceTableOf } from '../../../src/engine/view/surface-table.ts';
import { chartCoordinates } from '../../../src/engine/world/surface.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { validateLevel } from '../../../src/game/levels/schema.ts';
import { hashLevel } from '../../../src/game/rules/recorder.ts';
import { problemsInFile } from '../../../src/tools/cli/commands/check.ts';
import { openLevel } from '../../../src/tools/cli/levels.ts';
import { materialCache } from '../../../src/tools/cli/resource-host.ts';
import { scratchFolder } from '../../support/shell.ts';
import { asDataUrl, flatPng, photo, QUARTERS, quartersPng, roomWith } from './photo-samples.ts';

const outside = scratchFolder();
const at = (name) => join(outside, 'level', name);
mkdirSync(at('My images'), { recursive: true });
writeFileSync(join(outside, 'secret.png'), flatPng(1, 2, 3));
writeFileSync(at('My images/tiles é.PNG'), quartersPng());
writeFileSync(at('phone.JPG'), photo('phone.jpg'));
writeFileSync(at('cut.png'), quartersPng().subarray(0, 40));
writeFileSync(at('vast.png'), '');
truncateSync(at('vast.png'), 2e9);
symlinkSync('../secret.png', at('link.png'));
symlinkSync('..', at('up'));
symlinkSync('My images/tiles é.PNG', at('inside.png'));

const own = (image, rest = {}) => ({ image, size: [2, 2], ...rest });

function saved(level) {
  writeFileSync(at('level.json'), JSON.stringify(level, null, 2));
  return at('level.json');
}
const opened = (image) => openLevel(saved(roomWith({ tiles: own(image) })));

describe('a path', () => {
  test.each([
    'My images/tiles é.PNG',
    './My images\\tiles é.PNG',
    'My images\tiles é.PNG',
    'my images/TILES e\u0301.png ',
    'other/../inside.png',
  ])('may be written %j', async (path) => {
    expect((await opened(path)).materials.tiles.image).toBe(asDataUrl(quartersPng()));
  });

  test.each([
    ['phon.jpg', 'no such file in the level\'s folder, but there is "phone.JPG"'],
    ['My images', 'it is a folder'],
    ['cut.png', '"cut.png" cannot be used: the PNG file is truncated'],
    ['vast.png', 'it has 2000 MB, and an image may have 40 MB'],
    ['../secret.png', "leaves the level's folder"],
    ['My images\\..\\..\\secret.png', "leaves the level's folder"],
    ['link.png', "a link that leaves the level's folder"],
    ['up/secret.png', "a link that leaves the level's folder"],
    [join(outside, 'secret.png'), "does not start from the level's folder"],
    ['C:\\Users\\me\\tiles.png', "does not start from the level's folder"],
    ['file:///tiles.png', "does not start from the level's folder"],
    ['https://images.invalid/tiles.png', 'a web address'],
    ['//images.invalid/tiles.png', 'a web address'],
    ['', 'names no file'],
    ['data:image/png;base64,#', 'This data: URL cannot be used: its base64 is damaged'],
    ['data:image/svg+xml,<svg/>', 'must start as data:image/png;base64,'],
  ])('that is bad gets one message, at its place in the file: %#', async (image, cause) => {
    const file = saved(roomWith({ tiles: own(image) }));
    const place = { path: ['materials', 'tiles', 'image'], line: 6, column: 7 };
    expect(await problemsInFile(file)).toEqual([{ message: expect.stringContaining(cause), ...place }]);
    await expect(openLevel(file)).rejects.toThrow('level.json: 6:7 materials.tiles.image: ');
  });
});

describe('a name', () => {
  const image = asDataUrl(flatPng(255, 0, 0));

  test.each(['brick', 'toString', 'My tiles'])("may be %s, which then means the level's own", (name) => {
    const world = compile(validateLevel(roomWith({ [name]: own(image) })));
    expect(materialOf(world, name).image).toBe(image);
    expect(materialsIn(world).map((each) => each.image ?? each.id)).toEqual([
      'plain',
      'plaster',
      'clouds',
      'grain',
      image,
    ]);
  });

  test.each(['water', 'glass', 'clouds', '__proto__', 'constructor'])('may not be %s', (name) => {
    expect(() => validateLevel(roomWith({ [name]: own(image) }))).toThrow(
      `materials.${name}: The name "${name}" is reserved`,
    );
  });

  test('is known to its own level alone, where a slip is put right', () => {
    const level = roomWith({ tiles: own(image) });
    expect(() => validateLevel({ ...level, materials: { tyles: own(image) } })).toThrow(
      'Did you mean "tyles"?',
    );
    expect(() => validateLevel({ ...level, materials: undefined })).toThrow('parts[0].wall');
    expect(() => validateLevel({ ...level, ground: { paint: 'valueOf' } })).toThrow('ground.paint');
  });

  test('is one of at most 48, in an object', () => {
    const many = Object.fromEntries(Array.from({ length: 49 }, (_, i) => [`m${i}`, own(image)]));
    expect(() => validateLevel(roomWith(many))).toThrow('a level may have 48');
    expect(() => validateLevel(roomWith([own(image)]))).toThrow('materials: This must be an object of names');
    expect(() => validateLevel(roomWith({ a: { image } }))).toThrow('materials.a: "size" is missing');
  });
});

test('the baker takes the colour of an image, and another image is another bake but the same game', async () => {
  const [red, blue] = [flatPng(230, 0, 0), flatPng(0, 0, 128)].map((png) =>
    compile(roomWith({ a: own(asDataUrl(png)) })),
  );
  for (const [world, wanted] of [
    [red, [0.797, 0, 0]],
    [blue, [0, 0, 0.22]],
  ]) {
    const { reflectance } = paletteOf(world, await materialCache.albedos(materialsIn(world)));
    const { id } = world.surfaces.find(({ finish }) => finish.material === 'a');
    expect([...reflectance.subarray(3 * id, 3 * id + 3)]).toEqual(
      wanted.map((value) => expect.closeTo(value, 2)),
    );
  }
  expect(inputHash(red)).not.toBe(inputHash(blue));
  expect(hashLevel(red.level)).toBe(hashLevel(blue.level));
});

test('a level whose images have been written out opens as the same level', async () => {
  const level = await opened('phone.JPG');
  const extracted = extractImages(level);
  for (const [name, bytes] of extracted.files) writeFileSync(at(name), bytes);
  expect(await openLevel(saved(extracted.level))).toEqual(level);
});

test('a large repeat is cut into layers from the bottom left, and its dark parts lie deepest', () => {
  const world = compile(roomWith({ a: own(asDataUrl(quartersPng()), { size: [4, 3], relief: 0.001 }) }));
  const { count, levels } = imageMaterial(materialOf(world, 'a'), 64);
  const cornerOf = (layer) => {
    const start = 4 * (64 * 64 * layer + (layer & 2 ? 56 : 7) * 64 + (layer & 1 ? 56 : 7));
    return [...levels[0].subarray(start, start + 4)];
  };
  expect(count).toBe(4);
  [2, 3, 0, 1].forEach((quarter, layer) =>
    expect(cornerOf(layer).slice(0, 3)).toEqual(
      QUARTERS[quarter].map((byte) => expect.closeTo(255 * (byte / 255) ** 1.1, -0.5)),
    ),
  );
  expect([cornerOf(0)[3], cornerOf(1)[3]]).toEqual([0, 255]);
  expect(() => imageMaterial({ ...materialOf(world, 'a'), image: 'a.png' }, 32)).toThrow('loadImages');
});

test('an image that does not tile has no step where layers or repeats meet, at any mip level', () => {
  const world = compile(roomWith({ a: own(asDataUrl(quartersPng()), { size: [4, 2] }) }));
  for (const level of imageMaterial(materialOf(world, 'a'), 32).levels) {
    const side = Math.sqrt(level.length / 8);
    const green = (layer, x, y) => level[4 * ((layer * side + y) * side + x) + 1];
    for (const layer of [0, 1]) {
      for (let i = 0; i < side; i++) {
        expect(green(layer, i, 0)).toBe(green(layer, i, side - 1));
        expect(green(layer, 0, i)).toBe(green(1 - layer, side - 1, i));
      }
    }
  }
});

test('writing in an image reads the right way round on every kind of face', () => {
  const curve = { radius: 3, rise: 1 };
  const tops = [
    3,
    {
      slope: [
        [0, 0, 3],
        [1, 1, 3.1],
      ],
    },
    { dome: [0, 0, 2], ...curve },
    { vault: [0, 0, 2], along: 20, ...curve },
    { cone: [0, 0, 3], ...curve },
  ];
  const hit = new Hit();
  const wrong = [];
  for (const [i, top] of tops.entries()) {
    for (const fill of ['air', 'solid']) {
      for (const [mirror, tiles] of [
        [false, undefined],
        [true, [2, 2]],
      ]) {
        const outline = i % 2 ? { rect: [-2, -2, 2, 2] } : { circle: [0, 0, 2] };
        const world = compile({
          ...roomWith({ a: own('data:') }),
          ground: { z: fill === 'air' ? 9 : -1 },
          parts: [{ fill, outline, mirror, bottom: 0, top, wall: { material: 'a', tiles } }],
        });
        const { floats } = surfaceTableOf({ world, ...standInsFor(world, new Daylight()) });
        // Each is an eye outside a solid, its way, and its up.
        for (const [eye, way, up] of [
          [
            [0.7, 0.4, 6],
            [0, 0, -1],
            [0, 1, 0],
          ],
          [
            [0.7, 0.4, -0.5],
            [0, 0, 1],
            [0, 1, 0],
          ],
          [
            [0.7, -2.5, 1],
            [0, 1, 0],
            [0, 0, 1],
          ],
        ]) {
          const uvAt = (step) => {
            trace(
              world,
              vec3.scaleAndAdd(vector(), fill === 'air' ? [0.7, 0.4, 1] : eye, step, 0.001),
              vector(...way),
              20,
              hit,
            );
            const first = SURFACE_WORDS * hit.surface.id + 8;
            return [...chartCoordinates(vector(), hit.surface, hit.point)].map(
              (value, axis) => value * floats[first + axis],
            );
          };
          const [middle, right, above] = [[0, 0, 0], vec3.cross([], way, up), up].map(uvAt);
          const area =
            (right[0] - middle[0]) * (above[1] - middle[1]) - (right[1] - middle[1]) * (above[0] - middle[0]);
          if (!(area > 0)) wrong.push(JSON.stringify([fill, top, mirror, hit.surface.face]));
        }
      }
    }
  }
  expect(wrong).toEqual([]);
});
