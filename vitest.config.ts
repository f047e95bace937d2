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

/** Those that `--mode fast` leaves out, to finish in half a minute on two cores. */
const SLOW = [
  'tests/engine/light/{bake-file,sun-bounce}.test.ts',
  'tests/engine/render/{pairs,picture}.test.ts',
  'tests/engine/view/walk.test.ts',
  'tests/game/check/**',
  'tests/game/levels/{noon-beam,shipped-light,unlit}.test.ts',
  'tests/game/props.test.ts',
  'tests/game/rules/{birds,collision,leaving}.test.ts',
  'tests/game/stills/**',
  'tests/game/ui/plan.test.ts',
  'tests/tools/cli/**',
  'tests/tools/editor/{faithful-edits,recompile}.test.ts',
];

export default defineConfig(({ mode }) => ({
  test: {
    projects: [
      {
        plugins: [glsl()],
        test: {
          ...shared,
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', ...(mode === 'fast' ? SLOW : [])],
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
}));
