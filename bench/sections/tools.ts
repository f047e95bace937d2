// Each command of the command line from start to exit, and opening the lab.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { formatLevel } from '../../src/engine/level/load.ts';
import { noInput } from '../../src/game/rules/input.ts';
import { Recorder } from '../../src/game/rules/recorder.ts';
import { encodeReplay } from '../../src/game/rules/replay.ts';
import { createState } from '../../src/game/rules/state.ts';
import { step } from '../../src/game/rules/step.ts';
import { compile } from '../../src/game/levels/compile.ts';
import type { Builds } from '../builds.ts';
import { cliOf, cliRasteriser, rotunda } from '../command-line.ts';
import type { Section, Session } from '../session.ts';
import { median } from '../statistics.ts';

const REPLAY_SECONDS = 60;
const REPEATS = 3;

async function writeInputs({ folder }: Builds): Promise<void> {
  const world = compile(await loadBuiltIn('rotunda'));
  const [state, recorder] = [createState(world), new Recorder(world, { level: 'rotunda' })];
  const input = { ...noInput(), forward: 1, turn: 0.1 };
  while (state.seconds < REPLAY_SECONDS) {
    recorder.record(input);
    step(world, state, input);
  }
  writeFileSync(join(folder, 'minute.replay'), encodeReplay(recorder.finish(state)));
  writeFileSync(join(folder, 'copy-of-rotunda.json'), formatLevel(world.level));
  copyFileSync('examples/room.json', join(folder, 'room.json'));
}

/** Until it has printed its address. */
async function playSeconds(builds: Builds): Promise<number> {
  await builds.build('site');
  const words = [await cliOf(builds), 'play', '--port=0', '--no-open'];
  const start = performance.now();
  const server = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!server.kill()) throw new Error('rotunda play did not start');
  return (performance.now() - start) / 1000;
}

async function labSeconds(session: Session, builds: Builds): Promise<number> {
  const { url } = await builds.host('site');
  const page = await session.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(`${url}#compare`);
  await page.locator('.verdict:not(.busy)', { hasText: /match/i }).waitFor();
  const seconds = await page.evaluate(() => performance.now() / 1000);
  await session.closePages();
  return seconds;
}

export const tools: Section = async (session, { builds, rasteriser }) => {
  await writeInputs(builds);
  const gpu = `--rasteriser ${cliRasteriser(rasteriser)}`;
  const commands = [
    'render -o cpu.ktx2',
    'render -o cpu.png',
    `render --backend gpu ${gpu} -o gpu.ktx2`,
    'compare cpu.ktx2 cpu.png',
    `parity --pose 0,29,180,9 ${gpu}`,
    'replay minute.replay',
    'check room.json',
    'check copy-of-rotunda.json',
    'bake room.json --grade quick',
    'bake rotunda --grade preview -o bake.ktx2',
  ];
  const jobs: [string, () => Promise<number>][] = [
    ...commands.map((line): (typeof jobs)[number] => [
      `rotunda ${line}`,
      async () => (await rotunda(builds, line.split(' '))).wallSeconds,
    ]),
    ['rotunda play, until it listens', () => playSeconds(builds)],
    ['the lab, until its verdict', () => labSeconds(session, builds)],
  ];
  const rows = [];
  for (const [tool, job] of jobs) {
    const seconds = [];
    for (let round = 0; round < REPEATS; round++) seconds.push(await job());
    rows.push({ Tool: tool, First: seconds[0], Median: median(seconds) });
  }
  // Once only, since it takes as long as all the rest.
  const hundred = `parity --random 100 ${gpu}`;
  const { wallSeconds } = await rotunda(builds, hundred.split(' '));
  rows.push({ Tool: `rotunda ${hundred}`, First: wallSeconds, Median: wallSeconds });
  return {
    tables: { 'Seconds from start to end': rows },
    budgets: [{ what: 'Parity over a hundred views at 640×480, s', measured: wallSeconds, must: 60 }],
  };
};
