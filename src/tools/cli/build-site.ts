// Vite plugins for the two parts of a site that are builds of their own: the service worker, and the player that
// levels are published with.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, mergeConfig, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import type { Player } from '../../game/publish/player.ts';
import { manifestOf, serviceWorkerFor, type App } from '../../platform/offline/files.ts';
import { digest } from './code-stamp.ts';

type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

const textOf = (file: Output): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

async function buildInMemory(config: InlineConfig): Promise<Output[]> {
  const built = await build({
    ...config,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // The development server would otherwise make this a development build.
    define: { 'import.meta.env.PROD': 'true', 'process.env.NODE_ENV': '"production"' },
    build: { ...config.build, write: false, reportCompressedSize: false },
  });
  return (built as Rolldown.RolldownOutput).output;
}

async function buildServiceWorker(target: string[]): Promise<string> {
  const [script] = await buildInMemory({
    build: {
      target,
      modulePreload: false,
      rolldownOptions: { input: 'src/platform/offline/service-worker.ts', output: { format: 'iife' } },
    },
  });
  return textOf(script);
}

/** Adds a manifest, and a service worker that stores the files of the build for which `isStored` holds. */
export const offline = (app: App, target: string[], isStored: (path: string) => boolean): Plugin => ({
  name: 'offline',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
  ],
  async writeBundle({ dir = '' }, bundle) {
    writeFileSync(join(dir, 'manifest.webmanifest'), manifestOf(app));
    const paths = [...Object.keys(bundle), ...readdirSync('public'), 'manifest.webmanifest'].filter(isStored);
    const hashOf = (path: string): string => digest(readFileSync(join(dir, path)));
    writeFileSync(join(dir, 'sw.js'), serviceWorkerFor(await buildServiceWorker(target), paths, hashOf));
  },
});

/** The files that the page names, and those that they name. A build also emits files that only dead code named. */
function reachedFrom(page: Output, files: Output[]): Output[] {
  const reached = new Set([page]);
  for (const file of reached) {
    if (!/\.(html|js|css)$/.test(file.fileName)) continue;
    const text = textOf(file);
    for (const other of files) if (text.includes(other.fileName.replace('assets/', ''))) reached.add(other);
  }
  return [...reached].slice(1);
}

function playerOf(built: Output[], serviceWorker: string): Player {
  const page = built.find(({ fileName }) => fileName === 'index.html')!;
  const player: Player = {
    page: textOf(page),
    serviceWorker,
    code: {},
    preloads: [],
    sprites: '',
    materials: {},
  };
  for (const file of reachedFrom(page, built)) {
    const { fileName: path } = file;
    const source = file.type === 'chunk' ? file.facadeModuleId : file.originalFileNames[0];
    const material = /generated\/materials\/(.+)\.ktx2$/.exec(source ?? '')?.[1];
    if (material) player.materials[material] = path;
    else if (source?.endsWith('generated/sprites.ktx2')) player.sprites = path;
    else if (/\.(js|css)$/.test(path)) player.code[path] = textOf(file);
    else throw new Error(`The player uses ${path}, which a published site would lack.`);
    if (file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith('game/levels/compile.ts')))
      player.preloads = [path, ...file.imports].filter((script) => !player.page.includes(script));
  }
  return player;
}

const PLAYER: InlineConfig = {
  mode: 'player',
  build: {
    rolldownOptions: {
      // Only dead code imports them, but they would be built before that is found, and the editor holds the player.
      external: [/^\.\/tools\//],
      // The table of the built-in levels' bakes would stay, though unused, for its calls of `new URL`.
      treeshake: { moduleSideEffects: [{ test: /src.game.levels/, sideEffects: false }] },
    },
  },
};

/** Provides `virtual:player`, which is `config` built in the mode `player`. */
export const player = (config: () => InlineConfig, target: string[]): Plugin => ({
  name: 'player',
  // A whole build in one hook is no fault to warn of.
  config: () => ({ build: { rolldownOptions: { checks: { bundlerTimings: false } } } }),
  resolveId: { filter: { id: /^virtual:player$/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /^.virtual:player$/ },
    async handler() {
      const built = await buildInMemory(mergeConfig(config(), PLAYER));
      const source = JSON.stringify(playerOf(built, await buildServiceWorker(target)));
      if (this.environment.mode === 'build') {
        const file = this.emitFile({ type: 'asset', name: 'player.json', source });
        return `export default new URL(import.meta.ROLLUP_FILE_URL_${file});`;
      }
      const sources = built.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      for (const path of sources) if (path.includes('/src/') && !path.includes('?')) this.addWatchFile(path);
      return `export default new URL(URL.createObjectURL(new Blob([${JSON.stringify(source)}])));`;
    },
  },
});
