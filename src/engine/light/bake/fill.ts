// Gives light to the texels that have none of their own, because filtering reads them too. Where there is a
// choice it takes the darker side: a little shade at the foot of a wall looks right, and a leak does not.

import { vector } from '../../math/vector.ts';
import { heightAt } from '../../world/shape.ts';
import { segsOf, type World } from '../../world/world.ts';
import { OPENNESS } from '../atlas.ts';
import { texelAt } from '../charts.ts';
import { CHANNELS, SAMPLE_SIZE } from './gather.ts';
import { AROUND, type Sheet } from './sheet.ts';

/** Neighbours that differ by more than this factor are taken to be in different rooms. */
const OTHER_ROOM = 3;
/** Rings of texels around the exposed ones that are averaged. The rest are copies, which compress better. */
const AVERAGED_RINGS = 2;

function brightness({ samples }: Sheet, texel: number): number {
  let sum = 0;
  for (let c = 0; c < OPENNESS; c++) sum += samples[texel * SAMPLE_SIZE + c];
  return sum;
}

const lightOf = ({ samples }: Sheet, texel: number): Float32Array =>
  samples.subarray(texel * SAMPLE_SIZE, texel * SAMPLE_SIZE + CHANNELS);

/** A wall thinner than a texel has exposed texels on both sides, and the brighter would show through. */
function sealThinWalls(sheet: Sheet): void {
  const seals = sheet.parted
    .map((pair) => pair.toSorted((a, b) => brightness(sheet, a) - brightness(sheet, b)))
    .filter(([dark, bright]) => brightness(sheet, bright) > OTHER_ROOM * brightness(sheet, dark))
    .map(([dark, bright]) => ({ bright, light: lightOf(sheet, dark).slice() }));
  for (const { bright, light } of seals) lightOf(sheet, bright).set(light);
}

function averageInto(sheet: Sheet, texel: number, known: number[]): void {
  const { samples } = sheet;
  const darkest = Math.min(...known.map((other) => brightness(sheet, other)));
  const alike = known.filter((other) => brightness(sheet, other) <= OTHER_ROOM * darkest);
  for (const other of alike) {
    for (let c = 0; c < CHANNELS; c++)
      samples[texel * SAMPLE_SIZE + c] += samples[other * SAMPLE_SIZE + c] / alike.length;
  }
}

/** Spreads outwards from the exposed texels. Returns one of those, or -1 if there are none. */
function fillSheet(sheet: Sheet): number {
  sealThinWalls(sheet);
  const rings = new Int32Array(sheet.length).fill(-1);
  const queue: number[] = [];
  for (let texel = 0; texel < sheet.length; texel++) {
    if (!sheet.isExposed(texel)) continue;
    rings[texel] = 0;
    queue.push(texel);
  }
  for (let head = 0; head < queue.length && queue.length < sheet.length; head++) {
    const from = queue[head];
    for (const [across, up] of AROUND) {
      const texel = sheet.beside(from, across, up);
      if (texel < 0 || rings[texel] >= 0) continue;
      rings[texel] = rings[from] + 1;
      queue.push(texel);
      if (rings[texel] > AVERAGED_RINGS) lightOf(sheet, texel).set(lightOf(sheet, from));
      else {
        const around = AROUND.map(([x, y]) => sheet.beside(texel, x, y));
        averageInto(
          sheet,
          texel,
          around.filter((other) => rings[other] === rings[from]),
        );
      }
    }
  }
  return queue.at(0) ?? -1;
}

function fillWith(sheet: Sheet, light: Float32Array): void {
  for (let texel = 0; texel < sheet.length; texel++) lightOf(sheet, texel).set(light);
}

/** Gives each unlit sheet the light of a face that it shares a gap with, from where the two come together. */
function borrowFromGaps(world: World, sheets: readonly Sheet[], unlit: Set<Sheet>): void {
  for (const { x0, y0, changes } of segsOf(world)) {
    for (const { gap, bands } of changes) {
      const faces = [gap.floor, gap.ceiling, ...bands.map(({ wall }) => wall)];
      const around = faces.flatMap((face) => (face?.id && !face.link ? [sheets[face.id]] : []));
      const source = around.find((sheet) => !unlit.has(sheet));
      if (!source) continue;
      const foot = vector(x0, y0, heightAt(gap.bottom, x0, y0));
      const texel = texelAt({ ...source.chart, first: 0, stride: source.chart.columns }, foot);
      for (const sheet of around) if (unlit.delete(sheet)) fillWith(sheet, lightOf(source, texel));
    }
  }
}

export function fillSheets(world: World, sheets: readonly Sheet[]): void {
  const lit = new Map<number, Float32Array>();
  const slivers = sheets.filter((sheet) => {
    const texel = fillSheet(sheet);
    if (texel >= 0) lit.set(sheet.chart.surface.prism.index, lightOf(sheet, texel));
    return texel < 0;
  });
  // A face too narrow for any sample to find takes the light of another face of its volume, if there is one.
  const unlit = new Set<Sheet>();
  for (const sheet of slivers) {
    const light = lit.get(sheet.chart.surface.prism.index);
    if (light) fillWith(sheet, light);
    else unlit.add(sheet);
  }
  borrowFromGaps(world, sheets, unlit);
}
