// Draws with the CPU reference, off the main thread. It is sent the page's own scenery and repeats the walk,
// which is deterministic, so its frame is the one that the GPU is given.

import { expose, transfer } from 'comlink';
import type { Picture } from '../image/picture.ts';
import { renderOnCpu } from '../render/cpu/renderer.ts';
import { stillOptions, type Shot } from '../render/studio.ts';
import type { State } from '../sim/state.ts';
import type { Scenery } from '../view/scenery.ts';
import { gatherProps } from '../view/props/all.ts';
import { Viewer } from '../view/viewer.ts';

const viewer = new Viewer(gatherProps);
const scenery = {} as Scenery;

/** `news` holds the parts of the scenery that have changed since the last call. */
function draw(news: Partial<Scenery>, state: State, shot: Shot): Picture {
  Object.assign(scenery, news);
  const picture = renderOnCpu(viewer.look(scenery, state, stillOptions(state, shot)), shot.stage);
  return transfer(picture, [picture.data.buffer]);
}

export type CpuDraw = typeof draw;
expose(draw);
