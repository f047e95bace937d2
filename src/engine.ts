// `rotunda/engine`: the engine and the platform, with nothing of the game. docs/engine.md describes it.

import type { LoaderOptions } from './engine/resources/resource-loader.ts';
import type { Moment } from './engine/view/moment.ts';
import type { RenderResources } from './engine/view/render-resources.ts';
import type { World } from './engine/world/world.ts';
import { streamResources } from './platform/stream-resources.ts';

export { writeKtx2 } from './engine/image/ktx2-write.ts';
export type { Picture } from './engine/image/picture.ts';
export { writePng } from './engine/image/png.ts';
export type * from './engine/level/format.ts';
export { levelFormat, type LevelFormat } from './engine/level/load.ts';
export { LevelError, type Problem } from './engine/level/problem.ts';
export { listOf, point3 } from './engine/level/schema-values.ts';
export { ambientAt } from './engine/light/ambient.ts';
export type { Brush, Painter } from './engine/materials/brush.ts';
export { paintSprites } from './engine/materials/sprites.ts';
export { linearColour } from './engine/math/colour.ts';
export { cosDegrees, sinDegrees } from './engine/math/trig.ts';
export { clamp, smoothstep, vector, type Vec3 } from './engine/math/vector.ts';
export { renderOnCpu } from './engine/render/cpu/renderer.ts';
export { sunPosition, type Sun } from './engine/sky/sun.ts';
export { BALL, CARD, ORB, SHADOW, type Billboard } from './engine/view/billboards.ts';
export { FrameBuilder, type FrameOptions } from './engine/view/frame-builder.ts';
export type { Frame, Quality } from './engine/view/frame.ts';
export { createMoment, MAX_PITCH, type Moment } from './engine/view/moment.ts';
export type { RenderResources } from './engine/view/render-resources.ts';
export { createBody, type Body } from './engine/world/body.ts';
export { moveBody } from './engine/world/collision.ts';
export { compile } from './engine/world/compile.ts';
export { moversAtRest, withMovers, type Movers } from './engine/world/movers.ts';
export { solidOf } from './engine/world/solid.ts';
export { Hit, lineOfSight, trace } from './engine/world/trace.ts';
export type { World } from './engine/world/world.ts';

export { AudioOutput } from './platform/audio/output.ts';
export { Synth } from './platform/audio/synth.ts';
export { loadImages } from './platform/load-images.ts';
export { ActionInput } from './platform/input/action-input.ts';
export { addGamepad } from './platform/input/gamepad.ts';
export type { Scheme } from './platform/input/scheme.ts';
export { addTouch } from './platform/input/touch.ts';
export { Loop } from './platform/loop.ts';
export { Presenter, type PresenterEvents } from './platform/presenter.ts';
export { MOST_STEPS, StepClock } from './platform/step-clock.ts';
export { browserStore, readVersioned } from './platform/storage/local-store.ts';

/** For a still: at full detail, under exactly this moment's sky. engine-node.ts has the same for Node. */
export async function loadResources(
  world: World,
  moment: Moment,
  options?: LoaderOptions,
): Promise<RenderResources> {
  const streamer = await streamResources(world, moment, options);
  try {
    await streamer.settle(moment, true);
    return streamer.resources;
  } finally {
    streamer.dispose();
  }
}
