// Runs once before the browser tests: gets a browser if there is none, builds the site into a fresh folder and
// serves it on a free loopback port, which tests get from inject('site'). Set ROTUNDA_SITE to the address of a
// running site to use that instead.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { findChrome } from '../../src/tools/cli/chrome.ts';
import { installChrome } from './chrome.ts';

export default async function serveSite(project) {
  if (!findChrome()) process.env.CHROME_PATH = installChrome();
  if (process.env.ROTUNDA_SITE) return project.provide('site', process.env.ROTUNDA_SITE);

  const outDir = mkdtempSync(join(tmpdir(), 'rotunda-site-'));
  // In its own process, since Vitest's NODE_ENV would make this a development build.
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', outDir, '--emptyOutDir', '--logLevel=warn'],
    {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
  const server = await preview({
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'warn',
  });
  project.provide('site', server.resolvedUrls.local[0]);

  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
}
