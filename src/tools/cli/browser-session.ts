// One browser for a whole run of `parity` or `inspect`, with the package's harness open in its one page.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Level } from '../../engine/level/format.ts';
import { isSoftware } from '../../engine/render/renderer.ts';
import type { Device, Harness } from '../../game/stills/harness.ts';
import { ANGLES, isRendererFor, launchChrome, RASTERISERS, type Graphics } from './chrome.ts';
import { choiceFlag, type Flags } from './command.ts';
import { BROWSER_NAMES, type BrowserName } from './find-browser.ts';
import { launchFirefox } from './firefox.ts';
import { bakePathFor } from './resources.ts';
import { builtFolder, routesOf, serve } from './server.ts';

const PAGE = `<!doctype html><title>Rotunda</title>
<script type="module">import { harness } from './harness.js'; window.harness = harness;</script>`;
const BAKE_ROUTE = '/level.light.ktx2';

/** The part of a browser that Playwright and Puppeteer have in common. */
interface Browser {
  version(): string | Promise<string>;
  newPage(): Promise<{ goto(url: string): Promise<unknown>; evaluate(script: string): Promise<unknown> }>;
  close(): Promise<void>;
}

export interface BrowserChoice {
  browser: BrowserName;
  graphics: Graphics;
  requireGpu: boolean;
}

export interface Session {
  device: Device & { browser: { name: BrowserName; version: string } };
  call<Name extends keyof Harness>(
    name: Name,
    ...values: Parameters<Harness[Name]>
  ): ReturnType<Harness[Name]>;
  /** A bake beside the level's file is used. */
  open(level: Level, file?: string): Promise<void>;
}

export function browserChoiceOf(flags: Flags): BrowserChoice {
  const names = {
    angle: flags.angle?.toLowerCase(),
    browser: flags.browser?.toLowerCase().replace('chromium', 'chrome'),
  };
  const browser = choiceFlag(names, 'browser', BROWSER_NAMES) ?? 'chrome';
  const angle = choiceFlag(names, 'angle', ANGLES);
  const rasteriser = choiceFlag(flags, 'rasteriser', RASTERISERS) ?? 'auto';
  if (angle && rasteriser !== 'auto') throw new Error('give --angle or --rasteriser, not both');
  if (browser === 'firefox' && (angle || rasteriser === 'swiftshader'))
    throw new Error(
      `${angle ? '--angle' : '--rasteriser swiftshader'} is for Chrome, and does not go with --browser firefox`,
    );
  return { browser, graphics: angle ?? rasteriser, requireGpu: flags.requireGpu === 'true' };
}

/** Throws unless the browser draws with what was asked for. */
export function checkDevice(device: Device | null, { browser, graphics, requireGpu }: BrowserChoice): Device {
  if (!device) {
    const advice =
      browser === 'firefox' ? ': on Linux it needs a display, which xvfb-run gives' : ` on ${graphics}`;
    throw new Error(`${browser} offers no WebGL2${advice}`);
  }
  const { renderer } = device;
  if (!isRendererFor(graphics, renderer))
    throw new Error(`${browser} could not start ${graphics}, and fell back to ${renderer}`);
  if (requireGpu && isSoftware(renderer))
    throw new Error(`--require-gpu: the renderer is a software rasteriser, ${renderer}`);
  if (device.readBackAltered)
    throw new Error(`${browser} alters pixels that are read back, so there can be no verdict`);
  return device;
}

export async function withBrowser<T>(
  choice: BrowserChoice,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const routes = await routesOf(builtFolder('code'));
  routes.set('/index.html', async () => PAGE);
  const server = await serve(routes, 0);
  let browser: Browser | undefined;
  try {
    browser = await (choice.browser === 'firefox' ? launchFirefox : launchChrome)(choice.graphics);
    const page = await browser.newPage();
    await page.goto(server.url);
    const call = (async (name, ...values) => {
      const script = `harness.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(values))}))`;
      return JSON.parse(
        (await page.evaluate(`${script}.then((result) => JSON.stringify(result ?? null))`)) as string,
      );
    }) as Session['call'];
    const device = checkDevice(await call('device'), choice);
    return await work({
      device: { ...device, browser: { name: choice.browser, version: await browser.version() } },
      call,
      open(level, file) {
        const bake = file && bakePathFor(file);
        if (!bake || !existsSync(bake)) return call('open', level, null);
        routes.set(BAKE_ROUTE, () => readFile(bake));
        return call('open', level, new URL(BAKE_ROUTE, server.url).href);
      },
    });
  } finally {
    server.close();
    await browser?.close();
  }
}
