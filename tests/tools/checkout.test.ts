// A checkout works on other people's machines: their Node, their git, their shell, and with no browser.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { installChrome } from '../support/chrome.ts';

const read = (path) => readFileSync(path, 'utf8');

test('every Node that `engines` allows is allowed by each package that is installed', () => {
  const ours = JSON.parse(read('package.json')).engines.node;
  const refusing = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, { engines, optional }]) => !optional && engines?.node && !semver.subset(ours, engines.node),
  );
  expect(refusing.map(([name]) => name)).toEqual([]);
});

test('git keeps LF on Windows, and leaves baked light alone', () => {
  const attribute = (name, path) => execFileSync('git', ['check-attr', name, path], { encoding: 'utf8' });
  for (const path of ['src/main.ts', '.ci/run', 'README.md'])
    expect(attribute('eol', path)).toMatch(/: lf$/m);
  for (const path of ['a.ktx2', 'a.preview']) expect(attribute('text', path)).toMatch(/: unset$/m);
});

test('no npm command in the manual has a bare --, which PowerShell swallows, or a git URL without leave', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ];
  const commands = pages.flatMap((page) => read(page).match(/\bnpm [^`\n]*/g) ?? []);
  expect(commands.length).toBeGreaterThan(10);
  expect(commands.filter((command) => / -- /.test(command))).toEqual([]);
  expect(commands.filter((command) => / git\+/.test(command) && !/--allow-git/.test(command))).toEqual([]);
});

test('without root, the tests get their browser into node_modules, or say what to do', () => {
  const ran = [];
  const run = ([program], env) => (ran.push([program, env.PLAYWRIGHT_BROWSERS_PATH]), '/its/chrome\n');
  expect(installChrome(false, run)).toBe('/its/chrome');
  expect(ran).toEqual(Array(2).fill([process.execPath, resolve('node_modules/.cache/browsers')]));
  const offline = () => {
    throw new Error('No network');
  };
  expect(() => installChrome(false, offline)).toThrow(/install one, or set CHROME_PATH/);
});
