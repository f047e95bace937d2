// Fills a frame's uniform block: see layout.ts for what each number means.

import type { Daylight } from '../light/sky.ts';
import { PREVIEW_SIZE } from '../materials/catalog.ts';
import { fract, smoothstep, vector } from '../math/vector.ts';
import { beamCentre } from '../sim/beam.ts';
import type { State } from '../sim/state.ts';
import { STEP_SECONDS } from '../sim/tick.ts';
import { sectorAt } from '../world/locate.ts';
import { heightAt } from '../world/shape.ts';
import type { Frame } from './frame.ts';
import type { Reflections } from './reflections.ts';
import { LOWEST_BEAM } from './shadow-map.ts';

/** Repeats of the cloud texture a second, east and north. */
const WIND = [0.0022, 0.0009];
/** The cloud texture's density at which cloud starts, when fair and when overcast. */
const FAIR = 0.5;
const OVERCAST = -0.12;
/** Seconds after which ripples repeat: short enough for a 32-bit float. */
const RIPPLE_LOOP = 64;
/** The share of the light that a metre of dust scatters to the eye. */
const DUST = 0.024;
/** The share of that which is shown from within the beam, where it lies over the whole picture. */
const VEIL = 0.4;
/** A full puddle reaches this many radii of the oculus from its middle, and its ragged edge this share of its spread further. */
const PUDDLE_REACH = 1.39;
export const RAGGED = 0.18;
/** Metres of damp stone around the water. */
export const DAMP = 0.3;

const landing = vector();

function copy(out: Float32Array, from: ArrayLike<number>, count: number, start = 0): void {
  for (let i = 0; i < count; i++) out[i] = from[start + i];
}

export function describeCamera({ uniforms: u, camera, views, spans, scenery }: Frame): void {
  const { eye, right, forward } = views.list[0];
  u.screen[0] = camera.width / 2;
  u.screen[1] = camera.height / 2;
  u.screen[2] = 1 / camera.focal;
  u.screen[3] = (1 - scenery.detail) * Math.max(0, Math.log2(scenery.materials.layers.size / PREVIEW_SIZE));
  for (let i = 0; i < 4; i++) u.pitch[i] = camera.tilt[i];
  u.fan[0] = camera.fanFocal;
  u.fan[1] = camera.columns;
  u.fan[2] = camera.fans * camera.columns;
  u.fan[3] = camera.reflectionStride;
  u.bands.set(spans.banding);
  for (let i = 0; i < 3; i++) u.eye[i] = eye[i];
  for (let i = 0; i < 2; i++) {
    u.axes[i] = right[i];
    u.axes[2 + i] = forward[i];
  }
}

export function describeSky(
  { uniforms: u, scenery }: Frame,
  state: State,
  daylight: Daylight,
  { blend }: { blend: number },
): void {
  const seconds = Math.max(0, state.seconds - (1 - blend) * STEP_SECONDS);
  const { cloud } = state.weather;
  for (let i = 0; i < 3; i++) {
    u.sun[i] = state.sun.direction[i];
    u.sunlight[i] = daylight.sun[i];
    u.zenith[i] = daylight.zenith[i];
    u.horizon[i] = daylight.horizon[i];
    u.cloud[i] = 0.62 * (1 - cloud) * daylight.sun[i] + (0.55 + 0.5 * cloud) * daylight.horizon[i];
  }
  u.sunlight[3] = scenery.shadowBlend;
  u.zenith[3] = FAIR + (OVERCAST - FAIR) * cloud;
  u.horizon[3] = scenery.materials.first.grain;
  u.cloud[3] = seconds % RIPPLE_LOOP;
  // Each seed has its own sky.
  for (let i = 0; i < 2; i++) u.weather[i] = fract(WIND[i] * (seconds + 40 * state.seed));

  const now = scenery.shadow.projection;
  const next = scenery.nextShadow.projection;
  copy(u.shadowX, now, 4);
  copy(u.shadowY, now, 4, 4);
  copy(u.shadowZ, now, 4, 8);
  copy(u.nextShadowX, next, 4);
  copy(u.nextShadowY, next, 4, 4);
  copy(u.nextShadowZ, next, 4, 8);
}

/** The beam, the column of rain and the puddle, which `reflections` must know too. */
export function describeOculus(frame: Frame, state: State, reflections: Reflections): void {
  const { uniforms: u, scenery } = frame;
  const { oculus } = scenery.world.level;
  const { rain, water, wet, cloud } = state.weather;
  const sun = state.sun.direction;
  frame.wet = rain > 0 || water > 0 || wet > 0;
  u.weather[3] = wet;
  u.drains[3] = rain;
  u.drains[0] = 1;
  u.beam[0] = u.beam[1] = u.beam[3] = u.weather[2] = u.oculus[3] = reflections.puddleRadius = 0;
  if (!oculus) return;

  const { at, radius, drains } = oculus;
  copy(u.oculus, at, 3);
  u.oculus[3] = radius;
  if (beamCentre(scenery.world, state, landing)) {
    u.beam[0] = sun[0] / sun[2];
    u.beam[1] = sun[1] / sun[2];
    u.beam[2] = (at[2] - landing[2]) / sun[2] + 1.2 * radius;
    const eye = frame.camera.position;
    const east = eye[0] - at[0] + u.beam[0] * (at[2] - eye[2]);
    const north = eye[1] - at[1] + u.beam[1] * (at[2] - eye[2]);
    // A step through a portal must change nothing.
    const away = scenery.world.hasLinks ? Infinity : Math.sqrt(east * east + north * north) / radius;
    const veil = VEIL + (1 - VEIL) * smoothstep(0.7, 2, away);
    u.beam[3] = DUST * veil * (1 - 0.4 * cloud) * smoothstep(LOWEST_BEAM, 0.3, sun[2]);
  }
  if (!frame.wet) return;

  const floor = heightAt(sectorAt(scenery.world, at[0], at[1]).gaps.at(-1)!.bottom, at[0], at[1]);
  const circle = drains?.circle ?? 0;
  const spread = (PUDDLE_REACH * radius - circle) * water;
  u.drains[0] = drains?.count || 1;
  u.drains[1] = circle;
  u.drains[2] = reflections.puddle[2] = floor;
  u.weather[2] = spread;
  reflections.puddle[0] = at[0];
  reflections.puddle[1] = at[1];
  reflections.puddleRadius = spread > 0 ? circle + spread * (1 + RAGGED) + DAMP : 0;
}
