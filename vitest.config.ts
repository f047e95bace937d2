import { join } from 'node:path';
import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { testHome } from './tests/support/home.ts';

const shared = {
  env: testHome(join(import.meta.dirname, 'node_modules/.cache/test-home')),
  // Vitest makes every use of an import a call to a getter, which triples the time of a hot loop. So Node itself
  // loads the folders that compute. They import nothing from outside this list, which would then be loaded twice.
  server: { deps: { external: [/\/src\/(engine\/(?!render\/gpu)|game\/(levels|props|rules)\/).*\.ts$/] } },
  execArgv: ['--import', 'tsx'],
  isolate: false,
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [glsl()],
        test: {
          ...shared,
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          maxWorkers: '100%',
        },
      },
      {
        test: {
          ...shared,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/support/site.ts',
          testTimeout: 180_000,
          hookTimeout: 180_000,
          // They often wait for the page, so it takes three to keep two cores busy.
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
