// Moment → Frame: places the camera, walks the tree, and packs what it found with the light and the billboards.

import { Daylight, daylightOf } from '../sky/daylight.ts';
import { WATER_GLOSS } from '../materials/material.ts';
import { withMovers } from '../world/movers.ts';
import { Beams, packBeams } from './beams.ts';
import { CubeMaps } from './cube-maps.ts';
import { Exposure } from './exposure.ts';
import { fillUniforms, puddlesOf } from './fill-uniforms.ts';
import { Frame, NO_CUBE_MAPS, type Quality } from './frame.ts';
import type { Moment } from './moment.ts';
import { Projector } from './projector.ts';
import { Reflections } from './reflections.ts';
import type { RenderResources } from './render-resources.ts';
import { RoomDust } from './room-dust.ts';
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

export class FrameBuilder {
  private readonly walk = new Walk();
  readonly frame = new Frame(this.walk.cutter.views);
  private readonly reflections = (this.walk.cutter.reflections = new Reflections());
  private readonly projector = new Projector();
  private readonly daylight = new Daylight();
  private readonly roomDust = new RoomDust();
  private readonly beams = new Beams();
  private readonly exposure = new Exposure();
  private faceBuilder?: FrameBuilder;
  private readonly cubeMaps = new CubeMaps((resources, moment, size) =>
    (this.faceBuilder ??= new FrameBuilder()).fill(resources, moment, {
      width: size,
      height: size,
      quality: 'best',
      seconds: Infinity,
    }),
  );

  /** The frame is good until the next call. */
  build(resources: RenderResources, moment: Moment, options: FrameOptions): Frame {
    const frame = this.fill(resources, moment, options);
    frame.cubeMaps = NO_CUBE_MAPS;
    if (options.quality === 'best') this.cubeMaps.assign(frame, moment, options.seconds === Infinity);
    return frame;
  }

  private fill(resources: RenderResources, moment: Moment, options: FrameOptions): Frame {
    const { frame, walk, reflections } = this;
    const { camera, texels, uniforms, stats } = frame;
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
    if (options.quality === 'best') this.roomDust.measure(frame, options.seconds);

    reflections.survey(resources.world);
    reflections.stride = camera.floorStride;
    reflections.leastGloss = LEAST_GLOSS[options.quality];
    reflections.wetPaving = options.quality !== 'fast' && moment.weather.wetness > 0;
    reflections.puddles = puddlesOf(frame, moment);
    frame.beams = this.beams.follow(frame, moment.sun, options.seconds === Infinity);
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
    packBeams(frame);
    frame.reflects = frame.faces.reflects;
    frame.runs.packLists(texels, walk.cutter, uniforms, frame.faces, frame.reflects);
    this.projector.project(moment.billboards, frame);

    stats.nodes = walk.nodes;
    stats.segs = walk.segs;
    stats.spans = walk.cutter.spanCount;
    stats.runs = frame.runs.count;
    return frame;
  }
}
