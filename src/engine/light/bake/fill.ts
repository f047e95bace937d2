// Dilation: fills the texels that have no sample of their own, because filtering reads them too. Where there is a
// choice it takes the darker side: a little shade at the foot of a wall looks right, and a leak does not.

import { vector } from '../../math/vector.ts';
import { heightAt } from '../../world/shape.ts';
import { segsOf, type World } from '../../world/world.ts';
import { OPENNESS } from '../atlas.ts';
import { texelAt } from '../charts.ts';
import { CHANNELS, SAMPLE_SIZE } from './gather.ts';
import { AROUND, type ChartBuffer } from './chart-buffer.ts';

/** Neighbours that differ by more than this factor are taken to be in different rooms. */
const OTHER_ROOM = 3;
/** Rings of texels around the exposed ones that are averaged. The rest are copies, which compress better. */
const AVERAGED_RINGS = 2;

function brightness({ samples }: ChartBuffer, texel: number): number {
  let sum = 0;
  for (let c = 0; c < OPENNESS; c++) sum += samples[texel * SAMPLE_SIZE + c];
  return sum;
}

const lightOf = ({ samples }: ChartBuffer, texel: number): Float32Array =>
  samples.subarray(texel * SAMPLE_SIZE, texel * SAMPLE_SIZE + CHANNELS);

/** A wall thinner than a texel has exposed texels on both sides, and the brighter would show through. */
function sealThinWalls(buffer: ChartBuffer): void {
  const seals = buffer.separated
    .map((pair) => pair.toSorted((a, b) => brightness(buffer, a) - brightness(buffer, b)))
    .filter(([dark, bright]) => brightness(buffer, bright) > OTHER_ROOM * brightness(buffer, dark))
    .map(([dark, bright]) => ({ bright, light: lightOf(buffer, dark).slice() }));
  for (const { bright, light } of seals) lightOf(buffer, bright).set(light);
}

function averageInto(buffer: ChartBuffer, texel: number, known: number[]): void {
  const { samples } = buffer;
  const darkest = Math.min(...known.map((other) => brightness(buffer, other)));
  const alike = known.filter((other) => brightness(buffer, other) <= OTHER_ROOM * darkest);
  for (const other of alike) {
    for (let c = 0; c < CHANNELS; c++)
      samples[texel * SAMPLE_SIZE + c] += samples[other * SAMPLE_SIZE + c] / alike.length;
  }
}

/** Spreads outwards from the exposed texels. Returns one of those, or -1 if there are none. */
function dilate(buffer: ChartBuffer): number {
  sealThinWalls(buffer);
  const rings = new Int32Array(buffer.length).fill(-1);
  const queue: number[] = [];
  for (let texel = 0; texel < buffer.length; texel++) {
    if (!buffer.isExposed(texel)) continue;
    rings[texel] = 0;
    queue.push(texel);
  }
  for (let head = 0; head < queue.length && queue.length < buffer.length; head++) {
    const from = queue[head];
    for (const [across, up] of AROUND) {
      const texel = buffer.beside(from, across, up);
      if (texel < 0 || rings[texel] >= 0) continue;
      rings[texel] = rings[from] + 1;
      queue.push(texel);
      if (rings[texel] > AVERAGED_RINGS) lightOf(buffer, texel).set(lightOf(buffer, from));
      else {
        const around = AROUND.map(([x, y]) => buffer.beside(texel, x, y));
        averageInto(
          buffer,
          texel,
          around.filter((other) => rings[other] === rings[from]),
        );
      }
    }
  }
  return queue.at(0) ?? -1;
}

function fillWith(buffer: ChartBuffer, light: Float32Array): void {
  for (let texel = 0; texel < buffer.length; texel++) lightOf(buffer, texel).set(light);
}

/** Gives each unlit chart the light of a face that it shares a gap with, from where the two come together. */
function borrowFromGaps(world: World, buffers: readonly ChartBuffer[], unlit: Set<ChartBuffer>): void {
  for (const { x0, y0, changes } of segsOf(world)) {
    for (const { gap, bands } of changes) {
      const faces = [gap.floor, gap.ceiling, ...bands.map(({ wall }) => wall)];
      const around = faces.flatMap((face) => (face?.id && !face.link ? [buffers[face.id]] : []));
      const source = around.find((buffer) => !unlit.has(buffer));
      if (!source) continue;
      const foot = vector(x0, y0, heightAt(gap.bottom, x0, y0));
      const texel = texelAt({ ...source.chart, first: 0, stride: source.chart.columns }, foot);
      for (const buffer of around) if (unlit.delete(buffer)) fillWith(buffer, lightOf(source, texel));
    }
  }
}

export function dilateCharts(world: World, buffers: readonly ChartBuffer[]): void {
  const lit = new Map<number, Float32Array>();
  const slivers = buffers.filter((buffer) => {
    const texel = dilate(buffer);
    if (texel >= 0) lit.set(buffer.chart.surface.prism.index, lightOf(buffer, texel));
    return texel < 0;
  });
  // A face too narrow for any sample to find takes the light of another face of its volume, if there is one.
  const unlit = new Set<ChartBuffer>();
  for (const buffer of slivers) {
    const light = lit.get(buffer.chart.surface.prism.index);
    if (light) fillWith(buffer, light);
    else unlit.add(buffer);
  }
  borrowFromGaps(world, buffers, unlit);
}
