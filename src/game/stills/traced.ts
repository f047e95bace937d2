// Describes a still to the path tracer.

import { traceSceneOf, type TraceScene } from '../../engine/render/trace/scene.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import type { State } from '../rules/state.ts';
import { Viewer } from '../viewer.ts';
import { stillOptions, type Shot } from './studio.ts';

/** A `finished` picture has the frame's local exposure. Any other is linear light. */
export function tracedStill(
  resources: RenderResources,
  state: State,
  shot: Shot,
  finished: boolean,
): TraceScene {
  const options = stillOptions(state, shot);
  const linear = new Viewer(null).look(resources, state, { ...options, linear: true });
  return traceSceneOf(linear, finished ? new Viewer(null).look(resources, state, options) : undefined);
}
