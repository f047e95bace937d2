// The built site on a static host of our own, under a sub-path and a strict policy: installing, playing with
// the host gone, taking a new build, and running in a sandboxed frame.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import * as rig from './page-rig.ts';
import { hold, press, seen, soon } from './page-rig.ts';

const open = rig.useBrowser();
const FOLDER = '/games/rome/';
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self' data:";
const SMALL = 'size=96x72&quality=fast';

/** The second build is the first with every asset at a new address, and the old ones gone. */
let build = 'assets';
let reachable = true;
/** Answers in the host's place, if set. */
let failing;
let home;

async function answer(request, response) {
  if (!reachable) return request.destroy();
  if (failing) return failing(response);
  const { pathname } = new URL(request.url, home);
  if (pathname === '/embed') {
    const frame = `<iframe sandbox="allow-scripts" width="600" height="440" src="${FOLDER}?${SMALL}"></iframe>`;
    return response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<link rel="icon" href="data:,">${frame}`);
  }
  const name = pathname.slice(FOLDER.length) || 'index.html';
  if (!pathname.startsWith(FOLDER) || (name.includes('/') && !name.startsWith(`${build}/`)))
    return response.writeHead(404).end();
  const found = await fetch(new URL(name.replace(build, 'assets'), inject('site')));
  let body = Buffer.from(await found.arrayBuffer());
  if (name === 'index.html' || name === 'sw.js') {
    body = body
      .toString()
      .replaceAll('assets/', `${build}/`)
      .replaceAll('"revision":"', `"revision":"${build}`);
  }
  const headers = {
    'content-type': found.headers.get('content-type') ?? '',
    'access-control-allow-origin': '*',
  };
  response
    .writeHead(found.status, { ...headers, 'content-security-policy': POLICY, 'cache-control': 'no-store' })
    .end(body);
}

const server = createServer(
  (request, response) => void answer(request, response).catch(() => request.destroy()),
);
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  home = `http://127.0.0.1:${server.address().port}${FOLDER}`;
});
afterAll(() => server.close().closeAllConnections());

/** A page that has not yet been anywhere. */
const blank = (options) =>
  open('#nowhere', {
    ...options,
    before: (page) => page.route(inject('site'), (route) => route.fulfill({ body: '' }), { times: 1 }),
  });

test('it installs, plays offline after one visit, asks no other host, and takes a new build whole', async () => {
  const page = await blank({ serviceWorkers: 'allow' });
  const context = page.context();
  const strays = [];
  context.on('request', (request) => request.url().startsWith(home) || strays.push(request.url()));
  /** Returns the folder that the page's script came from. */
  async function visit(tab, path = '') {
    await tab.goto(`${home}${path}?${SMALL}`);
    await tab.evaluate(() => rotunda.ready);
    return tab.evaluate(() => document.querySelector('script').src.split('/').at(-2));
  }
  const worker = (tab, which) =>
    tab.evaluate(async (which) => (await navigator.serviceWorker.getRegistration())?.[which]?.state, which);

  await visit(page);
  await soon(() => worker(page, 'active')).toBe('activated');
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await session.send('Page.getAppManifest')).manifest).toMatchObject({
    name: 'Rotunda',
    startUrl: home,
  });

  reachable = false;
  expect(await visit(page)).toBe('assets');
  await page.evaluate(() => rotunda.show({ pose: [0, 0, 0, 0] }));
  await page.keyboard.press('KeyM');
  await page.getByRole('heading', { name: 'Map' }).waitFor();

  // The old build's files stay for as long as one of its tabs is open.
  [reachable, build] = [true, 'newer'];
  const second = await context.newPage();
  expect(await visit(second, 'index.html')).toBe('newer');
  await soon(() => worker(second, 'waiting')).toBe('installed');
  await second.close();
  // A closed tab lingers for a moment, and a visit in that moment would itself keep the old worker.
  await soon(async () => {
    await page.goto('about:blank');
    await sleep(200);
    await page.goto(`${home}icon.svg`);
    return worker(page, 'waiting');
  }).toBe(undefined);
  reachable = false;
  expect(await visit(page)).toBe('newer');
  const stored = await page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return requests.flat().map(({ url }) => url);
  });
  expect(stored.filter((url) => url.includes('/assets/'))).toEqual([]);
  expect(strays).toEqual([]);
  reachable = true;
  await rig.finish(page);
});

test.each(['#edit', '#compare'])('a first visit to %s stores the game', async (route) => {
  const page = await blank({ serviceWorkers: 'allow' });
  await page.goto(`${home}?size=16x16&quality=fast${route}`);
  await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  await rig.finish(page);
});

test('the stored game opens when the host fails or hangs, and answers for no other page', async () => {
  const page = await blank({ serviceWorkers: 'allow' });
  await page.goto(`${home}?${SMALL}`);
  await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  onTestFinished(() => void (failing = undefined));
  const answers = (status) => (response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end('No');
  const hangsHalfway = (response) => response.writeHead(200, { 'content-type': 'text/html' }).write('<html>');
  for (failing of [answers(503), answers(429), () => {}, hangsHalfway]) {
    await page.goto(`${home}?${SMALL}`);
    expect(await page.title()).toBe('Rotunda');
  }
  await page.evaluate(() => rotunda.ready);
  failing = answers(503);
  expect((await page.goto(`${home}news.html`)).status()).toBe(503);
  failing = answers(403);
  expect((await page.goto(home)).status()).toBe(403);
  await rig.finish(page, /status of (503|403)/);
});

test('it plays in a sandboxed frame, where storage, gamepads and service workers throw', async () => {
  const page = await blank();
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    };
  });
  await page.goto(new URL('/embed', home).href);
  const frame = page.frames()[1];
  await frame.evaluate(() => rotunda.ready);
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow('SecurityError');
  await press(frame, 'Scores');
  await seen(frame, 'will not store scores');
  await press(frame, 'Close');
  await press(frame, 'Begin');
  const { y, screen } = await hold(
    { keyboard: page.keyboard, evaluate: (...args) => frame.evaluate(...args) },
    'KeyW',
    1600,
  );
  expect([screen, y < 75]).toEqual(['playing', true]);
  await page.keyboard.press('KeyP');
  await press(frame, 'Title');
  await seen(frame, 'A walk through the Pantheon');
  // This resolves only once the workers have done their work.
  await frame.evaluate((level) => rotunda.show({ level }), rig.HALL);
  await rig.finish(page, /pointer lock/i);
});
