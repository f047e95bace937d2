// State → Moment: describes the game's state to the engine.

import { Daylight, daylightOf } from '../engine/sky/daylight.ts';
import { eyeAt } from './rules/eye.ts';
import { moversAt } from './rules/mechanisms/state.ts';
import type { State } from './rules/state.ts';
import { STEP_SECONDS } from './rules/tick.ts';
import { sectorAt } from '../engine/world/locate.ts';
import { heightAt } from '../engine/world/shape.ts';
import type { World } from './levels/format.ts';
import { Camera } from '../engine/view/camera.ts';
import type { FrameOptions } from '../engine/view/span-builder.ts';
import {
  createMoment,
  PUDDLE_REACH,
  type Moment,
  type Projection,
  type Puddle,
} from '../engine/view/moment.ts';
import type { gatherProps } from './props/all.ts';
import type { PropContext } from './props/context.ts';
import type { RenderResources } from '../engine/view/render-resources.ts';

export interface ViewOptions extends FrameOptions {
  camera: Projection;
  /** From 0, the step before the state's, to 1. */
  blend: number;
  /** Multiplies the focal length. */
  zoom: number;
  /** Stops added to the automatic exposure. */
  exposure?: number;
  /** Degrees of heading and pitch that the simulation has not been given yet. */
  turn: number;
  tilt: number;
}

/** A ghost, and the ending's camera and sparks. They are no part of the state. */
export interface RaceView {
  aim(moment: Moment, state: State): void;
  addProps(context: PropContext): void;
}

export class Describer {
  race?: RaceView;
  private readonly moment = createMoment();
  private readonly daylight = new Daylight();
  /** Lets the props leave out what is beside and behind the eye. */
  private readonly camera = new Camera();

  /** With null it shows no props, so that a first frame need not wait for their code. */
  constructor(public place: typeof gatherProps | null) {}

  /** The moment is good until the next call. */
  describe(resources: RenderResources, state: State, options: ViewOptions): Moment {
    const { moment, daylight } = this;
    const { camera, weather, billboards } = moment;
    eyeAt(resources.world, state, options.blend, camera);
    camera.heading += options.turn;
    camera.pitch += options.tilt;
    camera.zoom = options.zoom;
    camera.projection = options.camera;
    moment.exposure = options.exposure ?? 0;
    moment.sun.set(state.sun.direction);
    moment.seconds = Math.max(0, state.seconds - (1 - options.blend) * STEP_SECONDS);
    moment.movers = state.mechanisms && moversAt(state.mechanisms, options.blend);
    weather.cloud = state.weather.cloud;
    weather.rain = state.weather.rain;
    weather.wetness = state.weather.wet;
    weather.water = state.weather.water;
    weather.seed = state.seed;
    describePuddle(weather.puddle, resources.world, state.weather.water);
    this.race?.aim(moment, state);

    billboards.count = 0;
    this.camera.aim(camera, options.width, options.height, 'fast');
    daylightOf(daylight, moment.sun, weather.cloud);
    const context = this.place?.(
      billboards,
      resources,
      state,
      options.blend,
      camera.position,
      daylight,
      this.camera,
    );
    if (context) this.race?.addProps(context);
    return moment;
  }
}

/** Water gathers under the oculus, and is deepest at the drains. `water` is from 0 to 1. */
function describePuddle(puddle: Puddle, world: World, water: number): void {
  const { oculus } = world.level;
  puddle.spread = 0;
  if (!oculus) return;
  const [x, y] = oculus.at;
  const { bottom, inRain } = sectorAt(world, x, y).gaps.at(-1)!;
  if (!inRain) return;
  puddle.centre.set([x, y, heightAt(bottom, x, y)]);
  puddle.sources = oculus.drains?.count || 1;
  puddle.ring = oculus.drains?.circle ?? 0;
  puddle.spread = Math.max(0, PUDDLE_REACH * oculus.radius - puddle.ring) * water;
}
