// Makes a material's pixels: its painter colours every texel of one repeat, and the relief is then shaded in.

import { MATERIALS, type MaterialName } from './catalog.ts';
import { finishLayers, paintedSide } from './layers.ts';
import type { Layers } from './material.ts';
import * as painters from './painters/index.ts';
import type { FloatImage } from './relief.ts';
import { type Painter, Texel } from './texel.ts';

const PAINTERS: Record<MaterialName, Painter> = painters;

const isMaterial = (name: string): name is MaterialName => Object.hasOwn(MATERIALS, name);

function paintImage(
  painter: Painter,
  columns: number,
  rows: number,
  width: number,
  height: number,
): FloatImage {
  const texels = new Float32Array(columns * rows * 4);
  const texel = new Texel();
  texel.width = Math.max(width / columns, height / rows);
  for (let row = 0, at = 0; row < rows; row++) {
    texel.v = (row + 0.5) / rows;
    texel.y = texel.v * height;
    for (let column = 0; column < columns; column++) {
      texel.u = (column + 0.5) / columns;
      texel.x = texel.u * width;
      texel.height = 1;
      painter(texel);
      texels[at++] = texel.red;
      texels[at++] = texel.green;
      texels[at++] = texel.blue;
      texels[at++] = texel.height;
    }
  }
  return { columns, rows, texels };
}

/** `size` is a power of two. */
export function generateMaterial(name: string, size: number): Layers {
  if (!isMaterial(name)) throw new Error(`There is no material called "${name}".`);
  const material = MATERIALS[name];
  const [columns, rows] = material.grid.map((layers) => layers * paintedSide(size));
  return finishLayers(paintImage(PAINTERS[name], columns, rows, ...material.size), material, size);
}
