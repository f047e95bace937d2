// Starts the user's own Chrome or Chromium without a window, on a chosen rasteriser or back end of ANGLE.

import { existsSync, readdirSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { findBrowser } from './find-browser.ts';

/** `auto` takes the real GPU if there is one. */
export const RASTERISERS = ['auto', 'swiftshader', 'llvmpipe'] as const;
export type Rasteriser = (typeof RASTERISERS)[number];
export const ANGLES = ['vulkan', 'gl', 'd3d11', 'metal'] as const;
export type Graphics = Rasteriser | (typeof ANGLES)[number];

const isHeadlessLinux = process.platform === 'linux' && !process.env.DISPLAY;
const ON_GPU = ['--enable-gpu', '--ignore-gpu-blocklist'];

/** If its flags fail, Chrome falls back to SwiftShader without a word. Only the renderer string tells. */
const GRAPHICS: Record<Graphics, { flags: string[]; renderer: RegExp }> = {
  auto: { flags: ['--enable-gpu', '--enable-unsafe-swiftshader'], renderer: /^/ },
  swiftshader: {
    flags: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
    renderer: /swiftshader/i,
  },
  llvmpipe: { flags: ['--use-angle=gl-egl', '--ignore-gpu-blocklist'], renderer: /llvmpipe/i },
  vulkan: {
    flags: ['--use-angle=vulkan', '--enable-features=Vulkan', '--disable-vulkan-surface', ...ON_GPU],
    renderer: /^(?!.*swiftshader).*vulkan/i,
  },
  gl: { flags: [isHeadlessLinux ? '--use-angle=gl-egl' : '--use-angle=gl', ...ON_GPU], renderer: /opengl/i },
  d3d11: { flags: ['--use-angle=d3d11', ...ON_GPU], renderer: /d3d11/i },
  metal: { flags: ['--use-angle=metal', ...ON_GPU], renderer: /metal/i },
};

const DISABLED_FEATURES = [
  // Without these, each context starts a process for an address bar that nobody sees, and a spare one.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chrome reads only the last such list, so those that Playwright disables on Linux are repeated.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const isRendererFor = (graphics: Graphics, renderer: string): boolean =>
  GRAPHICS[graphics].renderer.test(renderer);

const hasGpuDevice = (): boolean =>
  existsSync('/dev/nvidiactl') ||
  (existsSync('/dev/dri') && readdirSync('/dev/dri').some((name) => name.startsWith('renderD')));

/** Without a display, Chrome on Linux reaches a GPU only through Vulkan. */
export const flagsFor = (graphics: Graphics, needsVulkan = isHeadlessLinux && hasGpuDevice()): string[] => [
  ...GRAPHICS[graphics].flags,
  ...(graphics === 'auto' && needsVulkan ? GRAPHICS.vulkan.flags : []),
];

/** The environment for any browser. */
export const environmentFor = (graphics: Graphics): NodeJS.ProcessEnv => ({
  // llvmpipe's quick path filters in eight bits, and comes out 1.5/255 too dark.
  GALLIVM_PERF: 'no_aos_sampling',
  ...process.env,
  ...(graphics === 'llvmpipe' && { LIBGL_ALWAYS_SOFTWARE: '1' }),
});

export const findChrome = (env?: NodeJS.ProcessEnv): string | null => findBrowser('chrome', env);

export async function launchChrome(graphics: Graphics = 'auto', flags: string[] = []): Promise<Browser> {
  const executablePath = findChrome();
  if (!executablePath) {
    throw new Error('the GPU back end needs Chrome or Chromium: install one, or set CHROME_PATH to it');
  }
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath,
    args: [...flagsFor(graphics), `--disable-features=${DISABLED_FEATURES.join()}`, ...flags],
    env: environmentFor(graphics),
  });
}
