// One browser on one rasteriser, and the pages that a section opens in it.

import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, JSHandle, Page } from 'playwright-core';
import { launchChrome } from '../src/tools/cli/chrome.ts';
import type { Builds } from './builds.ts';
import { countGlCalls, leaveNoRoomToRelay } from './gl-hooks.ts';
import type { Harness } from './page/harness.ts';
import type { Findings } from './report.ts';

export const RASTERISERS = ['llvmpipe', 'swiftshader', 'hardware'] as const;
export type Rasteriser = (typeof RASTERISERS)[number];

export interface Settings {
  builds: Builds;
  rasteriser: Rasteriser;
  /** The built-in levels to play, and to weigh. */
  levels: readonly string[];
  /** Frames to time of each view at 640×480. A larger frame is timed fewer times. */
  frames: number;
  /** A folder for the pictures that the product and its peer draw. */
  pictures?: string;
  /** The original game's frame time on this machine, or NaN. */
  originalMs: number;
}

export type Section = (session: Session, settings: Settings) => Promise<Findings>;

/** Who draws in a page of the benchmark's own. Only `relayed` passes its uniforms as varyings. */
export type Contender = 'ours' | 'relayed' | 'three';

const PATIENCE_MS = 60_000;

export class Session {
  private constructor(
    private readonly builds: Builds,
    private readonly browser: Browser,
    readonly renderer: string,
  ) {}

  /** The browser has a new profile, and its driver an empty shader cache. */
  static async open({ builds, rasteriser }: Settings): Promise<Session> {
    const shaderCache = mkdtempSync(join(builds.folder, 'shaders-'));
    Object.assign(process.env, {
      MESA_SHADER_CACHE_DIR: shaderCache,
      __GL_SHADER_DISK_CACHE_PATH: shaderCache,
    });
    const browser = await launchChrome(rasteriser === 'hardware' ? 'auto' : rasteriser);
    const page = await browser.newPage();
    const renderer = await page.evaluate(() => {
      const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
      return String(
        gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL) ??
          'no WebGL2',
      );
    });
    await page.close();
    // Chrome falls back to SwiftShader without a word.
    const found = /llvmpipe|swiftshader|no webgl2/.exec(renderer.toLowerCase())?.[0] ?? 'hardware';
    if (found === rasteriser) return new Session(builds, browser, renderer);
    await browser.close();
    throw new Error(`Chrome offers ${renderer}, not ${rasteriser}: choose another --rasteriser`);
  }

  get version(): string {
    return this.browser.version();
  }

  /** A blank page with an empty cache and no storage, which counts its WebGL calls. */
  async newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const viewport = { width: 640, height: 480 };
    const page = await this.browser.newPage({ viewport, serviceWorkers: 'block', ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    // tsx wraps named functions in this call, even those that are sent to a page.
    await page.addInitScript('globalThis.__name = (named) => named');
    await page.addInitScript(countGlCalls);
    return page;
  }

  /** Resolves once a built-in level can be drawn. */
  async openHarness(contender: Contender, level = 'rotunda'): Promise<JSHandle<Harness>> {
    const { url } = await this.builds.host(contender === 'three' ? 'three' : 'ours');
    const page = await this.newPage();
    if (contender === 'ours') await page.addInitScript(leaveNoRoomToRelay);
    await page.goto(`${url}?level=${level}`);
    return page.evaluateHandle<Harness>('window.harness');
  }

  async closePages(): Promise<void> {
    for (const context of this.browser.contexts()) await context.close();
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}

/** Does the work in a browser of its own. If that takes more than so many seconds, it is closed, and the work fails. */
export async function inSession<Result>(
  settings: Settings,
  seconds: number,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const session = await Session.open(settings);
  const timer = setTimeout(() => void session.close(), 1000 * seconds);
  try {
    return await work(session);
  } finally {
    clearTimeout(timer);
    await session.close();
  }
}
