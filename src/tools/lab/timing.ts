// A short benchmark of one view. Frames are timed as a batch, since browsers round their clocks to as much
// as a millisecond, and reading one pixel back makes the batch wait for the GPU.

import { clamp } from '../../engine/math/vector.ts';
import type { Shot } from '../../game/stills/studio.ts';
import type { State } from '../../game/rules/state.ts';
import type { PageStudio } from './page-studio.ts';

/** Milliseconds a frame. */
export interface Timing {
  frames: number;
  /** Walk, upload and submit. */
  mainThreadMs: number;
  /** Until the pixels exist. */
  wholeFrameMs: number;
  /** By the GPU's own timer. Null if the browser has none, or if its reading was spoilt. */
  gpuMs: number | null;
}

const BATCH_MS = 150;
const [FEWEST_FRAMES, MOST_FRAMES] = [2, 60];
const [POLL_MS, POLLS] = [10, 100];

/** Call it after `studio.draw` has drawn the view on the GPU, which compiles every shader that it uses. */
export async function timeView(studio: PageStudio, state: State, shot: Shot): Promise<Timing> {
  const { gl } = studio.gpu;
  const batch = (frames: number): Omit<Timing, 'gpuMs'> => {
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      studio.present(state, shot, true);
      // Or a tiled GPU would skip every frame that the next one covers.
      gl.flush();
    }
    const submitted = performance.now();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return {
      frames,
      mainThreadMs: (submitted - start) / frames,
      wholeFrameMs: (performance.now() - start) / frames,
    };
  };

  // Drivers finish a shader when it first draws to the canvas.
  batch(1);
  const frames = Math.round(clamp(BATCH_MS / batch(1).wholeFrameMs, FEWEST_FRAMES, MOST_FRAMES));
  const timer = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  if (!timer) return { ...batch(frames), gpuMs: null };

  const query = gl.createQuery();
  // Reading the flag clears it.
  gl.getParameter(timer.GPU_DISJOINT_EXT);
  gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
  const timing = batch(frames);
  gl.endQuery(timer.TIME_ELAPSED_EXT);
  const answered = (): boolean => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE);
  for (let poll = 0; poll < POLLS && !answered(); poll++)
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  const valid = answered() && !gl.getParameter(timer.GPU_DISJOINT_EXT);
  const gpuMs = valid ? gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6 / frames : null;
  gl.deleteQuery(query);
  return { ...timing, gpuMs };
}
