// Builds the site or, with a `--mode` from LIBRARIES, a part of the package.

import { defineConfig, mergeConfig, type Plugin, type Rolldown, type UserConfig } from 'vite';
import glsl from 'vite-plugin-glsl';
import { offline, player } from './src/tools/cli/build-site.ts';
import { generateTextures } from './src/tools/cli/generate-textures.ts';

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

const APP = {
  name: 'Rotunda',
  description: 'Walk through the Pantheon in Rome, take seven sigils and stand in the sunbeam.',
  icons: { 192: 'icon-192.png', 512: 'icon-512.png' },
};

/** All but the levels as an earlier release had them, which only its replays need. */
const isStoredOffline = (path: string): boolean => !/-\d+\.\d+\.\d+-.*\.js$/.test(path);

/** Play waits for a level, so its imports are fetched beside it. A list of every chunk's would be in the first script. */
const resolveDependencies = (chunk: string, imports: string[]): string[] =>
  /\/(pantheon|visit|hypogeum|heliodrome)-/.test(chunk) ? imports : [];

/** What play waits for is kept in few files, which compress better, though later code shares parts of them. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  { name: 'masonry', test: /pantheon.(orders|palette|shapes)|hypogeum.(vaults|wing)/ },
  { name: 'mechanisms', test: /rules.mechanisms.|world.sun-paths/ },
];

/** What the game's own site and a published one have in common. */
const page = (minify: boolean): UserConfig => ({
  base: './',
  plugins: [glsl({ minify }), contentSecurityPolicy],
  worker: { format: 'es' },
  // So that the development server runs the examples from the sources.
  resolve: { tsconfigPaths: true },
  // A library that the development server first meets in a worker can make it reload the page in mid-game.
  optimizeDeps: { entries: ['index.html', 'src/{platform,game,tools/lab,tools/editor}/**/*-worker.ts'] },
  // The policy allows no data: addresses for files.
  build: {
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies },
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all' } },
      output: { codeSplitting: { groups: CHUNKS, includeDependenciesRecursively: false } },
    },
  },
});

const publishing = player(() => page(true), OLDEST_BROWSERS);

const site = (minify: boolean): UserConfig =>
  mergeConfig(page(minify), { plugins: [publishing, offline(APP, OLDEST_BROWSERS, isStoredOffline)] });

/**
 * For bundlers such as esbuild, which follow imports but not `new URL(…, import.meta.url)`. Puts each worker's script
 * where its address was, and each other file in a module that `fetchFile` imports.
 */
function inlineFiles(): Plugin {
  const named = new Set<string>();
  return {
    name: 'inline-files',
    enforce: 'pre',
    config: () => ({
      experimental: { renderBuiltUrl: (name) => (named.add(name), `packed:${name}`) },
    }),
    resolveId: { filter: { id: /\/packed\.ts$/ }, handler: () => ({ id: './packed.js', external: true }) },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const emit = (fileName: string, source: string) => this.emitFile({ type: 'asset', fileName, source });
        const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
        // The user's bundle may not be a module, and no address here is relative.
        for (const chunk of chunks)
          chunk.code = chunk.code.replaceAll('import.meta', 'Object({url:"packed:/"})');
        const rows = [];
        for (const file of Object.values(bundle)) {
          if (file.type !== 'asset' || !named.has(file.fileName)) continue;
          const [name, bytes] = [file.fileName, Buffer.from(file.source)];
          delete bundle[name];
          if (name.endsWith('.js')) {
            const script = `new Blob([${JSON.stringify(bytes.toString())}],{type:"text/javascript"})`;
            const address = new RegExp(`["'\`]packed:${name}["'\`]`, 'g');
            for (const chunk of chunks)
              chunk.code = chunk.code.replace(address, () => `URL.createObjectURL(${script})`);
          } else {
            emit(
              `${name}.js`,
              `export default "data:application/octet-stream;base64,${bytes.toString('base64')}";`,
            );
            rows.push(`"packed:${name}":()=>import("./${name}.js")`);
          }
        }
        emit('packed.js', `export const PACKED={${rows.join()}};`);
      },
    },
  };
}

interface Library {
  outDir: string;
  input: Record<string, string>;
  inline?: boolean;
}

const [index, engine, cli] = ['src/index.ts', 'src/engine.ts', 'src/tools/cli/main.ts'];

/** The entries of one build share their chunks. An inline build carries every file that it names, so each has one entry. */
const LIBRARIES: Record<string, Library | undefined> = {
  package: {
    outDir: 'lib/code',
    input: {
      index,
      engine,
      cli,
      node: 'src/node.ts',
      'engine-node': 'src/engine-node.ts',
      harness: 'src/tools/lab/harness.ts',
    },
  },
  cli: { outDir: 'lib/code', input: { cli } },
  inline: { outDir: 'lib/inline', input: { index }, inline: true },
  'inline-engine': { outDir: 'lib/inline-engine', input: { engine }, inline: true },
};

/** Every other library is bundled. package.json's other dependencies are there for the declarations. */
const external = [/^node:/, 'cac', 'cli-progress', 'playwright-core', 'puppeteer-core'];

/** One flat folder. It is not Vite's library mode, which would inline the baked light. */
const library = ({ outDir, input, inline }: Library): UserConfig => ({
  base: './',
  publicDir: false,
  environments: { client: { keepProcessEnv: true } },
  plugins: [glsl({ minify: true }), publishing, inline && inlineFiles()],
  worker: { format: 'es', rolldownOptions: { external } },
  build: {
    outDir,
    target: 'es2023',
    // Unminified, the name of Vite's import helper would clash with the same helper in a user's build.
    minify: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input,
      external,
      preserveEntrySignatures: 'allow-extension',
      output: {
        // V8 builds a top-level `const` into the code that uses it, and a `var` not.
        topLevelVar: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        assetFileNames: '[name]-[hash][extname]',
      },
    },
  },
});

export default defineConfig(({ command, mode }) => {
  generateTextures();
  return LIBRARIES[mode] ? library(LIBRARIES[mode]) : site(command === 'build');
});
