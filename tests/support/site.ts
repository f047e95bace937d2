// Runs once before the browser tests: gets a browser if there is none, builds the site into a fresh folder and
// serves it on a free loopback port, which tests get from inject('site'). Set ROTUNDA_SITE to the address of a
// running site to use that instead. If a test needs inject('packed'), the site is the one that packing builds.

import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { findChrome } from '../../src/tools/cli/chrome.ts';
import { installChrome } from './chrome.ts';
import { pack } from './pack.ts';
import { succeed } from './shell.ts';

const NEEDS_PACKAGE = /browser\/(package|verdict)\.test/;

export default async function serveSite(project) {
  if (!findChrome()) process.env.CHROME_PATH = installChrome();
  // The browsers end with their workers, too abruptly to remove their profiles.
  const folder = (process.env.TMPDIR = realpathSync(mkdtempSync(join(tmpdir(), 'rotunda-'))));
  const source = join(folder, 'source');
  if (project.vitest.state.getPaths().some((path) => NEEDS_PACKAGE.test(path)))
    project.provide('packed', await pack(source, project.config.env));
  const server = process.env.ROTUNDA_SITE ? null : await buildAndServe(join(source, 'lib/site'));
  project.provide('site', process.env.ROTUNDA_SITE ?? server.resolvedUrls.local[0]);

  return async () => {
    await server?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  };
}

async function buildAndServe(outDir) {
  // In its own process, since Vitest's NODE_ENV would make this a development build.
  if (!existsSync(outDir))
    await succeed([process.execPath, 'node_modules/vite/bin/vite.js', 'build', '--outDir', outDir]);
  const server = await preview({
    // A preview needs nothing from it.
    configFile: false,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'warn',
  });
  // Vite would compress every script again for every page.
  server.httpServer.prependListener('request', ({ headers }) => delete headers['accept-encoding']);
  return server;
}
