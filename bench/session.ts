// One browser on one rasteriser, and the pages that a section opens in it.

import type { Browser, JSHandle, Page } from 'playwright-core';
import { launchChrome } from '../src/tools/cli/chrome.ts';
import type { Builds, Part } from './builds.ts';
import type * as chores from './page/chores.ts';
import type { Rig } from './page/rig.ts';
import type { Findings } from './report.ts';

export const RASTERISERS = ['llvmpipe', 'swiftshader', 'hardware'] as const;
export type Rasteriser = (typeof RASTERISERS)[number];

export interface Settings {
  builds: Builds;
  /** Null if none was asked for. */
  rasteriser: Rasteriser | null;
  /** Frames to time of each view. Sections with more views, or larger frames, take a share of this. */
  frames: number;
  /** Times to repeat what takes a second or so, such as a start. */
  repeats: number;
  /** A folder for the pictures that the product and its peer draw. */
  pictures?: string;
  /** The original game's frame time on this machine, or NaN. */
  originalMs: number;
}

export type Section = (session: Session, settings: Settings) => Promise<Findings>;

export interface RigPage {
  page: Page;
  rig: JSHandle<Rig>;
}

export const choresOf = (page: Page): Promise<JSHandle<typeof chores>> =>
  page.evaluateHandle<typeof chores>('window.chores()');

const PATIENCE_MS = 120_000;

export class Session {
  private constructor(
    private readonly builds: Builds,
    private readonly browser: Browser,
    readonly rasteriser: Rasteriser,
    readonly renderer: string,
  ) {}

  static async open(builds: Builds, rasteriser: Rasteriser): Promise<Session> {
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
    if (found === rasteriser) return new Session(builds, browser, rasteriser, renderer);
    await browser.close();
    throw new Error(`Chrome offers ${renderer}, not ${rasteriser}: choose another --rasteriser`);
  }

  get version(): string {
    return this.browser.version();
  }

  /** A blank page with an empty cache and no storage. */
  async newPage(viewport = { width: 640, height: 480 }): Promise<Page> {
    const page = await this.browser.newPage({ viewport, serviceWorkers: 'block' });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    return page;
  }

  /** Resolves once the page has drawn its first frame. */
  async openRig(part: Extract<Part, 'ours' | 'three'>, level = 'rotunda'): Promise<RigPage> {
    const { url } = await this.builds.host(part);
    const page = await this.newPage();
    await page.goto(`${url}?level=${level}`);
    return { page, rig: await page.evaluateHandle<Rig>('window.rig') };
  }

  async closePages(): Promise<void> {
    for (const context of this.browser.contexts()) await context.close();
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
