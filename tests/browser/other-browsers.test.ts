// A smoke test in Firefox and WebKitGTK: start, move, parity on two views, and a replay recorded in Node.
// It runs when ROTUNDA_OTHER_BROWSERS=1, and needs Debian's firefox-esr, webkit2gtk-driver and xvfb.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { compare } from '../../src/engine/image/difference.ts';
import { readPicture } from '../../src/engine/image/formats.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { hash } from '../../src/engine/math/random.ts';
import views from '../../src/game/levels/views.json' with { type: 'json' };
import { noInput } from '../../src/game/rules/input.ts';
import { Recorder } from '../../src/game/rules/recorder.ts';
import { encodeReplay } from '../../src/game/rules/replay.ts';
import { createState } from '../../src/game/rules/state.ts';
import { step } from '../../src/game/rules/step.ts';
import { compile } from '../../src/game/levels/compile.ts';

const PATIENCE_MS = 150_000;
const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 100 });

const started = [];

function start(program, words, env) {
  started.push(spawn(program, words, { env, stdio: ['ignore', 'pipe', 'ignore'] }));
  return started.at(-1);
}

// Each driver gives `visit(url)`, `run(function, argument)`, `key(type, letter)` and `close()`.

async function firefox(env) {
  const options = {
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    protocolTimeout: PATIENCE_MS,
  };
  const browser = await puppeteer.launch({ ...options, env, timeout: PATIENCE_MS });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    run: (act, argument) => page.evaluate(act, argument),
    key: (type, letter) => page.keyboard[type === 'keyDown' ? 'down' : 'up'](letter),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit(env) {
  const port = await freePort();
  await once(start('WebKitWebDriver', [`--port=${port}`], env), 'spawn');
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => call('GET', '/status'), PATIENCE_MS);
  const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
  const session = `/session/${(await call('POST', '/session', { capabilities })).sessionId}`;
  return {
    visit: (url) => call('POST', `${session}/url`, { url }),
    run: (act, argument) =>
      call('POST', `${session}/execute/sync`, { script: `return (${act})(arguments[0])`, args: [argument] }),
    key: (type, value) =>
      call('POST', `${session}/actions`, {
        actions: [{ type: 'key', id: 'keys', actions: [{ type, value }] }],
      }),
    close: () => call('DELETE', session),
  };
}

/** A minute of wandering, looking and jumping, in the rain. */
async function recordRun() {
  const world = compile(await loadBuiltIn('rotunda'));
  const scene = { level: 'rotunda', pose: [0, 10, 180, 0] };
  const [state, recorder] = [createState(world, scene), new Recorder(world, scene)];
  for (let at = 0; at < 3750; at++) {
    const look = { lookX: 3 * hash(at >> 5) - 1.5, lookY: hash(at) - 0.5 };
    const input = { ...noInput(), ...look, forward: 1, jump: at % 200 === 0, toggleRain: at === 3600 };
    recorder.record(input);
    step(world, state, input);
  }
  return { state, bytes: encodeReplay(recorder.finish(state)) };
}

describe.runIf(process.env.ROTUNDA_OTHER_BROWSERS === '1').each([
  ['Firefox', firefox],
  ['WebKitGTK', webkit],
])('%s', (_, launch) => {
  let browser;
  const state = () => browser.run(() => rotunda.state());

  beforeAll(async () => {
    const screen = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']);
    const [number] = await once(screen.stdout, 'data');
    browser = await launch({
      ...process.env,
      DISPLAY: `:${`${number}`.trim()}`,
      GALLIVM_PERF: 'no_aos_sampling',
    });
  });
  afterAll(async () => {
    await browser?.close();
    for (const child of started.splice(0)) child.kill();
  });

  test('starts, and moves in real time', async () => {
    await browser.visit(new URL('?size=160x120&quality=fast', inject('site')).href);
    await browser.run(() => rotunda.ready);
    await browser.key('keyDown', ' ');
    await browser.key('keyUp', ' ');
    await browser.key('keyDown', 'w');
    await soon(async () => (await state()).y).toBeLessThan(83);
    await browser.key('keyUp', 'w');
    expect(await state()).toMatchObject({ screen: 'playing', z: -1.5 });
  });

  test.each(['doorway', 'rain-piazza'])('draws %s as the CPU does', async (name) => {
    const files = await browser.run(
      async (view) => {
        await rotunda.show({ ...view, quality: 'full' });
        const captures = ['gpu', 'cpu'].map((backend) => rotunda.capture({ backend, size: '200x150' }));
        return (await Promise.all(captures)).map((bytes) => bytes.toBase64());
      },
      views.find((view) => view.name === name),
    );
    const [gpu, cpu] = files.map((file) => readPicture(Buffer.from(file, 'base64')));
    expect(compare(gpu, cpu)).toMatchObject({ withinBudget: true });
  });

  test('plays a replay to the same bits as Node', async () => {
    const { state: expected, bytes } = await recordRun();
    await browser.run(
      (bytes) => {
        const dataTransfer = { types: ['Files'], files: [new File([new Uint8Array(bytes)], 'run.replay')] };
        const drop = Object.assign(new Event('drop'), { dataTransfer });
        document.querySelector('rotunda-game').shadowRoot.querySelector('.game').dispatchEvent(drop);
      },
      [...bytes],
    );
    await soon(async () => (await state()).screen).toBe('playing');
    // As text, since a driver may round numbers.
    const found = JSON.parse(
      await browser.run(() => (rotunda.advance(61_000), JSON.stringify(rotunda.state()))),
    );
    const { position, heading, pitch } = expected.player;
    const [x, y, z] = position;
    const { altitude, azimuth } = expected.sun;
    expect(found).toMatchObject({
      x,
      y,
      z,
      heading,
      pitch,
      seconds: 60,
      rain: expected.weather.rain,
      sun: { altitude, azimuth },
    });
  });
});
