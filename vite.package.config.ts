// Builds the package's code into one flat folder: the library for pages, the library for Node, and the
// command line, which share their chunks. It is not Vite's library mode, which would inline the baked light.
//
// `--mode inline` builds the library for pages again, for bundlers such as esbuild that follow imports but not
// `new URL(…, import.meta.url)`. There, every worker and file that the code names becomes JavaScript.

import { defineConfig, type Plugin } from 'vite';
import glsl from 'vite-plugin-glsl';
import { standingFunctions } from './vite/standing-functions.ts';

/** Every other library is bundled. package.json's other dependencies are there for the declarations. */
const external = [/^node:/, 'cac', 'cli-progress', 'playwright-core'];
const names = { chunkFileNames: '[name]-[hash].js', assetFileNames: '[name]-[hash][extname]' };

const PAGE_ENTRIES = { index: 'src/index.ts' };
const NODE_ENTRIES = { node: 'src/node.ts' };
const CLI_ENTRIES = { cli: 'src/tools/cli/main.ts' };
const entriesFor = (mode: string): Record<string, string> =>
  ({ cli: CLI_ENTRIES, inline: PAGE_ENTRIES })[mode] ?? { ...CLI_ENTRIES, ...PAGE_ENTRIES, ...NODE_ENTRIES };

/** Puts each worker's script where its address was, and each other file in a module that `fetchFile` imports. */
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

export default defineConfig(({ mode }) => ({
  base: './',
  publicDir: false,
  environments: { client: { keepProcessEnv: true } },
  plugins: [glsl({ minify: true }), standingFunctions, mode === 'inline' && inlineFiles()],
  worker: { format: 'es', rolldownOptions: { external } },
  build: {
    outDir: mode === 'inline' ? 'lib/inline' : 'lib/code',
    target: 'es2023',
    // Unminified, the name of Vite's import helper would clash with the same helper in a user's build.
    minify: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: entriesFor(mode),
      external,
      preserveEntrySignatures: 'allow-extension',
      // V8 builds a top-level `const` into the code that uses it, and a `var` not.
      output: { topLevelVar: false, entryFileNames: '[name].js', ...names },
    },
  },
}));
