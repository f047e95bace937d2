// Gathers everything that is drawn as a billboard, for one frame.

import { vec3 } from 'gl-matrix';
import type { Daylight } from '../../engine/sky/daylight.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { State } from '../rules/state.ts';
import { STEP_SECONDS } from '../rules/tick.ts';
import type { Camera } from '../../engine/view/camera.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { addBirds } from './birds.ts';
import { addFigure } from './figure.ts';
import { addMarker } from './marker.ts';
import { addDrains, addMotes } from './oculus.ts';
import { addOrbs } from './orbs.ts';
import type { Billboards } from '../../engine/view/billboards.ts';
import { addRain } from './rain.ts';
import { addSigils } from './sigils.ts';
import { Stage } from './stage.ts';

const stage = new Stage();

/**
 * Adds to `props`. `blend` is as for `eyeAt`. Given the camera,
 * it leaves out much that is beside or behind the eye.
 */
export function gatherProps(
  props: Billboards,
  resources: RenderResources,
  state: State,
  blend: number,
  eye: Vec3,
  daylight: Daylight,
  camera?: Camera,
): void {
  stage.props = props;
  stage.resources = resources;
  stage.world = resources.world;
  stage.state = state;
  stage.daylight = daylight;
  stage.blend = blend;
  stage.seconds = Math.max(0, state.seconds - (1 - blend) * STEP_SECONDS);
  vec3.copy(stage.eye, eye);
  stage.aim(camera);

  addSigils(stage);
  addOrbs(stage);
  addMarker(stage);
  if (resources.world.hasLinks) addFigure(stage);
  addDrains(stage);
  addBirds(stage);
  addRain(stage);
  addMotes(stage);
}
