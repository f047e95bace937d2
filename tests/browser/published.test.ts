// Published sites on a host that does nothing but send files: it redirects nothing, and says nothing of caching.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { decode } from 'jpeg-js';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { readPicture } from '../../src/engine/image/formats.ts';
import { makeArtwork } from '../../src/game/publish/artwork.ts';
import { hashesOf, readRecord, RECORD_PATH } from '../../src/game/publish/record.ts';
import { makeSite } from '../../src/game/publish/site.ts';
import { createHost } from '../../src/tools/cli/resource-host.ts';
import { asDataUrl, flatPng } from '../engine/materials/photo-samples.ts';
import * as rig from './page-rig.ts';
import { press, soon } from './page-rig.ts';

const open = rig.useBrowser();
const SMALL = '?size=32x24&quality=fast';
const NAME = `</title><script>alert("$&")</script> & 'Rotunda needs' <!--`;

const YARD = {
  version: 1,
  name: NAME,
  description: '"><img src=x> A yard </script>',
  site: { latitude: -33.857, longitude: 151.215 },
  ground: { z: 2, paint: 'plain' },
  parts: [
    { fill: 'air', outline: { rect: [-2, -2, 2, 2] }, bottom: 0, top: 'sky', wall: 'plain', floor: 'plain' },
  ],
  start: [0, -1, 0, 0],
  underlays: [{ image: 'data:image/png;base64,AAAA', at: [0, 0, 0], size: [1, 1] }],
};

const CHEAP = { grade: 'quick', size: '60x32' };

/** A file of the site that the other tests use. */
async function builtFile(name, extension) {
  const stored = await (await fetch(new URL('sw.js', inject('site')))).text();
  return new URL(new RegExp(`assets/${name}-[\\w-]{8}\\.${extension}\\b`).exec(stored)[0], inject('site'));
}

async function publish(level, options) {
  const player = await builtFile('player', 'json');
  const { pool, cache } = createHost();
  const read = async (url) => (url === player ? (await fetch(url)).blob() : new Blob([await readFile(url)]));
  const host = {
    pool,
    cache: { ...cache, read },
    materialFiles: (name) => pathToFileURL(`generated/materials/${name}.ktx2`),
    player,
    makeArtwork,
  };
  return makeSite(level, host, { ...CHEAP, ...options });
}

/** By folder. */
const sites = {};
let [reachable, origin, first] = [true];
const missed = [];

const server = createServer((request, response) => {
  if (!reachable) return request.destroy();
  const { pathname } = new URL(request.url, origin);
  const folder = Object.keys(sites).findLast((name) => pathname.startsWith(name));
  const path = pathname.slice(folder?.length + 1) || 'index.html';
  const body = sites[folder]?.get(path);
  if (!body) return (missed.push(pathname), response.writeHead(404).end());
  const type = { js: 'text/javascript', css: 'text/css', html: 'text/html' }[path.split('.').at(-1)];
  // A browser takes so old a file to stay fresh for years.
  const headers = { 'content-type': type ?? 'text/plain', 'last-modified': new Date(1e12).toUTCString() };
  response.writeHead(200, headers).end(body);
});

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
  first = await publish(YARD, { address: new URL('https://example.org/yard/') });
});
afterAll(() => server.close().closeAllConnections());

test('a site holds its level alone, with a picture and icons of its own', () => {
  const paths = [...first.keys()];
  const textures = paths.filter((path) => path.endsWith('.ktx2')).map((path) => /\w+(?=-)/.exec(path)[0]);
  expect(textures.sort()).toEqual(['clouds', 'grain', 'light', 'plain', 'sprites']);
  expect(paths.filter((path) => /editor|lab|check|player/.test(path))).toEqual([]);
  const naming = paths.filter((path) =>
    /pantheon|hypogeum|base64,AAAA/i.test(Buffer.from(first.get(path)).toString()),
  );
  expect(naming).toEqual([]);

  const picture = decode(first.get('preview.jpg'));
  expect([picture.width, picture.height]).toEqual([60, 32]);
  expect(new Set(picture.data).size).toBeGreaterThan(50);
  const { icons } = JSON.parse(Buffer.from(first.get('manifest.webmanifest')).toString());
  const sizeOf = ({ width, height }) => `${width}x${height}`;
  expect(icons.map(({ src }) => sizeOf(readPicture(first.get(src))))).toEqual(
    icons.map(({ sizes }) => sizes),
  );
});

test("the editor's zip holds the same site, and the list by which the command can replace it", async () => {
  // The game has no such level, and so stays idle.
  const page = await open('level=none');
  // As text, since Vitest rewrites an import.
  const { href } = await builtFile('zip', 'js');
  const zip = await page.evaluate(`import('${href}').then(async ({ siteZip }) => {
    const options = { ...${JSON.stringify(CHEAP)}, address: new URL('https://example.org/yard/'), signal: new AbortController().signal };
    return siteZip(${JSON.stringify(YARD)}, options);
  })`);
  const { [RECORD_PATH]: record, ...files } = unzipSync(zip);
  expect(hashesOf(new Map(Object.entries(files)))).toEqual(hashesOf(first));
  expect(readRecord(record)).toEqual(hashesOf(first));
  await rig.finish(page);
});

