// Fills a frame's uniforms from its camera and its moment.

import { vec3 } from 'gl-matrix';
import type { Daylight } from '../sky/daylight.ts';
import { PREVIEW_SIZE } from '../materials/catalog.ts';
import { fract, smoothstep, vector, type Vec3 } from '../math/vector.ts';
import { sectorAt } from '../world/locate.ts';
import { shaftCentre } from '../world/shaft.ts';
import { openSkylights } from '../world/skylights.ts';
import type { Frame } from './frame.ts';
import { BANDS } from './layout.ts';
import { PUDDLE_REACH, type Moment } from './moment.ts';
import { LOWEST_SHAFT, SHADOW_SIZE, SHADOW_SPREAD } from './shadow-map.ts';

/** Metres. The origin moves in such steps, over which the grain and the hollows of wet paving repeat. */
const ORIGIN_STEP = 700;
/** Repeats of the cloud texture a second, east and north. */
const WIND = [0.0022, 0.0009];
/** The cloud texture's density at which cloud starts, when fair and when overcast. */
const FAIR = 0.5;
const OVERCAST = -0.12;
/** Seconds after which ripples repeat: short enough for a 32-bit float. */
const RIPPLE_LOOP = 64;
/** The share of the light that a metre of dust scatters to the eye. */
const DUST = 0.024;
/** The share of that which is shown from within the shaft, where it lies over the whole picture. */
const VEIL = 0.4;
/** See `beamDensity`. */
const BEAM_DUST = 0.09;
/** A puddle's ragged edge reaches this share of its spread further. */
export const RAGGED = 0.18;
/** Metres of damp stone around the water. */
export const DAMP = 0.3;

const landing = vector();

export function fillUniforms(frame: Frame, moment: Moment, daylight: Daylight): void {
  fillCamera(frame);
  fillSky(frame, moment, daylight);
  fillShadows(frame);
  fillShaft(frame, moment);
  fillWater(frame, moment);
  fillGlass(frame);
}

/** Metres from its centre within which a puddle has any effect. */
const radiusOfPuddle = (spread: number, ring = 0): number =>
  spread > 0 ? ring + spread * (1 + RAGGED) + DAMP : 0;

/** For each puddle: its middle in the world, and that radius. */
export function puddlesOf({ skylights, origin }: Frame, { weather: { puddle } }: Moment): number[][] {
  const others = skylights
    .filter((_, texel) => texel % 2)
    .map((texel) => [...origin.map((value, axis) => value + texel[axis]), radiusOfPuddle(texel[3])]);
  return [[...puddle.centre, radiusOfPuddle(puddle.spread, puddle.ring)], ...others];
}

function fillCamera({ uniforms: u, camera, origin, resources }: Frame): void {
  for (let i = 0; i < 3; i++) origin[i] = ORIGIN_STEP * Math.round(camera.position[i] / ORIGIN_STEP);
  u.centre[0] = camera.width / 2;
  u.centre[1] = camera.height / 2;
  u.pixelSize = camera.pixel;
  u.tilt.set(camera.tilt);
  u.fanCount = camera.fans;
  u.fanColumns = camera.columns;
  u.fanFocal = camera.fanFocal;
  u.floorStride = camera.floorStride;
  u.bandWarp = camera.sheared ? 0 : 1;
  const [low, high] = [camera.lowest, camera.highest].map(
    (slope) => slope / (1 + u.bandWarp * Math.abs(slope)),
  );
  u.bandScale = BANDS / (high - low);
  u.bandOffset = -low * u.bandScale;
  u.floorBandOffset = high * u.bandScale;
  vec3.subtract(u.cameraEye, camera.position, origin);
  u.cameraPlan.set([camera.forward[1], -camera.forward[0], camera.forward[0], camera.forward[1]]);
  u.leastLod =
    (1 - resources.detail) * Math.max(0, Math.log2(resources.materials.layers.size / PREVIEW_SIZE));
  u.grainLayer = resources.materials.first.grain;
}

