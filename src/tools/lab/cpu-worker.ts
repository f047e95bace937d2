// Draws with the CPU reference, off the main thread. It is sent the page's own resources and repeats the walk,
// which is deterministic, so its frame is the one that the GPU is given.

import { expose, transfer } from 'comlink';
import type { Picture } from '../../engine/image/picture.ts';
import { renderOnCpu } from '../../engine/render/cpu/renderer.ts';
import { stillOptions, type Shot } from '../../game/stills/studio.ts';
import type { State } from '../../game/rules/state.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { gatherProps } from '../../game/props/all.ts';
import { Viewer } from '../../game/viewer.ts';

const viewer = new Viewer(gatherProps);
const resources = {} as RenderResources;

/** `news` holds the parts of the resources that have changed since the last call. */
function draw(news: Partial<RenderResources>, state: State, shot: Shot): Picture {
  Object.assign(resources, news);
  const picture = renderOnCpu(viewer.look(resources, state, stillOptions(state, shot)), shot.stage);
  return transfer(picture, [picture.data.buffer]);
}

export type CpuDraw = typeof draw;
expose(draw);
