// Damages level files, by seed: some in their text, and more in their values, since those get further in.

import { readdirSync, readFileSync } from 'node:fs';
import { hash } from '../../../src/engine/math/random.ts';

const EXTRAS = {
  ground: { z: 7 },
  goal: { place: [1, 1, 0], radius: 1 },
  oculus: { at: [0, 0, 7], radius: 1, drains: { count: 4, circle: 1, radius: 0.1 } },
  flocks: [{ circle: [0, 0, 2], z: 0, pigeons: 2 }],
  swifts: 1,
  orbs: [{ at: [1, 2, 1], radius: 0.4 }],
};
// prettier-ignore
const MORE_PARTS = [
  { fill: 'air', outline: { circle: [0, 0, 1] }, bottom: 2, top: 'sky' },
  { fill: 'solid', outline: { path: [[1, 1], [3, 1], [2, 2], [3, 3]] }, bottom: 0, top: { cone: [2, 2, 2], radius: 2, rise: 1 } },
  { fill: 'solid', outline: { rect: [-3, -1, 0, 1] }, bottom: -1, top: { slope: [[0, -1, 0], [0, 1, 1]] }, floor: 'water', fade: 9 },
];

const SEEDS = readdirSync('examples')
  .filter((name) => name.endsWith('.json'))
  .flatMap((file) => {
    const level = JSON.parse(readFileSync(`examples/${file}`, 'utf8'));
    return [level, { ...level, ...EXTRAS, parts: [...level.parts, ...MORE_PARTS] }];
  });
const NUMBERS = [0, 0, 1, -1, 0.001, 1e-9, 1e-300, 3, 90, 180, 360, 256, 9999, -10_000, 1e21];
const VALUES = [null, true, '', 'sky', 'air', 'solid', [], {}, [[]], { parts: [] }];

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

export function mutant(seed) {
  let drawn = 0;
  const roll = () => hash(seed, drawn++);
  const pick = (list) => list[Math.floor(roll() * list.length)];
  const level = structuredClone(pick(SEEDS));
  for (let changes = 1 + 5 * roll(); changes >= 1; changes--) {
    const places = placesIn(level);
    const numbers = places.filter(([holder, key]) => typeof holder[key] === 'number');
    const kind = roll();
    const [holder, key] = pick(kind < 0.85 ? numbers : places);
    const copyOf = ([other, name]) => structuredClone(other[name]);
    if (kind < 0.35) holder[key] = pick(NUMBERS);
    else if (kind < 0.6) holder[key] = copyOf(pick(numbers));
    else if (kind < 0.85) holder[key] += (roll() - 0.5) * pick([1e-6, 1, 10]);
    else if (kind < 0.9) holder[key] = structuredClone(pick(VALUES));
    else if (kind < 0.95) holder[key] = copyOf(pick(places));
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  }
  const text = JSON.stringify(level, null, 1);
  if (roll() < 0.9) return text;
  const at = Math.floor(roll() * text.length);
  return (
    text.slice(0, at) +
    pick(['', '"', '\\', '/*', ']', '{', ',', '-', 'e9', '\uD800']) +
    text.slice(at + pick([0, 1, 9, 1e9]))
  );
}
