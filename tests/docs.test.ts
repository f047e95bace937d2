import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const FOLDERS = ['.ci', 'bench', 'docs', 'examples', 'public', 'shaders', 'src', 'tests'];
/** What a build or an install makes, and names that stand for the reader's own. */
const NOT_COMMITTED = /^(lib|dist|generated|node_modules)\/|^\.\//;

const paths = [
  ...readdirSync('.'),
  ...FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${String(name).replaceAll('\\', '/')}`),
  ),
];
const entries = paths.map((path) => `/${path}${statSync(path).isDirectory() ? '/' : ''}`);
const pages = paths.filter((path) => /^(docs\/)?[^/]+\.md$/.test(path));

const prose = (page) => readFileSync(page, 'utf8').replace(/^ *```[^]*?^ *```/gm, '');
const matches = (page, pattern) => [...prose(page).matchAll(pattern)].map((match) => match[1]);
const anchorsOf = (page) =>
  matches(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every relative link in the docs leads to a file, and to a heading in it', () => {
  const links = pages.flatMap((page) => matches(page, /\]\((?!\w+:)([^)]+)\)/g).map((link) => [page, link]));
  const broken = links.filter(([page, link]) => {
    const [file, anchor] = link.split('#');
    const target = file ? posix.join(posix.dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});

test('every source file or folder that the docs name exists', () => {
  const named = pages.flatMap((page) =>
    matches(page, /`([^`]+)`/g)
      .filter(
        (code) =>
          /^[\w./-]+(\/|\.(ts|glsl|frag|vert|css|md))$/.test(code) ||
          FOLDERS.some((folder) => code.startsWith(`${folder}/`)),
      )
      .filter((code) => !NOT_COMMITTED.test(code))
      .map((path) => [page, path]),
  );
  // A page may leave out the leading folders where they are clear from the context.
  const missing = named.filter(([, path]) => !entries.some((entry) => entry.endsWith(posix.join('/', path))));
  expect(named.length).toBeGreaterThan(50);
  expect(missing).toEqual([]);
});
