// Automatic exposure. It meters the light that falls on what is around the camera, and mostly ahead of it, along a
// few rays. So it follows the room that the camera is in, whatever lies beyond the walls.

import { vec3 } from 'gl-matrix';
import { lightOn } from '../light/lightmap.ts';
import { openShade } from '../light/local-exposure.ts';
import { luminanceOf } from '../math/colour.ts';
import { clamp, vector } from '../math/vector.ts';
import type { Daylight } from '../sky/daylight.ts';
import { normalAt } from '../world/surface.ts';
import { Hit, trace } from '../world/trace.ts';
import type { Frame } from './frame.ts';
import { sunOnFace } from './shadow-map.ts';

/** Exposure is KEY / light^ADAPTATION. Adapting short of 1 keeps a dim place dimmer than a bright one. */
const KEY = 0.97;
const ADAPTATION = 0.74;
const MOST_EXPOSURE = 30;
/** Of the faces round the camera. */
const MEAN_ALBEDO = 0.45;
/** The time constant of adaptation, in seconds. */
const ADAPTING = 0.7;

/** Past this exposure the sun and the sky are held back, so that a patch of sun keeps its texture: by a stop at most. */
const HIGHLIGHT_EXPOSURE = 3;
const HIGHLIGHT_HOLD = 0.7;
const LEAST_HIGHLIGHT = 0.5;
/** The sky where it is seen directly is held back further, so that it stays blue in the oculus. */
const SKY_EXPOSURE = 2.4;
const SKY_HOLD = 0.87;

/** Exposed, a beam's dust is at most this share of its light, so that several in a dim room do not merge into fog. */
const MOST_DUST = 0.9;

/** Direct sun counts for no more than this many times a face's other light, or standing in a beam would dim the room. */
const MOST_SUN = 2;
/** Added to each reading, so that a black corner cannot outweigh the rest. */
const DARKEST = 0.004;
/** A frame of play renews only a few of the readings. */
const RAYS = 64;
const RAYS_A_FRAME = 4;
/** How far the rays lean towards the camera's direction. At 1, none would go backwards. */
const LEAN = 0.85;

/** Spread evenly over the sphere: right, forward and up. */
const DIRECTIONS = Array.from({ length: RAYS }, (_, i) => {
  const up = 1 - (2 * i + 1) / RAYS;
  const [level, angle] = [Math.sqrt(1 - up * up), i * Math.PI * (3 - Math.sqrt(5))];
  return vector(level * Math.cos(angle), level * Math.sin(angle), up);
});

const hit = new Hit();
const [direction, normal, light] = [vector(), vector(), vector()];

export class Exposure {
  private value = NaN;
  /** The logarithm of each ray's light, and the next to be renewed. */
  private readonly readings = new Float64Array(RAYS);
  private next = 0;

  /** Sets the frame's exposure, with so many `stops` added, `seconds` after the last. */
  adapt(frame: Frame, daylight: Daylight, stops: number, seconds: number): void {
    const isSettled = Number.isNaN(this.value) || seconds > ADAPTING;
    const sky = luminanceOf(openShade(daylight));
    for (let count = isSettled ? RAYS : RAYS_A_FRAME; count > 0; count--) {
      this.readings[this.next] = Math.log(DARKEST + (meter(frame, daylight, this.next) ?? sky));
      this.next = (this.next + 1) % RAYS;
    }
    const mean = this.readings.reduce((sum, reading) => sum + reading) / RAYS;
    const wanted = Math.min(MOST_EXPOSURE, KEY * Math.exp(-ADAPTATION * mean));
    const lag = Math.exp(-seconds / ADAPTING);
    this.value = Number.isNaN(this.value) ? wanted : wanted * (this.value / wanted) ** lag;
    frame.uniforms.exposure = this.value * 2 ** stops;
    frame.uniforms.surroundings = MEAN_ALBEDO * (KEY / this.value) ** (1 / ADAPTATION);
  }

  /** Dims the sun, the sky and the beams' dust in a frame that is exposed for a dim place. */
  holdHighlights({ uniforms: u }: Frame): void {
    const gain = clamp((HIGHLIGHT_EXPOSURE / this.value) ** HIGHLIGHT_HOLD, LEAST_HIGHLIGHT, 1);
    for (const colour of [u.sunlight, u.zenith, u.horizon, u.cloudColour, u.afterglow])
      vec3.scale(colour, colour, gain);
    u.night *= gain;
    u.beamDensity = Math.min(u.beamDensity, MOST_DUST / this.value);
    u.skyGain = Math.min(1, (SKY_EXPOSURE / this.value) ** SKY_HOLD / gain);
  }
}

/** The luminance of white on the face that a ray meets, or null for the sky. */
function meter(
  { resources, world, camera, uniforms }: Frame,
  daylight: Daylight,
  ray: number,
): number | null {
  const { forward, position } = camera;
  const [right, ahead, up] = DIRECTIONS[ray];
  const along = ahead + LEAN;
  vec3.set(direction, forward[0] * along + forward[1] * right, forward[1] * along - forward[0] * right, up);
  vec3.normalize(direction, direction);
  if (!trace(world, position, direction, Infinity, hit) || hit.surface.id === 0) return null;
  const { surface, point } = hit;
  const ambient = luminanceOf(lightOn(light, resources.lighting, surface, point));
  const facing = vec3.dot(normalAt(normal, surface, point), uniforms.sun);
  if (facing <= 0 || !resources.shadow.reach[surface.id]) return ambient;
  const direct = facing * sunOnFace(resources.shadow, point, normal) * luminanceOf(daylight.sun);
  return ambient + Math.min(direct, MOST_SUN * ambient);
}
