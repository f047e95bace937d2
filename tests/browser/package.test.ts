// The package as a stranger gets it: packed from the files that git knows, and installed in another folder.

import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build as esbuild } from 'esbuild';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { compare } from '../../src/engine/image/difference.ts';
import { readPicture } from '../../src/engine/image/formats.ts';
import { launch, openPage } from '../support/browser.ts';
import { run, scratchFolder, serving, succeed } from '../support/shell.ts';

const root = scratchFolder();
const { source, tarball } = inject('packed');
const [fromPack, fromGit] = ['from-pack', 'from-git'].map((name) => join(root, name));
const here = { cwd: fromPack };
const VITE = [process.execPath, resolve('node_modules/vite/bin/vite.js')];
const TSC = [
  resolve('node_modules/.bin/tsc'),
  ...'--noEmit --strict --module nodenext --target es2023'.split(' '),
];
const RASTERISER = ['--rasteriser', process.env.ROTUNDA_RASTERISER ?? 'swiftshader'];
const ROOM = 'node_modules/rotunda/examples/room.json';

const npx = (line) => ['npx', '--no', '--', 'rotunda', ...line.split(' ')];
const rotunda = (line) => [join(fromPack, 'node_modules/.bin/rotunda'), ...line.split(' ')];
const open = (path) => readPicture(readFileSync(resolve(fromPack, path)));
const examplesIn = (page, language) =>
  [
    ...readFileSync(`docs/${page}.md`, 'utf8').matchAll(
      new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'),
    ),
  ].map(([, code]) => code);

