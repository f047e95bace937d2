import { defineConfig, type Plugin } from 'vite';
import glsl from 'vite-plugin-glsl';
import { VitePWA } from 'vite-plugin-pwa';
import { standingFunctions } from './vite/standing-functions.ts';

/** As src/platform/support.ts tells the user. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

/** In a sandboxed frame, a worker can start only from a data: address, which imports the real one. */
const POLICY =
  "default-src 'self'; worker-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Only in a build: the development server injects styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

/** Vite's helper would preload what a chunk imports, but it and its list of chunks cost the first frame 1 kB. */
const plainImports: Plugin = {
  name: 'plain-imports',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};

/** Fewer chunks compress better, and are not discovered one after another. Each brings what it imports. */
const groups = [
  // Every built-in level is made with these.
  { name: 'index', test: /index\.html|levels\/pantheon\/(orders|palette)/ },
  // A link that sets a scene needs this before its first frame.
  { name: 'scene', test: /rules\/scene\.ts/ },
  { name: 'game', test: /game\/take-over/ },
];

/** Under this name, the stored page never answers for the real one while there is a network. */
const OFFLINE_PAGE = 'index.html?offline';

// Online, the page comes from the host, and names that build's scripts by their hashes. If the host is away, slow
// or failing, it comes with the scripts that were stored with it. A new worker waits for the old build's tabs to
// close. The functions here are copied into sw.js as text, so they can use nothing around them.
const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Rotunda',
    short_name: 'Rotunda',
    description: 'Walk through the Pantheon in Rome, take seven sigils and stand in the sunbeam.',
    display: 'fullscreen',
    background_color: '#14110d',
    theme_color: '#14110d',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['index.html', 'icon*', 'assets/**'],
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) =>
          entry.url === 'index.html' ? { ...entry, url: OFFLINE_PAGE } : entry,
        ),
      }),
    ],
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' &&
          url.pathname.replace(/index\.html$/, '') === new URL('.', location.href).pathname,
        handler: 'NetworkOnly',
        options: {
          precacheFallback: { fallbackURL: OFFLINE_PAGE },
          plugins: [
            {
              requestWillFetch: async ({ request }) =>
                new Request(request, { signal: AbortSignal.timeout(3000) }),
              fetchDidSucceed: async ({ response }) => {
                // A redirect, or a demand to sign in, is for the user to see.
                if (response.status >= 404) throw new Error(`The host answered ${response.status}.`);
                // A host can also hang halfway through the page.
                await response.clone().arrayBuffer();
                return response;
              },
            },
          ],
        },
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [
    glsl({ minify: command === 'build' }),
    standingFunctions,
    plainImports,
    contentSecurityPolicy,
    offline,
  ],
  worker: { format: 'es' },
  // A library that the development server first meets in a worker can make it reload the page in mid-game.
  optimizeDeps: { entries: ['index.html', 'src/{platform,game,tools/lab,tools/editor}/**/*-worker.ts'] },
  // The policy allows no data: addresses for files.
  build: {
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
}));
