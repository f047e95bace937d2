// Tileable noise, worked out once into tables that every material shares: a look-up costs far less than the octaves.

import { hash } from '../math/random.ts';
import { fract, mix, smoothstep } from '../math/vector.ts';

const SIDE = 512;

/** Reads a table smoothly. It repeats at whole numbers. */
function sample(table: Float32Array, u: number, v: number): number {
  const x = u * SIDE;
  const y = v * SIDE;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = column & (SIDE - 1);
  const right = (column + 1) & (SIDE - 1);
  const below = (row & (SIDE - 1)) * SIDE;
  const above = ((row + 1) & (SIDE - 1)) * SIDE;
  const low = table[below + left] + (table[below + right] - table[below + left]) * (x - column);
  const high = table[above + left] + (table[above + right] - table[above + left]) * (x - column);
  return low + (high - low) * (y - row);
}

/** Adds one octave of value noise, with `cells` to a side. Each is shifted, so that their lattices do not line up. */
function addOctave(table: Float32Array, cells: number, weight: number): void {
  const corners = Float32Array.from(
    { length: cells * cells },
    (_, corner) => (hash(corner, cells) - 0.5) * weight,
  );
  const places = Float32Array.from({ length: SIDE }, (_, texel) => fract(texel / SIDE + hash(cells)) * cells);
  const eased = places.map((place) => smoothstep(0, 1, fract(place)));
  const line = new Float32Array(cells + 1);
  for (let y = 0; y < SIDE; y++) {
    const row = Math.floor(places[y]);
    for (let cell = 0; cell <= cells; cell++) {
      const column = cell % cells;
      line[cell] = mix(
        corners[row * cells + column],
        corners[((row + 1) % cells) * cells + column],
        eased[y],
      );
    }
    for (let x = 0; x < SIDE; x++) {
      const cell = Math.floor(places[x]);
      table[y * SIDE + x] += mix(line[cell], line[cell + 1], eased[x]);
    }
  }
}

const MOTTLE = new Float32Array(SIDE * SIDE);
for (const cells of [4, 7, 13, 27, 53, 101, 199]) addOctave(MOTTLE, cells, 3.1 * cells ** -0.72);

/** Cloudy noise about 0, mostly within ±0.5, with four blotches to a repeat and detail down to a two-hundredth. */
export const mottle = (u: number, v: number): number => sample(MOTTLE, u, v);

const RAGGED = new Float32Array(SIDE * SIDE);
for (const cells of [29, 59, 113, 227]) addOctave(RAGGED, cells, 3.4 * cells ** -0.42);

/** The same with no broad blotches, for small marks that must not be seen to repeat: about thirty to a repeat. */
export const ragged = (u: number, v: number): number => sample(RAGGED, u, v);

/** Parallel seams, bent by noise, that swell and die away as they do in marble. */
function seams(u: number, v: number, phase: number, thickness: number): number {
  const distance = Math.abs(fract(phase) - 0.5) / thickness;
  return smoothstep(-0.3, 0.45, mottle(u, v)) / (1 + distance * distance);
}

const VEINS = new Float32Array(SIDE * SIDE).map((_, texel) => {
  const u = (texel % SIDE) / SIDE;
  const v = Math.floor(texel / SIDE) / SIDE;
  const bend = mottle(u, v);
  const broad = seams(u + 0.3, v + 0.6, 2 * u + 3 * v + bend * 0.75, 0.045);
  const fine = seams(v + 0.7, u + 0.2, 7 * u + 4 * v + mottle(v + 0.4, u) * 1.5 + bend, 0.04);
  const crossing = seams(u + 0.8, v + 0.1, 3 * u - 2 * v + mottle(u + 0.5, v + 0.2) * 1.1, 0.016);
  return Math.min(1, broad + fine * 0.6 + crossing * 0.5);
});

/** Marble's veins: mostly near 0, and up to 1 on a vein. */
export const veins = (u: number, v: number): number => sample(VEINS, u, v);

/** One random value about 0 for each of `count` × `count` grains in a repeat. */
export const speckle = (u: number, v: number, count: number): number =>
  hash(Math.floor(fract(u) * count), Math.floor(fract(v) * count), count) - 0.5;
