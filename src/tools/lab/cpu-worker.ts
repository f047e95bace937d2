// Draws with the CPU reference, off the main thread. It is sent the page's own resources and repeats the walk,
// which is deterministic, so its frame is the one that the GPU is given.

import { expose, transfer } from 'comlink';
import type { AnyPicture } from '../../engine/image/picture.ts';
import { renderFloatsOnCpu, renderOnCpu } from '../../engine/render/cpu/renderer.ts';
import type { Stage } from '../../engine/render/renderer.ts';
import { stillOptions, type Shot } from '../../game/stills/studio.ts';
import type { State } from '../../game/rules/state.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { gatherProps } from '../../game/props/all.ts';
import { Viewer } from '../../game/viewer.ts';

const viewer = new Viewer(gatherProps);
const resources = {} as RenderResources;

/** `changes` holds the parts of the resources that are new since the last call. */
function draw(changes: Partial<RenderResources>, state: State, shot: Shot, floats: boolean): AnyPicture {
  Object.assign(resources, changes);
  const frame = viewer.look(resources, state, { ...stillOptions(state, shot), linear: floats });
  const picture = floats ? renderFloatsOnCpu(frame) : renderOnCpu(frame, shot.stage as Stage);
  return transfer(picture, [picture.data.buffer]);
}

export type CpuDraw = typeof draw;
expose(draw);
