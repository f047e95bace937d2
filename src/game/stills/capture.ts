// The view as a file, at full detail and without the HUD. The file records its scene and the moment of play,
// so that the lab or the command line can draw it again.

import { writeKtx2 } from '../../engine/image/ktx2-write.ts';
import type { Picture } from '../../engine/image/picture.ts';
import { withStage } from '../../engine/image/saved-picture.ts';
import { GpuRenderer } from '../../engine/render/gpu/renderer.ts';
import { CONTEXT_ATTRIBUTES } from '../../engine/render/gpu/span-renderer.ts';
import { playOf, withPlay } from './play-record.ts';
import { sceneOfState } from '../rules/scene-of-state.ts';
import { metadataOf } from './record.ts';
import { DEFAULT_SHOT, stillOptions } from './studio.ts';
import type { Frame } from '../../engine/view/frame.ts';
import { gatherProps } from '../props/all.ts';
import { Viewer } from '../viewer.ts';
import { releaseContext, type Backend, type Display } from '../../platform/display.ts';
import { saveFile } from '../../platform/download.ts';
import type { Game } from '../game.ts';
import type { CaptureOptions } from '../handle.ts';
import { arrivalOf } from '../../platform/lazy.ts';
import { readBackIsHonest } from '../../platform/read-back.ts';
import { skyOf } from '../sky.ts';
import { drawSunHours } from '../sun-hours/still-in-page.ts';
import { withSettings, type Settings } from '../storage/settings.ts';

/** Stills have their own viewer, so that one disturbs neither the exposure nor the frame on screen. */
const viewers = new WeakMap<Game, Viewer>();

/** For when the display is not using the GPU. */
function readOnSpareContext(frame: Frame): Picture {
  const gl = document.createElement('canvas').getContext('webgl2', CONTEXT_ATTRIBUTES);
  if (!gl) throw new Error('backend cannot be "gpu" here: this browser offers no WebGL2.');
  try {
    return new GpuRenderer(gl).read(frame);
  } finally {
    releaseContext(gl);
  }
}

async function read(display: Display, backend: Backend, frame: Frame): Promise<Picture> {
  if (backend === 'cpu')
    return (await arrivalOf('The CPU renderer', import('../../engine/render/cpu/renderer.ts'))).renderOnCpu(
      frame,
    );
  if (!(display.renderer instanceof GpuRenderer)) return readOnSpareContext(frame);
  const picture = display.renderer.read(frame);
  if (display.isLost)
    throw new Error('The graphics were reset during the capture. Try again, or a smaller size.');
  return picture;
}

/** Call this and `saveScreenshot` inside `game.hold`. */
export async function capture(
  game: Game,
  options: CaptureOptions,
  format: Settings['screenshot'],
): Promise<Uint8Array> {
  if (!game.run) throw new Error('The game did not start, so there is nothing to capture.');
  const { display, stillQuality } = game.presenter;
  const { streamer } = game.loader;
  const state = structuredClone(game.run.state);
  const { size = DEFAULT_SHOT.size, backend = display.backend } = options;
  const { fov, exposure } = withSettings(game.scene, game.settings);
  const shot = { size, backend, quality: stillQuality, fov, exposure };
  const write =
    format === 'png'
      ? (await arrivalOf('The PNG writer', import('../../engine/image/png.ts'))).writePng
      : writeKtx2;
  const scene = { level: game.scene.level, ...shot, ...sceneOfState(state) };
  const metadata = withPlay(metadataOf(scene), playOf(game.run.world, state));
  if (game.scene.overlay === 'sunhours')
    return write(
      await drawSunHours(game.run.world, state, shot, game.signal),
      withStage(metadata, 'sunhours'),
    );
  await streamer.settle(skyOf(state));
  if (!viewers.has(game)) viewers.set(game, new Viewer(gatherProps));
  const frame = viewers.get(game)!.look(streamer.resources, state, stillOptions(state, shot));
  return write(await read(display, backend, frame), metadata);
}

/** Returns what the player has to be told. */
export async function saveScreenshot(game: Game): Promise<string> {
  const { sizing, display } = game.presenter;
  const format = game.settings.screenshot;
  const bytes = await capture(game, { size: `${sizing.width}x${sizing.height}` }, format);
  const name = `rotunda-${new Date().toISOString().slice(0, 19).replaceAll(/\D/g, '')}.${format}`;
  saveFile(name, bytes);
  const noisy = display.backend === 'gpu' && !readBackIsHonest();
  return `Saved ${name}${noisy ? '. This browser adds noise to pictures, for privacy.' : ''}`;
}
