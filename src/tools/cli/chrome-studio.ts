// The studio for the GPU from Node. It serves the package's own code to an empty page in the user's Chrome,
// opens a page studio there, and passes states in and pixels out.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Browser, JSHandle } from 'playwright-core';
import type { Picture } from '../../engine/image/picture.ts';
import type { FloatStages } from '../../engine/render/floats.ts';
import type * as library from '../../index.ts';
import { shotOf, type Shot, type Studio } from '../../game/stills/studio.ts';
import type { State } from '../../game/rules/state.ts';
import type { World } from '../../engine/world/world.ts';
import { launchChrome, type Rasteriser } from './chrome.ts';
import { bakePathFor } from './resources.ts';
import { builtFolder, routesOf, serve, type Server } from './server.ts';

const BAKE_ROUTE = '/level.light.ktx2';

export interface ChromeOptions {
  rasteriser?: Rasteriser;
  /** A bake beside the level's file is used. */
  levelFile?: string;
}

export class ChromeStudio implements Studio {
  private constructor(
    private readonly server: Server,
    private readonly browser: Browser,
    private readonly remote: JSHandle<Studio>,
  ) {}

  static async open(world: World, { rasteriser, levelFile }: ChromeOptions): Promise<ChromeStudio> {
    const routes = await routesOf(builtFolder('code'));
    routes.set('/index.html', async () => '<!doctype html><title>Rotunda</title>');
    const bakeFile = levelFile && bakePathFor(levelFile);
    if (bakeFile && existsSync(bakeFile)) routes.set(BAKE_ROUTE, () => readFile(bakeFile));
    const browser = await launchChrome(rasteriser);
    const server = await serve(routes, 0);
    try {
      const page = await browser.newPage();
      await page.goto(server.url);
      const rotunda = await page.evaluateHandle<typeof library>('import("./index.js")');
      const remote = await rotunda.evaluateHandle(
        ({ compile, openStudio }, { level, bake }) => openStudio(compile(JSON.parse(level)), bake),
        {
          level: JSON.stringify(world.level),
          bake: routes.has(BAKE_ROUTE) ? new URL(BAKE_ROUTE, server.url) : undefined,
        },
      );
      return new ChromeStudio(server, browser, remote);
    } catch (error) {
      server.close();
      await browser.close();
      throw error;
    }
  }

  draw(state: State, shot: Shot = {}): Promise<Picture> {
    const request = { state, shot: shotOf(shot) };
    return this.remote.evaluate((studio, { state, shot }) => studio.draw(state as State, shot), request);
  }

  drawFloats(state: State, shot: Shot = {}): Promise<FloatStages> {
    const request = { state, shot: shotOf(shot) };
    return this.remote.evaluate(
      (studio, { state, shot }) => studio.drawFloats(state as State, shot),
      request,
    );
  }

  gpuName(): Promise<string> {
    return this.remote.evaluate((studio) => studio.gpuName());
  }

  async close(): Promise<void> {
    this.server.close();
    await this.browser.close();
  }
}
