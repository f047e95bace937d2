// Node's studio with a third back end, the path tracer, which runs on every core.

import { availableParallelism } from 'node:os';
import type { FloatPicture, Picture } from '../../engine/image/picture.ts';
import { splitFloats, type FloatStages } from '../../engine/render/floats.ts';
import { checkTraceable, pathTrace, toneMapped } from '../../engine/render/trace/progressive.ts';
import type { TraceScene } from '../../engine/render/trace/scene.ts';
import type { World } from '../../engine/world/world.ts';
import type { State } from '../../game/rules/state.ts';
import type { Shot } from '../../game/stills/studio.ts';
import { tracedStill } from '../../game/stills/traced.ts';
import type { ChromeOptions } from './chrome-studio.ts';
import { NodeStudio } from './node-studio.ts';
import { startTracer } from './pool.ts';
import { loadResources, type ResourceOptions } from './resources.ts';

export interface TracingOptions extends ResourceOptions, ChromeOptions {
  /** Called with the share of a picture that has been traced. */
  onTraced?: (share: number) => void;
}

export class TracingStudio extends NodeStudio {
  constructor(
    private readonly traced: World,
    private readonly tracing: TracingOptions = {},
  ) {
    super(traced, tracing);
  }

  override async draw(state: State, shot: Shot = {}): Promise<Picture> {
    if (shot.backend !== 'trace' || shot.stage === 'sunhours') return super.draw(state, shot);
    checkTraceable(shot.samples, shot.stage);
    const scene = await this.sceneOf(state, shot, true);
    return toneMapped(await this.trace(scene, state, shot), scene);
  }

  override async drawFloats(state: State, shot: Shot = {}): Promise<FloatStages> {
    if (shot.backend !== 'trace') return super.drawFloats(state, shot);
    return splitFloats(await this.trace(await this.sceneOf(state, shot, false), state, shot));
  }

  private async sceneOf(state: State, shot: Shot, finished: boolean): Promise<TraceScene> {
    const resources = await loadResources(this.traced, state, this.tracing, true);
    return tracedStill(resources, state, shot, finished);
  }

  private trace(scene: TraceScene, { seed }: State, { samples }: Shot): Promise<FloatPicture> {
    const onProgress = this.tracing.onTraced;
    return pathTrace(scene, startTracer, availableParallelism(), { samples, seed, onProgress });
  }
}
