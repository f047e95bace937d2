// Runs programs as a user's shell would, without what npm and Vitest add to the environment.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

const ADDED =
  /^(npm_(?!config_(registry|cache|cafile|userconfig))|VITEST|NODE_ENV$|INIT_CWD$|MODE$|BASE_URL$)/;
const plainEnv = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED.test(name)));

/** A new folder, which is removed after the file's tests. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rotunda-test-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function start([program, ...words], { cwd, env, detached }) {
  const child = spawn(program, words, {
    cwd,
    detached,
    env: { ...plainEnv(), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (printed[stream] += text));
  return { child, printed };
}

export async function run(command, options = {}) {
  const { child, printed } = start(command, options);
  const [status] = await once(child, 'close');
  return { status, ...printed };
}

/** Gives what it printed, and throws if it fails. */
export async function succeed(command, options = {}) {
  const { status, stdout, stderr } = await run(command, options);
  if (status !== 0) throw new Error(`${command.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** Starts a server for the length of one test, and gives the address that it prints. */
export function serving(command, options = {}) {
  // In a process group of its own, so that npx and its child end together.
  const { child, printed } = start(command, { ...options, env: { NO_COLOR: '1' }, detached: true });
  onTestFinished(() => {
    if (child.exitCode === null) process.kill(-Number(child.pid));
  });
  return new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\/\/\S+(?=\s)/.exec(printed.stdout);
      if (address) resolve(address[0]);
    });
    child.on('close', () => reject(new Error(`${command.join(' ')} ended: ${printed.stderr}`)));
  });
}
