// What draws everything that a page's first picture does without. `Presenter.complete` downloads it.

export { GpuRenderer } from '../engine/render/gpu/renderer.ts';
export { FrameBuilder } from '../engine/view/frame-builder.ts';
