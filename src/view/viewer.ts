// World + State → Frame: places the camera, walks the tree, and describes the light and the things that move.

import { Daylight, daylightOf } from '../light/sky.ts';
import { WATER_GLOSS } from '../materials/material.ts';
import { DEGREE } from '../math/trig.ts';
import { clamp, vector } from '../math/vector.ts';
import { eyeAt } from '../sim/eye.ts';
import { MAX_PITCH } from '../sim/pitch.ts';
import type { State } from '../sim/state.ts';
import { Exposure } from './exposure.ts';
import { Frame, type Quality } from './frame.ts';
import type { placeProps } from './props/all.ts';
import { Reflections } from './reflections.ts';
import type { Scenery } from './scenery.ts';
import { describeCamera, describeOculus, describeSky } from './uniforms.ts';
import { Walk } from './walk.ts';

export interface ViewOptions {
  width: number;
  height: number;
  quality: Quality;
  camera: 'shear' | 'true';
  /** From 0, the step before the state's, to 1. */
  blend: number;
  /** Multiplies the focal length. */
  zoom: number;
  /** Degrees of heading and pitch that the simulation has not been given yet. */
  turn: number;
  tilt: number;
  /** Since the last frame, for the exposure to adapt in. Infinity settles it. */
  seconds: number;
  /** Whether to fill `frame.visits`. */
  record?: boolean;
}

/** The least gloss that reflects, at each quality. */
const LEAST_GLOSS = { fast: WATER_GLOSS, full: 0.1 };

export class Viewer {
  private readonly walk = new Walk();
  readonly frame = new Frame(this.walk.columns.views);
  private readonly reflections = new Reflections();
  private readonly daylight = new Daylight();
  private readonly forward = vector();
  private readonly exposure = new Exposure();

  /** With null it shows no props, so that a first frame need not wait for their code. */
  constructor(public place: typeof placeProps | null) {}

  look(scenery: Scenery, state: State, options: ViewOptions): Frame {
    const { frame, walk, reflections, daylight } = this;
    const { camera, spans, stats, views } = frame;
    const { world } = scenery;
    frame.scenery = scenery;
    frame.quality = options.quality;
    this.placeCamera(state, options);

    daylightOf(daylight, state.sun.direction, state.weather.cloud);
    describeSky(frame, state, daylight, options);
    describeOculus(frame, state, reflections);
    reflections.survey(world);
    reflections.stride = camera.reflectionStride;
    reflections.leastGloss = LEAST_GLOSS[options.quality];
    reflections.wetPaving = options.quality === 'full' && state.weather.wet > 0;

    walk.columns.reflections = reflections;
    walk.columns.profile.reach = scenery.shadow.reach;
    walk.columns.profile.nextReach = scenery.nextShadow.reach;
    walk.visits = options.record ? frame.visits : null;
    walk.run(world, camera, this.forward);
    spans.pack(walk.columns.pieces, camera);
    views.pack();
    describeCamera(frame);
    this.exposure.adapt(frame, this.forward, options);

    this.place?.(frame, state, options.blend, daylight);

    stats.nodes = walk.nodes;
    stats.segs = walk.segs;
    stats.spans = spans.count - 1;
    stats.overflows = spans.overflows;
    return frame;
  }

  private placeCamera(state: State, options: ViewOptions): void {
    const { frame, forward } = this;
    const { camera } = frame;
    const limit = MAX_PITCH[options.camera];
    eyeAt(frame.scenery.world, state, options.blend, camera);
    camera.heading += options.turn;
    camera.pitch = clamp(camera.pitch + options.tilt, -limit, limit);
    camera.width = frame.width = options.width;
    camera.height = frame.height = options.height;
    camera.zoom = options.zoom;
    camera.sheared = options.camera === 'shear';
    camera.density = options.quality === 'full' ? 2 : 1;
    camera.focus();
    forward[0] = Math.sin(camera.heading * DEGREE);
    forward[1] = Math.cos(camera.heading * DEGREE);
  }
}
