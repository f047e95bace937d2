// The studio for Node. The CPU reference needs no browser; Chrome is started only if the GPU is asked for.

import type { Picture } from '../../engine/image/picture.ts';
import { renderFloatsOnCpu, renderOnCpu } from '../../engine/render/cpu/renderer.ts';
import { splitFloats, type FloatStages } from '../../engine/render/floats.ts';
import { stillOptions, type Shot, type Studio } from '../../game/stills/studio.ts';
import type { State } from '../../game/rules/state.ts';
import { gatherProps } from '../../game/props/all.ts';
import { pictureOf } from '../../game/sun-hours/jobs.ts';
import { measureStill } from '../../game/sun-hours/still.ts';
import { Viewer } from '../../game/viewer.ts';
import type { World } from '../../engine/world/world.ts';
import type { ChromeOptions } from './chrome-studio.ts';
import { loadResources, type ResourceOptions } from './resources.ts';

export class NodeStudio implements Studio {
  private readonly viewer = new Viewer(gatherProps);
  private chrome?: Promise<Studio>;

  constructor(
    private readonly world: World,
    private readonly options: ResourceOptions & ChromeOptions = {},
  ) {}

  async draw(state: State, shot: Shot = {}): Promise<Picture> {
    if (shot.stage === 'sunhours') return pictureOf(measureStill(this.world, state, shot), 'still');
    if (shot.backend === 'gpu') return (await this.openChrome()).draw(state, shot);
    const resources = await loadResources(this.world, state, this.options);
    return renderOnCpu(this.viewer.look(resources, state, stillOptions(state, shot)), shot.stage);
  }

  async drawFloats(state: State, shot: Shot = {}): Promise<FloatStages> {
    if (shot.backend === 'gpu') return (await this.openChrome()).drawFloats(state, shot);
    const resources = await loadResources(this.world, state, this.options, true);
    return splitFloats(
      renderFloatsOnCpu(this.viewer.look(resources, state, { ...stillOptions(state, shot), linear: true })),
    );
  }

  async gpuName(): Promise<string> {
    return (await this.openChrome()).gpuName();
  }

  async close(): Promise<void> {
    // If Chrome never opened, whoever asked for it has heard why.
    const chrome = await this.chrome?.catch(() => null);
    await chrome?.close();
  }

  private openChrome(): Promise<Studio> {
    return (this.chrome ??= import('./chrome-studio.ts').then(({ ChromeStudio }) =>
      ChromeStudio.open(this.world, this.options),
    ));
  }
}
