// The verdict of `rotunda parity`: it catches each planted fault and blames the right stage, raises no false alarm,
// and leaves evidence that opens from disk.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pMap from 'p-map';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { readPicture } from '../../src/engine/image/formats.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { COMPARED_STAGES } from '../../src/game/stills/parity.ts';
import { randomViews } from '../../src/game/stills/views.ts';
import { routesOf, serve } from '../../src/tools/cli/server.ts';
import { launch, RASTERISER } from '../support/browser.ts';
import { run, scratchFolder } from '../support/shell.ts';
import { FAULTS, plantFaults } from './faulty-driver.ts';

const code = join(inject('packed').source, 'lib/code');
const folder = scratchFolder();
const at = (name) => join(folder, name);
const rotunda = (line) =>
  run([process.execPath, join(code, 'cli.js'), ...line.split(' '), `--rasteriser=${RASTERISER}`], {
    cwd: folder,
  });

let browser;
let server;
let page;
let world;

beforeAll(async () => {
  const routes = await routesOf(code);
  routes.set('/index.html', async () => '<!doctype html><title>Faults</title>');
  server = await serve(routes, 0);
  browser = await launch();
  page = await browser.newPage();
  await page.addInitScript(plantFaults, FAULTS);
  await page.goto(server.url);
  await page.evaluate('import("./harness.js").then(({ harness }) => void (window.harness = harness))');
  world = compile(await loadBuiltIn('rotunda'));
});
afterAll(async () => {
  server?.close();
  await browser?.close();
});

/** With `fault` undefined, the shaders are left as they are. */
const open = (fault) =>
  page.evaluate(
    ([level, first]) => ((window.fault = first), window.harness.open(JSON.parse(level), null)),
    [JSON.stringify(world.level), fault],
  );

const check = async (scene) =>
  (await page.evaluate((each) => window.harness.check({ scene: each, criteria: {} }), scene)).figures;

test('500 seeded views raise no false alarm', async () => {
  await open(undefined);
  // Lighting a new moment or place takes longer than the rest of so small a view, so there are five and fifty.
  const moments = [
    ['07:30', 0],
    ['10:24', 0.4],
    ['12:00', 0],
    ['13:00', 1],
    ['16:40', 0],
  ];
  const views = randomViews(world, 500, 1).map(({ scene }, index, all) => {
    const [x, y, , , z] = all[index - (index % 10)].scene.pose;
    const [time, rain] = moments[Math.floor(index / 100)];
    return { ...scene, pose: [x, y, scene.pose[2], scene.pose[3], z], time, rain, size: '64x48' };
  });
  const results = await pMap(views, async (scene) => ({ scene, ...(await check(scene)) }), {
    concurrency: 1,
  });
  expect(
    results
      .filter(({ firstStage }) => firstStage)
      .map(({ scene, firstStage, stages }) => [scene, firstStage, stages[firstStage]]),
  ).toEqual([]);
});

test('each fault of a driver is caught, and blamed on the right stage', async () => {
  // The dome, the shaft of dust, a patch of sun, and a floor that reflects.
  const scene = { pose: [0, -14, 0, 13], time: '10:24', size: '96x72', quality: 'full' };
  // Billboards in a floor's reflection are part of its radiance, so their faults are tried at fast quality,
  // where marble does not reflect, in front of a sigil.
  const [x, y] = world.level.sigils[0].at;
  const pose = [0.9 * x, 0.9 * y, (Math.atan2(x, y) * 180) / Math.PI, 0];
  const atSigil = { ...scene, pose, quality: 'fast' };
  await open(-1);
  for (const clean of [atSigil, scene]) expect((await check(clean)).firstStage).toBeNull();
  const blamed = [];
  for (const [index, [name, stage]] of FAULTS.entries()) {
    await page.evaluate((fault) => (window.fault = fault), index);
    blamed.push([name, (await check(stage === 'final' ? atSigil : scene)).firstStage]);
  }
  expect(blamed).toEqual(FAULTS.map(([name, stage]) => [name, stage]));
});

test('a mismatch leaves every stage, a report, and a page that opens from disk', async () => {
  const name = '../</script> & "hall"';
  writeFileSync(
    at('views.json'),
    JSON.stringify([{ name, pose: [0, -14, 0, 13], size: '48x36', quality: 'fast' }]),
  );
  // No GPU gives the reference's floats to the last bit.
  const { status, stdout } = await rotunda(
    'parity --views views.json --tolerance 0 --save kept --junit out/parity.xml --json',
  );
  const report = JSON.parse(stdout);
  expect({ status, ...report }).toMatchObject({
    status: 1,
    ok: false,
    software: true,
    browser: { name: 'chrome' },
    extensions: expect.arrayContaining(['WEBGL_lose_context']),
    precision: { fragment: { HIGH_FLOAT: { precision: 23 } } },
    views: [
      {
        name,
        firstStage: 'depth',
        command: expect.stringMatching(/^npx rotunda parity .*--pose=0,-14,0,13 .*--tolerance=0$/),
      },
    ],
  });
  const [view] = report.views;
  expect(Object.keys(view.stages)).toEqual(COMPARED_STAGES);
  expect(readdirSync(at('kept'))).toHaveLength(3 * COMPARED_STAGES.length + 1);
  expect(readPicture(readFileSync(at(view.page.replace('.html', '-radiance-gpu.ktx2')))).data).toBeInstanceOf(
    Float32Array,
  );

  const evidence = await browser.newPage();
  await evidence.goto(pathToFileURL(at(view.page)).href);
  expect(await evidence.locator('h1').textContent()).toBe(name);
  expect(await evidence.locator('code').textContent()).toBe(view.command);
  await evidence.getByRole('radio', { name: 'Radiance' }).check();
  await evidence.locator('.pane.gpu canvas').click({ position: { x: 8, y: 8 } });
  await expect
    .poll(() => evidence.locator('.pixel dd').allTextContents())
    .toEqual(['0, 0', expect.stringMatching(/^0\.\d+, /), expect.stringMatching(/^0\.\d+, /)]);
  const parsed = await evidence.evaluate(
    (xml) => {
      const failure = new DOMParser().parseFromString(xml, 'text/xml').querySelector('testcase failure');
      return [failure.parentElement.getAttribute('name'), failure.getAttribute('message')];
    },
    readFileSync(at('out/parity.xml'), 'utf8'),
  );
  expect(parsed).toEqual([name, 'MISMATCH, first in depth']);
  await evidence.close();
});

test('inspect gives the distance to the floor that geometry does, from both back ends', async () => {
  const { stdout } = await rotunda(
    'inspect --pose 0,0,0,-90 --camera true --quality fast --size 9x9 --pixel 4,4 --json',
  );
  const { stages, surface, point } = JSON.parse(stdout);
  expect(surface).toMatch(/floor/);
  expect(Math.hypot(point[0], point[1])).toBeLessThan(0.1);
  for (const backend of ['gpu', 'cpu']) expect(stages.depth[backend][0]).toBeCloseTo(1.6, 2);
});

test('--require-gpu refuses a software rasteriser, and writes no report', async () => {
  const { status, stderr } = await rotunda('parity --require-gpu --junit refused.xml');
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^rotunda: --require-gpu: .*software/),
  });
  expect(readdirSync(folder)).not.toContain('refused.xml');
});