test('sites keep their words as text and their storage apart, work offline, and take a new version', async () => {
  Object.assign(sites, { '/my%20yard': first, '/my%20yard/v1.2': first });
  const page = await open('#nowhere', {
    serviceWorkers: 'allow',
    before: (page) => page.route(inject('site'), (route) => route.fulfill({ body: '' })),
  });
  // Playwright turns the browser's own cache off while it has any route.
  await page.context().unrouteAll();
  const strays = [];
  page.context().on('request', (request) => request.url().startsWith(origin) || strays.push(request.url()));
  async function visit(path) {
    await page.goto(origin + path);
    await page.evaluate(() => rotunda.ready);
    return page.title();
  }
  const isStored = (path) =>
    page.evaluate(async (path) => {
      const { active, waiting, installing } = (await navigator.serviceWorker.getRegistration()) ?? {};
      return active?.state === 'activated' && !waiting && !installing && !!(await caches.match(path));
    }, path);
  const levelOf = (files) => [...files.keys()].find((path) => path.includes('/level-'));
  const soundButton = () => page.locator('.corner button').getAttribute('aria-pressed');

  expect(await visit(`/my%20yard/v1.2${SMALL}&level=rotunda#edit`)).toBe(NAME);
  expect(new URL(page.url()).pathname).toBe('/my%20yard/v1.2/');
  expect(await page.locator('header').innerText()).toContain(YARD.description);
  expect(await page.locator('h1').textContent()).toBe(NAME);
  expect(await page.locator('.title a, .levels').count()).toBe(0);
  const meta = (name) =>
    page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute('content');
  expect(await Promise.all(['description', 'og:title', 'og:image'].map(meta))).toEqual([
    YARD.description,
    NAME,
    'https://example.org/yard/preview.jpg',
  ]);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await session.send('Page.getAppManifest')).manifest.name).toBe(NAME);
  const unmuted = await soundButton();
  await page.locator('.corner button').click();
  expect(await soundButton()).not.toBe(unmuted);
  await soon(() => isStored(levelOf(first))).toBe(true);

  await visit(`/my%20yard/${SMALL}`);
  expect(await soundButton()).toBe(unmuted);
  await soon(() => isStored(levelOf(first))).toBe(true);
  const materials = { unused: { image: YARD.underlays[0].image, size: [1, 1] } };
  const second = (sites['/my%20yard'] = await publish({ ...YARD, name: 'Newer', materials }));
  expect(Buffer.from(second.get(levelOf(second))).toString()).not.toContain('unused');
  expect(await visit(`/my%20yard/${SMALL}`)).toBe('Newer');
  await soon(() => isStored(levelOf(second))).toBe(true);

  reachable = false;
  expect(await visit(`/my%20yard/${SMALL}`)).toBe('Newer');
  expect(await visit(`/my%20yard/v1.2/${SMALL}`)).toBe(NAME);
  expect(await soundButton()).not.toBe(unmuted);
  // Full detail needs every file, and a level that had to be baked again would leave its bake in a database.
  await page.evaluate(() => rotunda.show({ date: '2027-06-21', time: '12:00' }));
  const databases = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  expect(databases.sort()).toEqual(['rotunda@/my%20yard/-runs', 'rotunda@/my%20yard/v1.2/-runs']);
  await page.evaluate(() => (rotunda.play(), rotunda.pause()));
  await press(page, 'Sun study');
  await page.locator('.study').waitFor();
  // 90° less the latitude and the tilt of the Earth, and in the north.
  const { sun } = await rig.stateOf(page);
  expect([sun.altitude, Math.cos((sun.azimuth * Math.PI) / 180)]).toEqual([
    expect.closeTo(32.7, 0),
    expect.closeTo(1, 2),
  ]);
  expect([strays, missed]).toEqual([[], []]);
  await rig.finish(page, /pointer lock/i);
});

test('a site with glass and an image starts on the GPU before the image arrives, and then shows it', async () => {
  const files = (sites['/red'] = await publish({
    ...YARD,
    materials: { plain: { image: asDataUrl(flatPng(220, 20, 20)), size: [1, 1] } },
    parts: [
      ...YARD.parts,
      { fill: 'solid', outline: { rect: [-1, 1, 1, 1.1] }, bottom: 0, top: 1, wall: 'glass' },
    ],
  }));
  reachable = true;
  const page = await open('#nowhere', {
    before: (page) => page.route(inject('site'), (route) => route.fulfill({ body: '' })),
  });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/image-\w{16}\.png$/, (route) => held.then(() => route.continue()));
  await page.goto(`${origin}/red/${SMALL}`);
  await page.evaluate(() => rotunda.ready);
  expect([...files].filter(([, bytes]) => Buffer.from(bytes).includes('base64,iVBOR'))).toEqual([]);
  release();
  await page.evaluate(() => rotunda.show({ pose: '0,-1,180,0' }));
  const { data } = readPicture(await page.evaluate(() => rotunda.capture()));
  const share = (channel) => data.reduce((sum, byte, at) => (at % 4 === channel ? sum + byte : sum), 0);
  expect(share(0)).toBeGreaterThan(1.5 * share(1));
  // A bake of its own would be in a cache.
  const databases = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  expect(databases.join()).not.toContain('cache');
  await rig.finish(page);
});

test("the game's own site uses a bake beside a level, with no header to tell of it", async () => {
  const fileOf = (pattern) => Buffer.from(first.get([...first.keys()].find((path) => pattern.test(path))));
  const page = await open(`${SMALL}&level=yard.json`, {
    async before(page) {
      await page.route('**/yard.json', (route) => route.fulfill({ body: fileOf(/level-/) }));
      await page.route('**/yard.light.ktx2', (route) => route.fulfill({ body: fileOf(/light-.*ktx2/) }));
    },
  });
  await page.evaluate(() => rotunda.show({}));
  // A bake of its own would be in `rotunda-cache`.
  expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual([
    'rotunda-runs',
  ]);
  await rig.finish(page);
});