async function install(folder, ...from) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await succeed(['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...from], { cwd: folder });
}

let browser;
afterAll(() => browser?.close());

beforeAll(async () => {
  await install(fromPack, tarball);
  browser = await launch();
}, 400_000);

// An install from git downloads every dependency again, and builds once more.
describe.each([['npm pack', fromPack], ...(process.env.ROTUNDA_GIT_INSTALL ? [['a git URL', fromGit]] : [])])(
  'installed from %s',
  (_, cwd) => {
    beforeAll(
      () => cwd === fromGit && install(fromGit, '--allow-git=all', `git+${pathToFileURL(source).href}`),
      400_000,
    );

    test('render writes a frame', async () => {
      await succeed(npx('render --pose 0,29,180,9 --size 64x48 -o frame.ktx2'), { cwd });
      const { width, height, data } = open(join(cwd, 'frame.ktx2'));
      expect([width, height]).toEqual([64, 48]);
      expect(new Set(data).size).toBeGreaterThan(100);
    });

    test('play serves the game, on a level file', async () => {
      const page = await openPage(browser, await serving(npx(`play ${ROOM} --port 0 --size 64x48`), { cwd }));
      await page.waitForFunction(() => window.rotunda?.state().frames > 0);
      expect(await page.evaluate(() => window.rotunda.state())).toMatchObject({ x: -2, y: -5 });
      expect(page.errors).toEqual([]);
      await page.close();
    });
  },
);

test('play uses the bake beside the file, from the next reload on', async () => {
  cpSync(join(fromPack, ROOM), join(fromPack, 'my room.json'));
  const page = await openPage(
    browser,
    await serving([...rotunda('play --port 0 --size 64x48'), 'my room.json'], here),
  );
  await succeed([...rotunda('bake --grade preview'), 'my room.json'], here);
  await succeed([...rotunda('render --size 64x48 -o baked.png'), 'my room.json'], here);
  await page.reload();
  const shown = await page.evaluate(
    async () => (await window.rotunda.show({}), window.rotunda.capture({ backend: 'cpu', size: '64x48' })),
  );
  expect(compare(readPicture(shown), open('baked.png'), 'strict').withinBudget).toBe(true);
  expect(page.errors).toEqual([]);
  await page.close();
});

test('a checkout runs its present sources, on paths from the folder that the user is in', async () => {
  const check = () =>
    succeed('npm run -s rotunda -- check room.json'.split(' '), { cwd: join(source, 'examples') });
  expect(await check()).toBe('No problems in room.json.\n');
  const file = join(source, 'src/tools/cli/commands/check.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace("'No'", "'Zero'"));
  expect(await check()).toBe('Zero problems in room.json.\n');
});

let baking;
/** Makes baked.json, once. So coarse a bake shows whether both back ends use it. */
function bakeRoom() {
  cpSync(join(fromPack, ROOM), join(fromPack, 'baked.json'));
  return (baking ??= succeed(rotunda('bake baked.json --grade preview'), here));
}

test('the GPU back end draws what the CPU does', async () => {
  await bakeRoom();
  await succeed(rotunda('render baked.json --size 64x48 -o cpu.png'), here);
  await succeed([...rotunda('render --from cpu.png --backend gpu -o gpu.png'), ...RASTERISER], here);
  expect(open('gpu.png').metadata.RotundaScene).toContain('backend=gpu');
  expect(compare(open('gpu.png'), open('cpu.png')).withinBudget).toBe(true);
});

test('parity passes every view of a level', async () => {
  await bakeRoom();
  const report = JSON.parse(
    await succeed([...rotunda('parity baked.json --size 96x72 --json'), ...RASTERISER], here),
  );
  expect(report).toMatchObject({ ok: true, budget: 'strict' });
  expect(report.views).toHaveLength(6);
  expect(report.renderer.toLowerCase()).toContain(RASTERISER[1]);
});

test('a correct rasteriser that filters coarsely fails the strict budget and passes that for hardware', async ({
  skip,
}) => {
  await bakeRoom();
  // With this setting empty, llvmpipe filters in eight bits.
  const coarse = { ...here, env: { GALLIVM_PERF: '' } };
  const line = 'parity baked.json --pose -2,-5,15,-20 --size 96x72 --rasteriser llvmpipe --save failed';
  const { status, stdout } = await run(rotunda(line), coarse);
  skip(!/llvmpipe/i.test(stdout), 'Only llvmpipe can be made to filter coarsely, and it is not installed.');
  expect({ status, stdout }).toEqual({
    status: 1,
    stdout: expect.stringMatching(/MISMATCH, first in (albedo|light|radiance)/),
  });
  expect(
    await succeed(rotunda('compare failed/scene-gpu.png failed/scene-cpu.png --budget hardware'), here),
  ).toMatch(/^Match/);
});

test('without a browser, the GPU back end says what it needs', async () => {
  const { status, stderr } = await run(rotunda('parity'), {
    ...here,
    env: { CHROME_PATH: join(root, 'absent') },
  });
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^rotunda: CHROME_PATH[^\n]*\n$/),
  });
});

test('the examples of the command line run', async () => {
  const examples = examplesIn('command-line', 'sh');
  expect(examples.length).toBeGreaterThan(2);
  const env = { PATH: `${join(fromPack, 'node_modules/.bin')}:${process.env.PATH}` };
  await succeed(['sh', '-ec', examples.join('')], { ...here, env });
  expect(open('day/0003.png').metadata.RotundaScene).toContain('time=14:00');
  expect(readFileSync(join(fromPack, 'site/index.html'), 'utf8')).toContain('<title>A lit room</title>');
});

test('the headless example runs', async () => {
  writeFileSync(join(fromPack, 'headless.js'), examplesIn('package', 'js')[0]);
  expect(await succeed([process.execPath, 'headless.js'], here)).toMatch(
    /y = 17, the apse is 4\d m ahead[^]*same: true/,
  );
});

