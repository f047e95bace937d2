// Reduces a level's finished light and materials to the preview that preview.ts reads.

import { zlibSync } from 'fflate';
import { PREVIEW_SIZE } from '../materials/catalog.ts';
import type { MaterialSet } from '../materials/material.ts';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import { planLayouts } from './bake/layout.ts';
import { fillBorder, listCharts, type Chart, type Layout } from './charts.ts';
import { inputHash } from './fingerprint.ts';
import { LIGHT_RANGE, type Lighting } from './lighting.ts';
import { unpackLight } from './packing.ts';
import { PREVIEW_STEPS, PREVIEW_VERSION, type PreviewHeader } from './preview.ts';

/** Its texels, as a multiple of the finest. */
const COARSENESS = 4;
/** Material bytes are rounded to multiples of this, which halves what they cost. */
const MATERIAL_STEP = 3;

const lightCode = (light: number): number =>
  Math.min(255, Math.round(PREVIEW_STEPS * Math.cbrt(light / LIGHT_RANGE)));

function block(values: Uint8Array, channels: number): Uint8Array {
  const count = values.length / channels;
  const own = (i: number, c: number): number =>
    i < 0 ? 0 : values[i * channels + c] - (c === 1 || c === 2 ? values[i * channels + c - 1] : 0);
  return values.map(
    (_, at) => own(at % count, Math.floor(at / count)) - own((at % count) - 1, Math.floor(at / count)),
  );
}

/** The mean of the fine texels under one coarse texel, as three bytes in a word. */
function shrink(lightmap: Uint32Array, fine: Chart, coarse: Chart, column: number, row: number): number {
  const span = (index: number, from: number, to: number): [number, number] => {
    const start = Math.floor((index * from) / to);
    return [start, clamp(Math.ceil(((index + 1) * from) / to), start + 1, from)];
  };
  const [left, right] = span(column, fine.columns, coarse.columns);
  const [bottom, top] = span(row, fine.rows, coarse.rows);
  const [sum, light] = [vector(), vector()];
  for (let y = bottom; y < top; y++) {
    for (let x = left; x < right; x++) {
      unpackLight(light, lightmap[fine.first + x + y * fine.stride]).forEach((value, c) => (sum[c] += value));
    }
  }
  return sum.reduce(
    (word, value, c) => word | (lightCode(value / ((right - left) * (top - bottom))) << (8 * c)),
    0,
  );
}

/** `lighting` is laid out by `fine`. `shade` is as in the header. */
export function writePreview(
  world: World,
  { layers, first }: MaterialSet,
  lighting: Lighting,
  fine: Layout,
  shade: Vec3 | null,
): Uint8Array {
  const { rectangles, ...layout } = planLayouts(world)(COARSENESS);
  const fineCharts = listCharts(world, fine);
  const words = new Uint32Array(layout.width * layout.height);
  for (const chart of listCharts(world, { ...layout, rectangles })) {
    for (let row = 0; row < chart.rows; row++) {
      for (let column = 0; column < chart.columns; column++) {
        const word = shrink(lighting.lightmap, fineCharts[chart.surface.id], chart, column, row);
        words[chart.first + column + row * chart.stride] = word;
      }
    }
    fillBorder(words, chart);
  }

  const { origin, spacing, counts, samples } = lighting.ambient;
  const header: PreviewHeader = {
    version: PREVIEW_VERSION,
    hash: inputHash(world),
    materials: { size: PREVIEW_SIZE, count: layers.count, first },
    layout,
    ambient: { origin: [...origin], spacing, counts: [...counts] },
    shade: shade && [...shade],
  };
  const rounded = (level: Uint8Array): Uint8Array =>
    level.map((byte) => MATERIAL_STEP * Math.round(byte / MATERIAL_STEP));
  const parts = [
    new TextEncoder().encode(`${JSON.stringify(header)}\n`),
    ...layers.levels.slice(Math.log2(layers.size / PREVIEW_SIZE)).map((level) => block(rounded(level), 4)),
    block(new Uint8Array(rectangles.buffer), 8),
    block(
      new Uint8Array(words.buffer).filter((_, i) => i % 4 < 3),
      3,
    ),
    block(Uint8Array.from(samples, lightCode), 3),
  ];
  return zlibSync(Uint8Array.from(parts.flatMap((part) => [...part])), { level: 9 });
}
