// A studio draws stills of one world: at full detail, with the light and the exposure settled, so that a
// state is the same picture every time. There is one for Node and one for a page.

import type { Picture } from '../../engine/image/picture.ts';
import { zoomOf } from '../rules/scene-values.ts';
import { parseSize, type Scene } from '../rules/scene.ts';
import type { State } from '../rules/state.ts';
import type { ViewOptions } from '../viewer.ts';
import type { FloatStages } from '../../engine/render/floats.ts';
import type { Stage } from '../../engine/render/renderer.ts';

/** How to draw a state. A Scene has these fields. */
export interface Shot extends Pick<Scene, 'size' | 'quality' | 'fov' | 'exposure'> {
  backend?: Scene['backend'] | 'trace';
  /** For the path tracer: paths through each pixel. */
  samples?: number;
  /** No back end draws `sunhours`, which is measured by rays. */
  stage?: Stage | 'sunhours';
}

export const DEFAULT_SHOT = { size: '640x480', quality: 'full', backend: 'cpu' } as const satisfies Shot;

/** The shot alone, out of a scene that may hold a whole level, for sending to another thread. */
export function shotOf({ size, quality, backend, fov, exposure, stage }: Shot): Shot {
  return { size, quality, backend, fov, exposure, stage };
}

export interface Studio {
  draw(state: State, shot?: Shot): Promise<Picture>;
  drawFloats(state: State, shot?: Shot): Promise<FloatStages>;
  /** The renderer string of the GPU back end. */
  gpuName(): Promise<string>;
  close(): Promise<void>;
}

export function stillOptions(state: State, shot: Shot): ViewOptions {
  const [width, height] = parseSize(shot.size ?? DEFAULT_SHOT.size);
  const quality = shot.quality ?? DEFAULT_SHOT.quality;
  return {
    width,
    height,
    quality,
    camera: state.camera,
    blend: 1,
    zoom: zoomOf(shot.fov),
    exposure: shot.exposure,
    turn: 0,
    tilt: 0,
    seconds: Infinity,
  };
}
