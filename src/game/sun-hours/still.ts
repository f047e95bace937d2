// The stage `sunhours` of a still. It is the same whichever back end is named, since neither draws it.

import { daytimeSuns } from '../../engine/light/insolation.ts';
import { sunHoursOf, type SunHours } from '../../engine/render/sun-hours/measure.ts';
import { Camera } from '../../engine/view/camera.ts';
import { createMoment } from '../../engine/view/moment.ts';
import { withMovers } from '../../engine/world/movers.ts';
import type { World } from '../../engine/world/world.ts';
import { eyeAt } from '../rules/eye.ts';
import type { State } from '../rules/state.ts';
import { stillOptions, type Shot } from '../stills/studio.ts';

export function cameraOfStill(world: World, state: State, shot: Shot): Camera {
  const { width, height, zoom } = stillOptions(state, shot);
  const viewpoint = { ...createMoment().camera, zoom, projection: state.camera };
  eyeAt(world, state, 1, viewpoint);
  const camera = new Camera();
  camera.aim(viewpoint, width, height, 'fast');
  return camera;
}

export const measureStill = (world: World, state: State, shot: Shot): SunHours =>
  sunHoursOf(
    withMovers(world, state.mechanisms?.movers),
    cameraOfStill(world, state, shot),
    daytimeSuns(state.site, state.date),
  );
