// Builds the package's code into one flat folder: the library for pages, the library for Node, and the
// command line, which share their chunks. It is not Vite's library mode, which would inline the baked light.

import { defineConfig } from 'vite';
import { smallShaders } from './vite/small-shaders.ts';
import { standingFunctions } from './vite/standing-functions.ts';

/** Every other library is bundled. package.json's other dependencies are there for the declarations. */
const external = [/^node:/, 'cac', 'cli-progress', 'playwright-core'];
const names = { chunkFileNames: '[name]-[hash].js', assetFileNames: '[name]-[hash][extname]' };

export default defineConfig(({ mode }) => ({
  base: './',
  publicDir: false,
  environments: { client: { keepProcessEnv: true } },
  plugins: [smallShaders(), standingFunctions],
  worker: { format: 'es', rolldownOptions: { external } },
  build: {
    outDir: 'lib/code',
    target: 'es2023',
    // Unminified, the name of Vite's import helper would clash with the same helper in a user's build.
    minify: true,
    assetsDir: '',
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        ...(mode !== 'cli' && { index: 'src/index.ts', node: 'src/node.ts' }),
      },
      external,
      preserveEntrySignatures: 'allow-extension',
      // V8 builds a top-level `const` into the code that uses it, and a `var` not.
      output: { topLevelVar: false, entryFileNames: '[name].js', ...names },
    },
  },
}));
