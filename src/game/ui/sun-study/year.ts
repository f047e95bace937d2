// Questions about a point's year of sun: a list of days, each with NIGHT, SHADE or SUN for every sample.

import { SAMPLES_A_DAY, SAMPLES_AN_HOUR, SUN } from '../../../engine/light/insolation.ts';

export type Year = readonly Uint8Array[];

export interface Cell {
  /** 1 January is day 0. */
  readonly day: number;
  readonly sample: number;
}

/** The first and the last sample of each unbroken spell of sun. */
export function spellsOf(samples: Uint8Array): [first: number, last: number][] {
  const spells: [number, number][] = [];
  samples.forEach((found, sample) => {
    if (found !== SUN) return;
    if (samples[sample - 1] === SUN) spells.at(-1)![1] = sample;
    else spells.push([sample, sample]);
  });
  return spells;
}

export const hoursOf = (samples: Uint8Array): number =>
  samples.reduce((count, found) => count + Number(found === SUN), 0) / SAMPLES_AN_HOUR;

/** The middle of the first spell after a cell, or with a `way` of -1 the last before it. The year wraps round. */
export function nextSpell(year: Year, from: Cell, way: 1 | -1): Cell | undefined {
  const order = ({ day, sample }: Cell): number => way * (day * SAMPLES_A_DAY + sample);
  const middles = year
    .flatMap((samples, day) =>
      spellsOf(samples)
        .filter(([first, last]) => day !== from.day || from.sample < first || from.sample > last)
        .map(([first, last]) => ({ day, sample: (first + last) >> 1 })),
    )
    .sort((a, b) => order(a) - order(b));
  return middles.find((cell) => order(cell) > order(from)) ?? middles[0];
}

/** The sunny cell nearest to one, within an ellipse of so many days and samples. Else that cell itself. */
export function snapToSun(year: Year, cell: Cell, days: number, samples: number): Cell {
  let [best, least] = [cell, 1];
  for (let day = Math.ceil(cell.day - days); day <= cell.day + days; day++) {
    for (let sample = Math.ceil(cell.sample - samples); sample <= cell.sample + samples; sample++) {
      const distance = Math.hypot((day - cell.day) / days, (sample - cell.sample) / samples);
      if (distance < least && year[day]?.[sample] === SUN) [best, least] = [{ day, sample }, distance];
    }
  }
  return best;
}
