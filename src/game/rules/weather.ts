// The weather at one moment. One level of water stands for the puddle and one for all outdoor paving.

import { random, type Stream } from '../../engine/math/random.ts';

/** Seconds. A spell lasts this long, give or take a tenth. */
const SHOWER = 45;
const DRY_SPELL = 40;

/** Every share is from 0 to 1. */
export interface Weather {
  rain: number;
  /** How overcast it is. Cloud gathers before a shower and lingers after it. */
  cloud: number;
  /** The puddles beneath the oculus and the skylights. */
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

export function beginSpell(weather: Weather, target: number): void {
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
