// Packs the package as a stranger would: from the files that git knows, in a repository of their own.

import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { succeed } from './shell.ts';

const GIT = 'git -c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';

/** Makes `source`, with what `prepare` builds in its lib/, and gives the paths of it and of the tarball. */
export async function pack(source, env) {
  const there = { cwd: source, env };
  const files = await succeed(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(source, file));
  for (const line of ['init', 'add .', 'commit -m Test']) await succeed(`${GIT} ${line}`.split(' '), there);
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'));

  // The textures take a while to make, so the two checkouts share them.
  if (existsSync('generated')) cpSync('generated', join(source, 'generated'), { recursive: true });
  const printed = await succeed(['npm', 'pack', '--silent'], there);
  cpSync(join(source, 'generated'), 'generated', { recursive: true });
  return { source, tarball: join(source, printed.trim().split('\n').at(-1)) };
}
