// Keeps a site for offline use. Online, the page comes from the host, and names that build's scripts by their
// hashes. If the host is away, slow or failing, the page comes with the scripts that were stored with it.

import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, PrecacheFallbackPlugin, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';
import { OFFLINE_PAGE } from './files.ts';

/** `serviceWorkerFor` puts this in front of the script. */
declare const FILES: PrecacheEntry[];
declare const self: EventTarget & {
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
};

const PATIENCE_MS = 3000;

const isPage = (url: string): boolean =>
  new URL(url).pathname.replace(/index\.html$/, '') === new URL('.', location.href).pathname;

/** A new worker deletes the old build's files, so it takes over only from a page of its own build that is alone. */
async function takeOverFrom(script: string): Promise<void> {
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const isOwnBuild = FILES.some(({ url }) => new URL(url, location.href).href === script);
  if (isOwnBuild && open.filter(({ url }) => isPage(url)).length === 1) await self.skipWaiting();
}

// No `cleanupOutdatedCaches`: it would also delete the caches of sites in the folders below this one.
precacheAndRoute(FILES);
registerRoute(
  ({ request }) => request.mode === 'navigate' && isPage(request.url),
  new NetworkOnly({
    plugins: [
      {
        // If a host says nothing of caching, a browser may go on using the last page that it got for days.
        requestWillFetch: async ({ request }) =>
          new Request(request, { cache: 'reload', signal: AbortSignal.timeout(PATIENCE_MS) }),
        fetchDidSucceed: async ({ response }) => {
          // A redirect, or a demand to sign in, is for the user to see.
          if (response.status >= 404) throw new Error(`The host answered ${response.status}.`);
          // A host can also hang halfway through the page.
          await response.clone().arrayBuffer();
          return response;
        },
      },
      new PrecacheFallbackPlugin({ fallbackURL: OFFLINE_PAGE }),
    ],
  }),
);
clientsClaim();
self.addEventListener('message', (event) => void takeOverFrom((event as MessageEvent<string>).data));
