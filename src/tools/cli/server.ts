// Serves a built folder on the loopback address. Only the files listed at the start can be reached, so no
// request's path ever meets the file system.

import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each URL path, and how to get its bytes. */
export type Routes = Map<string, () => Promise<Uint8Array | string>>;

export interface Server {
  readonly url: string;
  close(): void;
}

const TYPES: Record<string, string | undefined> = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.ktx2': 'image/ktx2',
};

/** Where the build put this part of the package. This module ends up in `code`. */
export const builtFolder = (part: 'site' | 'code'): string =>
  join(dirname(fileURLToPath(import.meta.url)), '..', part);

export async function routesOf(folder: string): Promise<Routes> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => extname(name) !== '');
  return new Map(names.map((name) => [`/${name.replaceAll(sep, '/')}`, () => readFile(join(folder, name))]));
}

/** Port 0 takes any free one. */
export async function serve(routes: Routes, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    answer(routes, request, response).catch((error: Error) => refuse(response, 500, error.message));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(routes: Routes, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // Another site could point its own name at this address, and then read the user's level.
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host ?? '')) {
    return refuse(response, 403, 'This server answers only as localhost.');
  }
  const [path] = request.url!.split('?');
  const body = await routes.get(path === '/' ? '/index.html' : path)?.();
  if (body === undefined) return refuse(response, 404, 'Not found.');
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
}