describe('rotunda/engine', () => {
  test('draws a still in Node', async () => {
    writeFileSync(join(fromPack, 'still.js'), examplesIn('engine', 'js')[0]);
    await succeed([process.execPath, 'still.js'], here);
    const { width, data } = open('pit.png');
    const bluenessOf = (row) =>
      Array.from({ length: width }, (_, x) => data[4 * (row * width + x) + 2] - data[4 * (row * width + x)]);
    // There are clouds in the sky.
    expect(Math.max(...bluenessOf(0))).toBeGreaterThan(20);
    expect(Math.abs(bluenessOf(100)[80])).toBeLessThan(20);
  });

  /** The text of a module of the package and of every file that it names, by import or by address. */
  function reachedFrom(entry) {
    const paths = new Set([join(fromPack, 'node_modules/rotunda/lib', entry)]);
    const texts = [];
    for (const path of paths) {
      const text = path.endsWith('.js') ? readFileSync(path, 'utf8').replace(/base64,[^"]*/g, '') : '';
      texts.push(`${basename(path)} ${text}`);
      for (const name of text.match(/[\w.-]+\.\w+(?=["'`])/g) ?? [])
        if (existsSync(join(path, '..', name))) paths.add(join(path, '..', name));
    }
    return texts.join();
  }

  test.each([
    ['code/engine.js', 'code/index.js'],
    ['code/engine-node.js', 'code/node.js'],
    ['inline-engine/engine.js', 'inline/index.js'],
  ])('%s has none of the game that is in %s', (engine, game) => {
    const wordsIn = (text) =>
      ['sigil', 'pigeon', 'hypogeum', 'pantheon', 'replay', ':settings:'].filter((word) =>
        text.toLowerCase().includes(word),
      );
    expect(wordsIn(reachedFrom(game))).toHaveLength(6);
    expect(reachedFrom(engine)).toContain('#version 300 es');
    expect(wordsIn(reachedFrom(engine))).toEqual([]);
  });
});

describe('the examples', () => {
  beforeAll(() =>
    cpSync(join(fromPack, 'node_modules/rotunda/examples'), join(fromPack, 'examples'), { recursive: true }),
  );

  async function openExample(name, viewport) {
    await succeed([...VITE, 'build', `examples/${name}`], here);
    const address = await serving([...VITE, 'preview', `examples/${name}`, '--port', '0'], here);
    return openPage(browser, address, { viewport });
  }

  const shotOf = async (page) => readPicture(await page.screenshot({ style: 'p { visibility: hidden }' }));

  /** How many pixels are of this kind. */
  async function count(page, isWanted) {
    const { data } = await shotOf(page);
    return data.filter((_, at) => at % 4 === 0 && isWanted(...data.subarray(at, at + 3))).length;
  }

  test('have sound types', async () => {
    writeFileSync(join(fromPack, 'turning.ts'), examplesIn('engine', 'ts')[0]);
    const files = ['turning.ts', 'examples/lanterns/main.ts', 'examples/tour/main.ts'];
    expect(await succeed([...TSC, ...files], here)).toBe('');
  });

  test('Lanterns draws its own billboard, and walking into one lights it', async () => {
    const page = await openExample('lanterns', { width: 128, height: 96 });
    const soon = (read) => expect.poll(read, { timeout: 60_000 });
    await soon(() => page.locator('output').textContent()).toBe('0 of 7 lanterns');
    await soon(() =>
      count(page, (red, green, blue) => red > 150 && red > 2 * Math.max(green, blue)),
    ).toBeGreaterThan(30);
    await page.keyboard.down('KeyW');
    await soon(() => page.locator('output').textContent()).toBe('1 of 7 lanterns');
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('the tour follows the scroll position, there and back', async () => {
    const page = await openExample('tour', { width: 128, height: 96 });
    const sky = () => expect.poll(() => count(page, (red, _, blue) => blue > red + 40), { timeout: 60_000 });
    await sky().toBeGreaterThan(500);
    expect(await page.getByRole('button').count()).toBe(0);
    // Three sections down, the camera is inside.
    await page.mouse.wheel(0, 3 * 96);
    await sky().toBeLessThan(150);
    await page.mouse.wheel(0, -3 * 96);
    await sky().toBeGreaterThan(500);
    expect(page.errors).toEqual([]);
    await page.close();
  });
});

const stylesOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, body, h1, button')].map((element) => {
      const { color, background, font, margin, overflow, userSelect } = getComputedStyle(element);
      return [color, background, font, margin, overflow, userSelect].join();
    }),
  );

/** Runs first in the host's page, and counts what the games still hold. */
function keepAccounts() {
  const [listeners, contexts, sounds] = [[], [], []];
  const spy = (owner, method, note) => {
    owner[method] = new Proxy(owner[method], {
      apply(original, self, given) {
        const result = original.apply(self, given);
        note(result, given, new Error().stack);
        return result;
      },
    });
  };
  for (const target of [window, document]) {
    spy(
      target,
      'addEventListener',
      (_, [, , options], stack) => stack.includes('/assets/') && listeners.push(options),
    );
  }
  spy(
    HTMLCanvasElement.prototype,
    'getContext',
    (context, [kind]) => kind === 'webgl2' && contexts.push(context),
  );
  spy(AudioContext.prototype, 'createGain', ({ context }) => sounds.push(context));
  window.leftOver = () => ({
    listeners: listeners.filter((options) => !options?.signal?.aborted).length,
    contexts: contexts.filter((gl) => !gl.isContextLost()).length,
    sounds: sounds.filter(({ state }) => state !== 'closed').length,
    elements: [...document.querySelectorAll('#game, #other')].filter((element) => element.hasChildNodes())
      .length,
  });
}

describe('in someone else’s Vite project', () => {
  const HOST = `<!doctype html><link rel="icon" href="data:,"><script>(${keepAccounts.toString()})()</script>
    <h1>Mine</h1><button>Mine</button><input>
    <div id="game" style="width: 160px; height: 120px"></div><div id="other" style="width: 160px; height: 120px"></div>
    <script type="module" src="./main.ts"></script>`;
  const SECOND_LEVEL = JSON.stringify({
    version: 1,
    name: 'Yard',
    parts: [{ fill: 'air', outline: { rect: [-2, -2, 2, 2] }, bottom: 0, top: 'sky' }],
    start: [0, 0, 0, 0],
  });
  const SECOND_GAME = `
    const second = mount(document.querySelector<HTMLElement>('#other')!, { level: ${SECOND_LEVEL}, quality: 'fast' });
    await second.ready;
    Object.assign(window, { first: game, second });
    // @ts-expect-error
    void (() => game.show({ quality: 'ultra' }));`;

  beforeAll(() => {
    writeFileSync(join(fromPack, 'index.html'), HOST);
    writeFileSync(join(fromPack, 'main.ts'), examplesIn('package', 'ts')[0] + SECOND_GAME);
  });

  async function openHost(command) {
    const page = await openPage(browser, await serving([...VITE, ...command, '--port', '0'], here));
    await page.waitForFunction(() => window.second, null, { timeout: 120_000 });
    return page;
  }

  test('the types hold', async () => {
    expect(await succeed([...TSC, 'main.ts'], here)).toBe('');
  });

  test('the development server runs the example', async () => {
    const page = await openHost([]);
    expect(await page.evaluate(() => window.first.state())).toMatchObject({ x: 0, y: 29 });
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('two games keep to themselves, and destroy frees everything', async () => {
    await succeed([...VITE, 'build'], here);
    const page = await openHost(['preview']);
    const headings = () =>
      page.evaluate(() => [window.first, window.second].map((game) => game.state().heading));

    const plain = await browser.newPage();
    await plain.setContent(HOST.slice(0, HOST.lastIndexOf('<script')));
    expect(await stylesOf(page)).toEqual(await stylesOf(plain));
    await plain.close();

    await page.locator('#other').getByRole('button').first().focus();
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => window.second.state().screen === 'playing');
    const [first, second] = await headings();
    await page.keyboard.down('ArrowLeft');
    await page.evaluate(() => [window.first, window.second].forEach((game) => game.advance(160)));
    await page.keyboard.up('ArrowLeft');
    expect((await headings())[0]).toBe(first);
    expect((await headings())[1]).not.toBe(second);

    await page.locator('body > input').pressSequentially('was dry p');
    expect(await page.locator('body > input').inputValue()).toBe('was dry p');

    expect(await page.evaluate(() => window.leftOver())).toMatchObject({ contexts: 2, elements: 2 });
    await page.evaluate(() => [window.first, window.second].forEach((game) => game.destroy()));
    await expect.poll(() => page.workers().length, { timeout: 10_000 }).toBe(0);
    expect(await page.evaluate(() => window.leftOver())).toEqual({
      listeners: 0,
      contexts: 0,
      sounds: 0,
      elements: 0,
    });
    expect(page.errors).toEqual([]);
    await page.close();
  });
});

describe('with no configuration, workers start and baked light is found', () => {
  const CELL = {
    version: 1,
    name: 'Cell',
    parts: [{ fill: 'air', outline: { rect: [-1, -1, 1, 1] }, bottom: 0, top: 2, wall: 'plain' }],
    start: [0, 0, 0, 0],
  };
  const app = (from) => `
    import * as rotunda from '${from}';
    window.drawn = (async () => {
      const scene = { pose: [0, 29, 180, 9], time: '12:00', size: '48x36', quality: 'fast' };
      const game = rotunda.mount(document.querySelector('div'), { ...scene, backend: 'cpu' });
      await game.ready;
      await game.show(scene);
      const file = await game.capture({ backend: 'cpu', size: '48x36' });
      game.destroy();
      const world = rotunda.compile(rotunda.parseLevel('${JSON.stringify(CELL)}'));
      const studio = await rotunda.openStudio(world);
      return { file, width: (await studio.draw(rotunda.createState(world), { size: '8x6' })).width };
    })();`;

  /** A static host that lets other origins read it, as a CDN does. Its home page loads one script. */
  async function host(script) {
    const server = createServer(({ url }, response) => {
      const file = join(fromPack, url);
      if (url === '/') {
        return response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(`<link rel="icon" href="data:,"><div></div>${script}`);
      }
      if (!existsSync(file)) return response.writeHead(404).end();
      const type = url.endsWith('.js') ? 'text/javascript' : 'application/octet-stream';
      response
        .writeHead(200, { 'content-type': type, 'access-control-allow-origin': '*' })
        .end(readFileSync(file));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}/`;
  }

  const entry = join(fromPack, 'app.js');
  /** Each builds the app, and gives the tag that loads it. */
  const ways = {
    async 'a script tag across origins'() {
      writeFileSync(join(fromPack, 'plain.js'), app(`${await host()}node_modules/rotunda/lib/code/index.js`));
      return '<script type="module" src="plain.js"></script>';
    },
    async esbuild() {
      const { warnings } = await esbuild({
        entryPoints: [entry],
        bundle: true,
        outdir: join(fromPack, 'by-esbuild'),
      });
      expect(warnings).toEqual([]);
      return '<script src="by-esbuild/app.js"></script>';
    },
    async webpack() {
      const output = { path: join(fromPack, 'by-webpack') };
      const stats = await promisify(webpack)({
        mode: 'production',
        context: fromPack,
        entry,
        output,
        optimization: { minimize: false },
      });
      expect(stats.toJson().errors).toEqual([]);
      return '<script src="by-webpack/main.js"></script>';
    },
    async Vite() {
      mkdirSync(join(fromPack, 'by-vite'));
      writeFileSync(join(fromPack, 'by-vite/index.html'), '<script type="module" src="../app.js"></script>');
      await succeed([...VITE, 'build', 'by-vite', '--base=/by-vite/dist/'], here);
      return readFileSync(join(fromPack, 'by-vite/dist/index.html'), 'utf8');
    },
  };

  beforeAll(async () => {
    writeFileSync(entry, app('rotunda'));
    await succeed(
      rotunda('render --pose 0,29,180,9 --time 12:00 --size 48x36 --quality fast -o lit.png'),
      here,
    );
  });

  test.each(Object.keys(ways))('by %s', async (way) => {
    const page = await openPage(browser, await host(await ways[way]()));
    const { file, width } = await page.evaluate(() => window.drawn);
    expect(compare(readPicture(file), open('lit.png'), 'strict').withinBudget).toBe(true);
    expect(width).toBe(8);
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
