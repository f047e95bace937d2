// A ghost is the player's own figure, in a pale light of its own. It fades as it comes near, so as not to fill the view.

import { vec3 } from 'gl-matrix';
import { clamp, vector } from '../../engine/math/vector.ts';
import type { Ghost, Stance } from '../rules/ghost.ts';
import { STEP_SECONDS } from '../rules/tick.ts';
import { LocalLight, type PropContext } from './context.ts';
import { addRobedFigure } from './figure.ts';
import { SPRITE } from './sprite-names.ts';

const PALE = vector(0.25, 0.7, 1.3);
const OPACITY = 0.6;
/** Metres from the eye, in plan, between which it fades in. */
const FADE = { from: 0.7, to: 2.2 };
/** Once its run is over it rises, at a metre a second, and is gone in this many seconds. */
const PARTING = 1.5;

const light = new LocalLight();
const stance: Stance = { feet: vector(), heading: 0, walked: 0, pace: 0 };
const chest = vector();

export function addGhost(context: PropContext, ghost: Ghost): void {
  const { eye, seconds } = context;
  const { steps } = ghost.replay.result;
  const over = Math.max(0, seconds - steps * STEP_SECONDS);
  const now = Math.max(0, context.state.steps - 1 + context.blend);
  if (over >= PARTING || !ghost.stanceAt(Math.min(steps, now), stance)) return;
  const { feet } = stance;
  feet[2] += over;
  const apart = Math.hypot(feet[0] - eye[0], feet[1] - eye[1]);
  const opacity = OPACITY * clamp((apart - FADE.from) / (FADE.to - FADE.from), 0, 1 - over / PARTING);
  vec3.set(chest, feet[0], feet[1], feet[2] + 1.1);
  const { brilliance } = context.lightAt(light, chest);
  const halo = context.addBall(SPRITE.glow, chest, 1, PALE, 0.8 * brilliance);
  halo.a[0] = halo.b[1] = 0.6;
  halo.opacity = 0.7 * opacity;
  vec3.scale(light.ambient, PALE, brilliance);
  light.sun.fill(0);
  addRobedFigure(context, stance, light, opacity);
}