function fillSky({ uniforms: u }: Frame, { sun, seconds, weather }: Moment, daylight: Daylight): void {
  const { cloud } = weather;
  for (let i = 0; i < 3; i++) {
    u.sun[i] = sun[i];
    u.sunlight[i] = daylight.sun[i];
    u.zenith[i] = daylight.zenith[i];
    u.horizon[i] = daylight.horizon[i];
    u.afterglow[i] = daylight.afterglow[i];
    u.cloudColour[i] = daylight.cloudColour[i];
  }
  u.beamDensity = BEAM_DUST;
  u.night = daylight.night * (1 - cloud);
  u.cloudThreshold = FAIR + (OVERCAST - FAIR) * cloud;
  for (let i = 0; i < 2; i++) u.cloudOffset[i] = fract(WIND[i] * (seconds + 40 * weather.seed));
}

function fillShadows({ uniforms: u, resources: { shadow, nextShadow, shadowBlend }, origin }: Frame): void {
  fillShadowMatrix(u.shadowMatrix, shadow.projection, origin);
  fillShadowMatrix(u.nextShadowMatrix, nextShadow.projection, origin);
  u.outerScales[0] = shadow.outerScale;
  u.outerScales[1] = nextShadow.outerScale;
  // Two maps soften each other's edges. One map alone is sampled in two places.
  u.shadowBlend = shadow === nextShadow ? 0.5 : shadowBlend;
  u.shadowSpread = shadow === nextShadow ? SHADOW_SPREAD / SHADOW_SIZE : 0;
}

function fillShadowMatrix(matrix: Float64Array, projection: Float64Array, origin: Vec3): void {
  matrix.set(projection);
  for (let row = 0; row < 12; row += 4)
    matrix[row + 3] += matrix[row] * origin[0] + matrix[row + 1] * origin[1] + matrix[row + 2] * origin[2];
}

function fillShaft({ uniforms: u, world, camera, origin }: Frame, { sun, weather }: Moment): void {
  const { oculus } = world.level;
  u.shaftLean[0] = u.shaftLean[1] = u.dust = 0;
  u.openingRadius = oculus?.radius ?? 0;
  if (!oculus) return;
  const { at, radius } = oculus;
  vec3.subtract(u.openingCentre, at, origin);
  u.openingInRain = Number(sectorAt(world, at[0], at[1]).gaps.at(-1)!.inRain);
  if (!shaftCentre(world, sun, landing)) return;

  u.shaftLean[0] = sun[0] / sun[2];
  u.shaftLean[1] = sun[1] / sun[2];
  u.shaftLength = (at[2] - landing[2]) / sun[2] + 1.2 * radius;
  const eye = camera.position;
  const east = eye[0] - at[0] + u.shaftLean[0] * (at[2] - eye[2]);
  const north = eye[1] - at[1] + u.shaftLean[1] * (at[2] - eye[2]);
  // A step through a portal must change nothing.
  const away = world.hasLinks ? Infinity : Math.sqrt(east * east + north * north) / radius;
  const veil = VEIL + (1 - VEIL) * smoothstep(0.7, 2, away);
  u.dust = DUST * veil * (1 - 0.4 * weather.cloud) * smoothstep(LOWEST_SHAFT, 0.3, sun[2]);
}

function fillGlass({ uniforms: u, resources: { world, materials }, origin }: Frame): void {
  if (!world.glass) return;
  vec3.subtract(u.glassCorner, world.glass.corner, origin);
  u.glassStep.set(world.glass.step);
  u.glassNodes = world.glass.nodes;
  u.cloudLayer = materials.first.clouds;
}

function fillWater(frame: Frame, moment: Moment): void {
  const { uniforms: u, origin } = frame;
  const { rain, wetness, puddle, water = wetness } = moment.weather;
  frame.skylights = (rain + water > 0 ? openSkylights(frame.world) : []).flatMap(
    ({ at, radius, floor, holdsWater }) => {
      const [x, y, z] = at.map((value, axis) => value - origin[axis]);
      return [
        [x, y, z, radius],
        [x, y, floor - origin[2], holdsWater ? PUDDLE_REACH * radius * water : 0],
      ];
    },
  );
  u.skylightCount = frame.skylights.length / 2;
  frame.wet = rain + wetness + puddle.spread + u.skylightCount > 0;
  u.rain = rain;
  u.wetness = wetness;
  u.rippleTime = moment.seconds % RIPPLE_LOOP;
  vec3.subtract(u.puddleCentre, puddle.centre, origin);
  u.puddleSources = puddle.sources;
  u.puddleRing = puddle.ring;
  u.puddleSpread = puddle.spread;
  u.puddleReach = Math.max(2 * u.openingRadius, radiusOfPuddle(puddle.spread, puddle.ring));
}
