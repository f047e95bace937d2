// Builds what is to be measured, each part when it is first asked for, and serves it on the loopback address.

import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, preview, type InlineConfig, type PreviewServer } from 'vite';
import glsl from 'vite-plugin-glsl';
import { generateTextures } from '../src/tools/cli/generate-textures.ts';
import { sum } from './statistics.ts';

const pageConfig = (folder: string): InlineConfig => ({
  configFile: false,
  root: join('bench', folder),
  base: './',
  plugins: [glsl({ minify: true })],
  worker: { format: 'es' },
});

const CONFIGS = {
  ours: pageConfig('page'),
  three: pageConfig('three'),
  site: {},
  code: { mode: 'package' },
} satisfies Record<string, InlineConfig>;
export type Part = keyof typeof CONFIGS;

/** An isolated page's clock ticks every 5 µs instead of every 100. The site is served as any host would. */
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};
/** Within the project, where the command line finds its dependencies. */
const CACHE = resolve('node_modules/.cache');

export interface Host {
  readonly url: string;
  /** Gzipped kB of the files asked for between two readings of the wall clock. */
  downloaded(from: number, to: number): { script: number; all: number };
}

export class Builds {
  readonly folder: string;
  private readonly built = new Set<Part>();
  private readonly hosts = new Map<Part, Host>();
  private readonly servers: PreviewServer[] = [];

  constructor() {
    generateTextures();
    mkdirSync(CACHE, { recursive: true });
    this.folder = mkdtempSync(join(CACHE, 'bench-'));
  }

  async build(part: Part): Promise<string> {
    const outDir = join(this.folder, part);
    if (!this.built.has(part)) await build({ ...CONFIGS[part], logLevel: 'error', build: { outDir } });
    this.built.add(part);
    return outDir;
  }

  async host(part: Part): Promise<Host> {
    if (!this.hosts.has(part))
      this.hosts.set(part, await this.serve(await this.build(part), part === 'site' ? {} : ISOLATION));
    return this.hosts.get(part)!;
  }

  async close(): Promise<void> {
    for (const server of this.servers) await server.close();
    rmSync(this.folder, { recursive: true });
  }

  async serve(outDir: string, headers: Record<string, string> = {}): Promise<Host> {
    const server = await preview({
      configFile: false,
      appType: 'mpa',
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0, headers },
    });
    this.servers.push(server);
    const served: { path: string; at: number }[] = [];
    server.httpServer.prependListener('request', (request, response) => {
      const file = { path: request.url.split('?')[0].replace(/\/$/, '/index.html'), at: Date.now() };
      response.on('finish', () => response.statusCode === 200 && served.push(file));
    });
    const kilobytes = (paths: string[]): number =>
      sum(paths.map((path) => gzipSync(readFileSync(join(outDir, path))).length)) / 1000;
    return {
      url: server.resolvedUrls!.local[0],
      downloaded(from, to) {
        const paths = [...new Set(served.filter(({ at }) => at >= from && at <= to).map(({ path }) => path))];
        return { script: kilobytes(paths.filter((path) => path.endsWith('.js'))), all: kilobytes(paths) };
      },
    };
  }
}
