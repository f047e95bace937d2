// Showers, and the water that they leave. One level stands for the puddle and one for all outdoor paving.

import { random, type Stream } from '../math/random.ts';
import { clamp } from '../math/vector.ts';
import { STEP_SECONDS } from './tick.ts';

/** Seconds. A spell lasts this long, give or take a tenth. */
const SHOWER = 45;
const DRY_SPELL = 40;
const RAIN_FADE = 4;
const CLEARING = 8;
/** Time constants, in seconds. */
const DRAINING = 10;
const SOAKING = 4;
const DRYING = 18;
/** Below this share, water counts as gone. */
const TRACE = 1e-3;

/** Every share is from 0 to 1. */
export interface Weather {
  rain: number;
  /** How overcast it is. Cloud gathers before a shower and lingers after it. */
  cloud: number;
  /** The puddle beneath the oculus. */
  water: number;
  /** Outdoor paving. */
  wet: number;
  /** The rain that it is fading to. */
  target: number;
  /** Seconds until a shower starts or stops by itself: Infinity if none will. */
  remaining: number;
  readonly showers: boolean;
  readonly stream: Stream;
}

function beginSpell(weather: Weather, target: number): void {
  const seconds = (target > 0 ? SHOWER : DRY_SPELL) * (0.9 + 0.2 * random(weather.stream));
  weather.target = target;
  weather.remaining = weather.showers ? seconds : Infinity;
}

/** If `held` is given, that much rain has been falling for a long time, and lasts until it is toggled. */
export function createWeather(seed: number, showers: boolean, held?: number): Weather {
  const rain = held ?? 0;
  const stream = { seed, drawn: 0 };
  const weather = {
    rain,
    cloud: rain,
    water: rain,
    wet: rain,
    target: rain,
    remaining: Infinity,
    showers,
    stream,
  };
  if (held === undefined) beginSpell(weather, 0);
  return weather;
}

export function stepWeather(weather: Weather, toggle: boolean): void {
  weather.remaining -= STEP_SECONDS;
  if (toggle || weather.remaining <= 0) beginSpell(weather, weather.target > 0 ? 0 : 1);

  const fade = STEP_SECONDS / RAIN_FADE;
  const rain = (weather.rain = clamp(weather.target, weather.rain - fade, weather.rain + fade));
  const cloud = weather.remaining < RAIN_FADE / 2 ? 1 : weather.target;
  weather.cloud = clamp(cloud, weather.cloud - STEP_SECONDS / CLEARING, weather.cloud + fade);

  weather.water += ((rain - weather.water) * STEP_SECONDS) / DRAINING;
  weather.wet += ((rain - weather.wet) * STEP_SECONDS) / (rain > weather.wet ? SOAKING : DRYING);
  if (rain === 0 && weather.water < TRACE) weather.water = 0;
  if (rain === 0 && weather.wet < TRACE) weather.wet = 0;
}
