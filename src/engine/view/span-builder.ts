// The part of a Frame that a page's first picture needs: places the camera, walks the tree, and packs what it found
// with the light. frame-builder.ts adds the rest.

import { Daylight, daylightOf } from '../sky/daylight.ts';
import { WATER_GLOSS } from '../materials/material.ts';
import { withMovers } from '../world/movers.ts';
import { Exposure } from './exposure.ts';
import { fillUniforms, puddlesOf } from './fill-uniforms.ts';
import { Frame, type Quality } from './frame.ts';
import type { Moment } from './moment.ts';
import { Reflections } from './reflections.ts';
import type { RenderResources } from './render-resources.ts';
import { Walk } from './walk.ts';

export interface FrameOptions {
  width: number;
  height: number;
  quality: Quality;
  /** Since the last frame, for the exposure to adapt in. Infinity settles it. */
  seconds: number;
  /** Whether to fill `frame.visits`. */
  record?: boolean;
  /** Leaves out local exposure and every other adjustment of the light. It needs a still's resources. */
  linear?: boolean;
}

/** The least gloss that reflects, at each quality. */
const LEAST_GLOSS = { fast: WATER_GLOSS, full: 0.1, best: 0.1 };

function withLinearLight(resources: RenderResources): RenderResources {
  const { lighting } = resources;
  if (!lighting.linearLightmap)
    throw new Error('Linear light needs resources that have been settled with `linear`.');
  return { ...resources, lighting: { ...lighting, lightmap: lighting.linearLightmap } };
}

export class SpanBuilder {
  private readonly walk = new Walk();
  readonly frame = new Frame(this.walk.cutter.views);
  private readonly reflections = (this.walk.cutter.reflections = new Reflections());
  private readonly daylight = new Daylight();
  private readonly exposure = new Exposure();

  /** The frame is good until the next call. */
  build(resources: RenderResources, moment: Moment, options: FrameOptions): Frame {
    this.aim(resources, moment, options);
    return this.pack(moment, options);
  }

  /** Sets the frame's world, its camera and its uniforms. */
  aim(resources: RenderResources, moment: Moment, options: FrameOptions): void {
    const { frame } = this;
    const { camera, uniforms } = frame;
    frame.resources = options.linear ? withLinearLight(resources) : resources;
    frame.world = withMovers(resources.world, moment.movers);
    frame.quality = options.quality;
    frame.width = options.width;
    frame.height = options.height;
    camera.aim(moment.camera, options.width, options.height, options.quality);
    fillUniforms(frame, moment, daylightOf(this.daylight, moment.sun, moment.weather.cloud));
    this.exposure.adapt(frame, this.daylight, moment.exposure, options.seconds);
    if (options.linear) uniforms.skyGain = 1;
    else this.exposure.holdHighlights(frame);
  }

  /** Walks the frame that has been aimed, and fills its texels. */
  pack(moment: Moment, options: FrameOptions): Frame {
    const { frame, walk, reflections } = this;
    const { resources, camera, texels, uniforms, stats } = frame;
    reflections.survey(resources.world);
    reflections.stride = camera.floorStride;
    reflections.leastGloss = LEAST_GLOSS[options.quality];
    reflections.wetPaving = options.quality !== 'fast' && moment.weather.wetness > 0;
    reflections.puddles = puddlesOf(frame, moment);
    walk.visits = options.record ? frame.visits : null;
    walk.run(frame.world, camera);

    texels.count = 0;
    frame.runs.packSpans(texels, walk.cutter);
    uniforms.firstFace = texels.count;
    frame.faces.pack(texels, walk.cutter, resources, frame.beams);
    uniforms.firstView = texels.count;
    frame.views.pack(texels, frame.origin);
    uniforms.firstSkylight = texels.count;
    for (const texel of frame.skylights) {
      const at = texels.reserve(1);
      texels.floats.set(texel, at);
    }
    frame.reflects = frame.faces.reflects;
    frame.runs.packLists(texels, walk.cutter, uniforms, frame.faces, frame.reflects);

    stats.nodes = walk.nodes;
    stats.segs = walk.segs;
    stats.spans = walk.cutter.spanCount;
    stats.runs = frame.runs.count;
    return frame;
  }
}
