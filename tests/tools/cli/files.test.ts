import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findChrome } from '../../../src/tools/cli/chrome.ts';
import { writeWhole } from '../../../src/tools/cli/files.ts';
import { routesOf, serve } from '../../../src/tools/cli/server.ts';
import { scratchFolder } from '../../support/shell.ts';

const root = scratchFolder();

function folderWith(name, files) {
  mkdirSync(join(root, name));
  for (const [file, text] of Object.entries(files))
    writeFileSync(join(root, name, file), text, { mode: 0o600 });
  return join(root, name);
}

test('a file is replaced through its link, keeps its mode and leaves no draft', async () => {
  const folder = folderWith('linked', { 'frame.png': 'old' });
  symlinkSync('frame.png', join(folder, 'link.png'));
  await writeWhole(join(folder, 'link.png'), 'new');
  expect(readFileSync(join(folder, 'frame.png'), 'utf8')).toBe('new');
  expect(lstatSync(join(folder, 'link.png')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'frame.png')).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['frame.png', 'link.png']);
});

test('the server gives only its own files, and only as localhost', async () => {
  folderWith('private', { 'notes.json': 'private' });
  const server = await serve(await routesOf(folderWith('site', { 'index.html': 'home', 'a.js': 'code' })), 0);
  onTestFinished(() => server.close());
  const statusOf = (path, host = 'localhost') =>
    new Promise((resolve) => {
      const options = { host: '127.0.0.1', port: new URL(server.url).port, path, headers: { host } };
      request(options, (response) => resolve(response.resume().statusCode)).end();
    });

  expect(await (await fetch(`${server.url}?level=x`)).text()).toBe('home');
  expect((await fetch(`${server.url}a.js`)).headers.get('content-type')).toBe('text/javascript');
  expect(await statusOf('/../private/notes.json')).toBe(404);
  expect(await statusOf('/%')).toBe(404);
  expect(await statusOf('/a.js', 'rotunda.example')).toBe(403);
});

test('Chrome is found on the path, or where CHROME_PATH says', () => {
  const folder = folderWith('bin', { chromium: '', mine: '' });
  expect(findChrome({ PATH: folder })).toBe(join(folder, 'chromium'));
  expect(findChrome({ PATH: folder, CHROME_PATH: join(folder, 'mine') })).toBe(join(folder, 'mine'));
  expect(() => findChrome({ CHROME_PATH: join(folder, 'absent') })).toThrow(/CHROME_PATH names no file/);
});
