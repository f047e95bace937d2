// A preview is what the first frame of a prebaked level is drawn from: coarse light, already composed for the
// level's own hour, and tiny materials. It is small, and reading it needs almost no code.

import type { MaterialSet } from '../materials/material.ts';
import { vector } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import { mapCharts } from './chart-mapping.ts';
import { inputHash } from './fingerprint.ts';
import { LIGHT_RANGE, type Lighting } from './lighting.ts';
import { packLight } from './packing.ts';
import { fallbackProbes } from './fallback-probes.ts';
import { openShade } from './local-exposure.ts';
import type { Daylight } from '../sky/daylight.ts';

export const PREVIEW_VERSION = 1;

/** The first line of the file, as JSON. Blocks of bytes follow, in the order in which they are read below. */
export interface PreviewHeader {
  version: number;
  hash: string;
  materials: { size: number; count: number; first: MaterialSet['first'] };
  layout: { width: number; height: number; texel: number };
  ambient: { origin: number[]; spacing: number; counts: [number, number, number] };
  /** The open shade that the light was composed for, or null if the level is lit mostly by its own lamps. */
  shade: number[] | null;
}

/** A byte of light is the cube root of its share of LIGHT_RANGE, times this. */
export const PREVIEW_STEPS = 200;

/** Materials are there even if the level has changed; the light is then null. */
export async function readPreview(
  file: Blob,
  world: World,
  daylight: Daylight,
): Promise<{ materials: MaterialSet; lighting: Lighting | null }> {
  const stream = file.stream().pipeThrough(new DecompressionStream('deflate'));
  const inflated = await new Response(stream).arrayBuffer().catch((cause: unknown) => {
    throw new Error("The level's preview is damaged.", { cause });
  });
  const bytes = new Uint8Array(inflated);
  let at = bytes.indexOf(10) + 1;
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))) as PreviewHeader;
  if (header.version !== PREVIEW_VERSION) throw new Error(`the preview's version is not ${PREVIEW_VERSION}`);

  /** A block is stored a channel at a time, each byte as a step from the last, and each channel from the last. */
  const block = (count: number, channels: number): Uint8Array<ArrayBuffer> => {
    const values = new Uint8Array(count * channels);
    for (let c = 0; c < channels; c++) {
      for (let i = 0, sum = 0; i < count; i++) {
        sum += bytes[at++];
        values[i * channels + c] = sum + (c === 1 || c === 2 ? values[i * channels + c - 1] : 0);
      }
    }
    return values;
  };

  const { size, count, first } = header.materials;
  const levels = Array.from({ length: Math.log2(size) + 1 }, (_, level) =>
    block(count * (size >> level) ** 2, 4),
  );
  const materials = { layers: { size, count, levels }, first };
  if (header.hash !== inputHash(world)) return { materials, lighting: null };

  const scale = openShade(daylight).map((now, c) => (header.shade ? now / header.shade[c] : 1));
  const light = (texels: number): Float32Array => {
    const codes = block(texels, 3);
    const rgb = new Float32Array(codes.length);
    for (let i = 0; i < codes.length; i++) {
      const root = codes[i] / PREVIEW_STEPS;
      rgb[i] = LIGHT_RANGE * scale[i % 3] * root * root * root;
    }
    return rgb;
  };
  const rectangles = new Uint16Array(block(world.surfaces.length, 8).buffer);
  const charts = mapCharts(world, { ...header.layout, rectangles });
  const rgb = light(charts.width * charts.height);
  const lightmap = new Uint32Array(rgb.length / 3);
  for (let i = 0; i < lightmap.length; i++)
    lightmap[i] = packLight(rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]);
  const { origin, spacing, counts } = header.ambient;
  const ambient = {
    origin: vector(...origin),
    spacing,
    counts,
    samples: light(counts[0] * counts[1] * counts[2]),
  };
  return { materials, lighting: { charts, lightmap, ambient, probes: fallbackProbes(world, { ambient }) } };
}
