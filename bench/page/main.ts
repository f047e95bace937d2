// The engine as the benchmark drives it: the product's viewer and GPU renderer, and nothing else of the game.

import { GpuRenderer } from '../../src/engine/render/gpu/renderer.ts';
import { CONTEXT_ATTRIBUTES } from '../../src/engine/render/gpu/span-renderer.ts';
import { gatherProps } from '../../src/game/props/all.ts';
import { Viewer } from '../../src/game/viewer.ts';
import { Harness } from './harness.ts';

const gl = document.createElement('canvas').getContext('webgl2', CONTEXT_ATTRIBUTES)!;

Object.assign(window, {
  harness: Harness.open({ gl, viewer: new Viewer(gatherProps), renderer: new GpuRenderer(gl) }),
});
