// A level's own images in the page, and the GPU's rain under skylights.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compare } from '../../src/engine/image/difference.ts';
import { readKtx2 } from '../../src/engine/image/ktx2-read.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { createState } from '../../src/game/rules/state.ts';
import { openLevel } from '../../src/tools/cli/levels.ts';
import { NodeStudio } from '../../src/tools/cli/node-studio.ts';
import { photo, quartersPng, roomWith } from '../engine/materials/photo-samples.ts';
import { scratchFolder } from '../support/shell.ts';
import { dropFile, finish, seen, useBrowser } from './page-rig.ts';

const open = useBrowser();
const folder = scratchFolder();

const room = roomWith({
  photo: { image: 'My images\\IMG #1.JPG', size: [4, 3] },
  tiles: { image: 'tiles.png', size: [1, 1], relief: 0.03 },
});
const SKYLIGHTS = [
  [-1, 1],
  [1, 1.2],
];
const level = {
  ...room,
  parts: [
    { ...room.parts[0], floor: 'tiles' },
    ...SKYLIGHTS.map((at) => ({
      fill: 'air',
      outline: { circle: [...at, 0.5], sides: 6 },
      bottom: 2.9,
      top: 'sky',
      wall: 'plain',
    })),
  ],
  skylights: SKYLIGHTS.map((at) => ({ at: [...at, 3], radius: 0.5 })),
};
mkdirSync(join(folder, 'My images'));
writeFileSync(join(folder, 'My images/IMG #1.JPG'), photo('phone.jpg'));
writeFileSync(join(folder, 'tiles.png'), quartersPng());
writeFileSync(join(folder, 'gallery.json'), JSON.stringify(level));

test('a level with images and skylights is the same on the GPU, in the page and in Node, and can be dropped with its folder', async () => {
  const scene = { size: '96x72', quality: 'fast', rain: 1, camera: 'true', pose: [0, -1.5, 0, -20] };
  const page = await open('level=levels/gallery.json&size=96x72&quality=fast', {
    before: (page) =>
      page.route('**/levels/**', (route) => {
        const name = decodeURIComponent(new URL(route.request().url()).pathname.slice('/levels/'.length));
        return route.fulfill({ path: join(folder, name) }).catch(() => route.fulfill({ status: 404 }));
      }),
  });
  const [gpu, cpu] = await page
    .evaluate(async (scene) => {
      await rotunda.show({ level: 'levels/gallery.json', ...scene });
      return [
        await rotunda.capture({ backend: 'gpu', size: scene.size }),
        await rotunda.capture({ backend: 'cpu', size: scene.size }),
      ];
    }, scene)
    .then((files) => files.map((bytes) => readKtx2(bytes)));
  const world = compile(await openLevel(join(folder, 'gallery.json')));
  const inNode = await new NodeStudio(world).draw(createState(world, scene), scene);
  expect(compare(gpu, cpu, 'strict')).toMatchObject({ withinBudget: true });
  expect(compare(cpu, inNode, 'strict')).toMatchObject({ maxError: 0 });

  await dropFile(page, 'alone.json', JSON.stringify(level, null, 2));
  await seen(page, /6:7 materials.photo.image: .* did not come with the level/);

  writeFileSync(join(folder, 'gallery.json'), JSON.stringify({ ...level, name: 'Dropped whole' }));
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 320, y: 240, data });
  await seen(page, 'Dropped whole');
  await finish(page, /404/);
});
