// How showers come and go, and the water that they leave.

import { clamp } from '../../engine/math/vector.ts';
import { STEP_SECONDS } from './tick.ts';
import { beginSpell, type Weather } from './weather.ts';

/** Seconds. */
const RAIN_FADE = 4;
const CLEARING = 8;
/** Time constants, in seconds. */
const DRAINING = 10;
const SOAKING = 4;
const DRYING = 18;
/** Below this share, water counts as gone. */
const TRACE = 1e-3;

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
