// State → Frame, for stills and tools. The game's own frames are built by its Presenter.

import { FrameBuilder } from '../engine/view/frame-builder.ts';
import type { Frame } from '../engine/view/frame.ts';
import type { RenderResources } from '../engine/view/render-resources.ts';
import { Describer, type ViewOptions } from './describer.ts';
import type { State } from './rules/state.ts';

export type { ViewOptions };

export class Viewer extends Describer {
  private readonly builder = new FrameBuilder();
  readonly frame = this.builder.frame;

  look(resources: RenderResources, state: State, options: ViewOptions): Frame {
    return this.builder.build(resources, this.describe(resources, state, options), options);
  }
}
