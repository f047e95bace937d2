// rotunda play: serves the built site, or a published one, until it is interrupted.

import { spawn } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { extractImages } from '../../../engine/level/images.ts';
import { DEFAULT_LEVEL, isBuiltIn } from '../../../game/levels/builtin.ts';
import { sceneToQuery } from '../../../game/rules/scene.ts';
import { compile } from '../../../game/levels/compile.ts';
import { numberFlag, type Command, type Flags } from '../command.ts';
import { openLevel, readLevelText } from '../levels.ts';
import { sceneOf } from '../scene-flags.ts';
import { bakePathFor, checkBakeOf } from '../resources.ts';
import { builtFolder, routesOf, serve, type Routes, type Server } from '../server.ts';

/** A browser keeps scores and the editor's work by port, so it pays to use the same one. Rome dates from 753 BC. */
const USUAL_PORT = 7530;
const OPENERS: Record<string, string[] | undefined> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** The routes, and the query that the page is to be opened with. */
type Site = [routes: Routes, query: string];

async function publishedSite(flags: Flags, folder: string): Promise<Site> {
  if (!existsSync(join(folder, 'index.html')))
    throw new Error(`${folder}: this is a folder, and rotunda publish has written no site in it`);
  const routes = await routesOf(folder);
  // So that reloading the page shows the site as it was last published.
  async function page(): Promise<Uint8Array> {
    for (const [path, route] of await routesOf(folder)) if (!routes.has(path)) routes.set(path, route);
    return readFile(join(folder, 'index.html'));
  }
  return [routes.set('/index.html', page), sceneToQuery({ ...(await sceneOf(flags)), level: undefined })];
}

async function ownSite(flags: Flags, level?: string): Promise<Site> {
  const scene = await sceneOf(flags, level);
  const routes = await routesOf(builtFolder('site'));
  let served: string | undefined = scene.level === DEFAULT_LEVEL ? undefined : scene.level;
  if (!isBuiltIn(scene.level)) {
    const opened = await openLevel(scene.level);
    served = `${parse(scene.level).name.replaceAll(/[^\w-]/g, '-')}.json`;
    const bake = bakePathFor(scene.level);
    // The page does without a damaged bake, so that need not stop the game.
    if (existsSync(bake))
      await checkBakeOf(compile(opened), scene.level).catch(({ message }: Error) =>
        console.error(`rotunda: ${message}`),
      );
    // Read for each request, so that reloading the page shows the latest edit and the latest bake.
    routes.set(`/${served}`, () => serveLevel(scene.level, routes));
    // The page takes an empty bake for none, and a 404 would show in its console as an error.
    routes.set(`/${bakePathFor(served)}`, async () => (existsSync(bake) ? readFile(bake) : ''));
  }
  return [routes, sceneToQuery({ ...scene, level: served })];
}

export const run: Command = async (flags, level) => {
  const port = numberFlag(flags, 'port', 0, 65535);
  const isFolder = !!level && !isBuiltIn(level) && statSync(level, { throwIfNoEntry: false })?.isDirectory();
  const [routes, query] = await (isFolder ? publishedSite : ownSite)(flags, level);
  // On the usual port, a published site's service worker would take the place of the game's.
  const server = await listen(routes, port, isFolder ? USUAL_PORT + 1 : USUAL_PORT);
  const url = server.url + (query && `?${query}`);
  if (flags.open === 'true' && process.stdout.isTTY) openInBrowser(url);
  return { ok: true, text: `Rotunda is at ${url}\nPress Ctrl+C to stop.`, data: { url } };
};

/** The page is given the images as they are once shrunk, so it decodes no photograph and reads no other file. */
async function serveLevel(path: string, routes: Routes): Promise<string> {
  const { level, files } = extractImages(await openLevel(path));
  for (const [name, bytes] of files) routes.set(`/${name}`, async () => bytes);
  return files.size > 0 ? JSON.stringify(level) : readLevelText(path);
}

async function listen(routes: Routes, port: number | undefined, usual: number): Promise<Server> {
  try {
    return await serve(routes, port ?? usual);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    if (port === undefined) return serve(routes, 0);
    throw new Error(`port ${port} is in use: choose another, or 0 for any free one`, { cause });
  }
}

function openInBrowser(url: string): void {
  const [program, ...words] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...words, url], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('No browser could be started: open the address yourself.'))
    .unref();
}
