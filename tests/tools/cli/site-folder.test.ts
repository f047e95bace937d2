// Publishing into a folder that may hold an earlier site, and the user's own files.

import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { siteAddress } from '../../../src/game/publish/address.ts';
import { RECORD_PATH } from '../../../src/game/publish/record.ts';
import { checkSiteFolder, writeSite } from '../../../src/tools/cli/site-folder.ts';
import { scratchFolder } from '../../support/shell.ts';

const root = scratchFolder();
const newFolder = () => mkdtempSync(join(root, 'site-'));

const edition = (n) => ({
  'assets/same.js': 'same',
  [`assets/level-${n}.json`]: `level ${n}`,
  'index.html': `assets/level-${n}.json`,
  'sw.js': `worker ${n}`,
});
const site = (n) => new Map(Object.entries(edition(n)).map(([path, text]) => [path, Buffer.from(text)]));

function put(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
      .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );

const RECORD = { [RECORD_PATH]: expect.any(String) };

test("publishing again replaces the last site's files, and leaves all others", async () => {
  const folder = join(newFolder(), 'not', 'yet');
  await checkSiteFolder(folder, ['index.html']);
  await writeSite(folder, site(1));
  const own = { CNAME: 'example.org', 'assets/mine.png': 'mine', '.git/HEAD': 'main' };
  for (const [path, text] of Object.entries(own)) put(folder, path, text);
  rmSync(join(folder, 'sw.js'));
  await writeSite(folder, site(2));
  expect(contentsOf(folder)).toEqual({ ...edition(2), ...own, ...RECORD });
});

const link = (folder, path, target) => {
  rmSync(join(folder, path), { recursive: true, force: true });
  symlinkSync(target, join(folder, path));
};

test.each([
  ['index.html', 'did not write', (folder) => rmSync(join(folder, RECORD_PATH))],
  ['index.html', 'has been changed', (folder) => put(folder, 'index.html', 'edited')],
  ['assets/level-1.json', 'has been changed', (folder) => put(folder, 'assets/level-1.json', 'edited')],
  ['assets/level-2.json', 'did not write', (folder) => put(folder, 'assets/level-2.json', 'mine')],
  ['index.html', 'is a link', (folder, other) => link(folder, 'index.html', join(other, 'index.html'))],
  ['sw.js', 'is a link', (folder, other) => link(folder, 'sw.js', join(other, 'nothing'))],
  ['assets', 'is a link', (folder, other) => link(folder, 'assets', join(other, 'assets'))],
  ['assets/level-2.json', 'needs a file', (folder) => put(folder, 'assets/level-2.json/mine', '')],
  [RECORD_PATH, 'damaged', (folder) => put(folder, RECORD_PATH, '{ "mine": true }')],
  [
    RECORD_PATH,
    'damaged',
    (folder, other) =>
      put(
        folder,
        RECORD_PATH,
        contentsOf(folder)[RECORD_PATH].replace('index.html', relative(folder, join(other, 'index.html'))),
      ),
  ],
])('it refuses, writing nothing, and says of %s: %s', async (path, why, meddle) => {
  const [folder, other] = [newFolder(), newFolder()];
  for (const each of [folder, other]) await writeSite(each, site(1));
  meddle(folder, other);
  const before = [folder, other].map(contentsOf);
  const next = new Map([['index.html', null], ...site(2)]);
  const { message } = await writeSite(folder, next).catch((error) => error);
  expect(message).toContain(`${join(folder, path)}: `);
  expect(message).toContain(why);
  expect([folder, other].map(contentsOf)).toEqual(before);
});

test("the level's own folder is refused under any name, and so is a file", async () => {
  const folder = newFolder();
  const level = join(folder, 'hall.json');
  writeFileSync(level, '{}');
  symlinkSync(folder, `${folder}-link`);
  for (const name of [folder, `${folder}/.`, `${folder}-link`])
    await expect(checkSiteFolder(name, [], level)).rejects.toThrow(`this is the folder of ${level}`);
  await expect(checkSiteFolder(level, [], level)).rejects.toThrow('this is a file');
  await checkSiteFolder(join(folder, 'site'), [], level);
  expect(readdirSync(folder)).toEqual(['hall.json']);
});

test.each([0, 1, 2, 3, 4])(
  'a run that stops after %i files leaves a whole site, and the next tidies up',
  async (count) => {
    const folder = newFolder();
    await writeSite(folder, site(1));
    /** It fails part of the way through the second reading, which is the one that writes. */
    let readings = 0;
    const failing = Object.assign(site(2), {
      *[Symbol.iterator]() {
        if (readings++ === 0) return yield* site(2);
        yield* [...site(2)].slice(0, count);
        throw new Error('The disk is full.');
      },
    });
    await expect(writeSite(folder, failing)).rejects.toThrow('full');
    const left = contentsOf(folder);
    expect(left[left['index.html']]).toBe(count > 2 ? 'level 2' : 'level 1');
    await writeSite(folder, site(3));
    expect(contentsOf(folder)).toEqual({ ...edition(3), ...RECORD });
  },
);

test("a site's address is read as people type it", () => {
  const typed = [
    'example.org/hall',
    ' https://example.org/hall/ ',
    'https://me:secret@example.org/hall/index.html?a#b',
  ];
  expect(typed.map((text) => siteAddress(text).href)).toEqual(Array(3).fill('https://example.org/hall/'));
  expect(siteAddress('example.org:8080').href).toBe('https://example.org:8080/');
  for (const text of ['ftp://example.org', 'javascript:alert(1)', './site', '/hall', 'my site'])
    expect(() => siteAddress(text)).toThrow('not a web address');
});
