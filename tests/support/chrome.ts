// Gets a browser for the tests on a machine that has none.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const PACKAGES = ['chromium', 'libegl1', 'libgles2', 'libgl1-mesa-dri'];
const WHERE = "console.log(require('playwright-core').chromium.executablePath())";

function runCommand([program, ...words], env) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync(program, words, { env: { ...process.env, ...env }, stdio, encoding: 'utf8' });
}

/** Ubuntu has apt too, but its Chromium is a snap. */
const isDebianRoot = () =>
  process.getuid?.() === 0 &&
  existsSync('/etc/dpkg/origins/debian') &&
  !existsSync('/etc/dpkg/origins/ubuntu');

/** Installs Debian's Chromium if it may, or else Playwright's in node_modules, and gives its path. */
export function installChrome(withApt = isDebianRoot(), run = runCommand) {
  try {
    if (withApt) {
      const apt = ['apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300'];
      run([...apt, 'update']);
      run([...apt, 'install', '-y', ...PACKAGES], { DEBIAN_FRONTEND: 'noninteractive' });
      return '/usr/bin/chromium';
    }
    const env = { PLAYWRIGHT_BROWSERS_PATH: resolve('node_modules/.cache/browsers') };
    run([process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'], env);
    return run([process.execPath, '-e', WHERE], env).trim();
  } catch (cause) {
    throw new Error(
      'The tests need Chrome or Chromium and could not get it: install one, or set CHROME_PATH.',
      { cause },
    );
  }
}
