// Gathers everything that is drawn as a billboard, for one frame.

import type { Daylight } from '../../engine/sky/daylight.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { State } from '../rules/state.ts';
import type { Camera } from '../../engine/view/camera.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { addBirds } from './birds.ts';
import { addFigure } from './figure.ts';
import { addGnomons } from './gnomons.ts';
import { addHeliostatGlows } from './heliostats.ts';
import { addJets } from './jets.ts';
import { addLamps } from './lamps.ts';
import { addMarker } from './marker.ts';
import { addDrains, addMotes } from './oculus.ts';
import { addOrbs } from './orbs.ts';
import type { Billboards } from '../../engine/view/billboards.ts';
import { addRain } from './rain.ts';
import { addReceivers } from './receivers.ts';
import { addUsePrompt } from './use-prompt.ts';
import { addSigils } from './sigils.ts';
import { PropContext } from './context.ts';

/** Adds to `props`. `blend` is as for `eyeAt`. Given the camera, it culls what is beside or behind the eye. */
export function gatherProps(
  props: Billboards,
  resources: RenderResources,
  state: State,
  blend: number,
  eye: Vec3,
  daylight: Daylight,
  camera?: Camera,
): PropContext {
  const context = new PropContext(props, resources, state, blend, eye, daylight, camera);
  addSigils(context);
  addOrbs(context);
  addMarker(context);
  const { mechanisms } = state;
  if (mechanisms) addReceivers(context, mechanisms);
  if (mechanisms) addHeliostatGlows(context, mechanisms.movers);
  if (mechanisms?.reach && !state.won) addUsePrompt(context, mechanisms.reach);
  addGnomons(context);
  if (resources.world.hasLinks) addFigure(context);
  addDrains(context);
  addLamps(context);
  addJets(context);
  addBirds(context);
  addRain(context);
  addMotes(context);
  return context;
}
