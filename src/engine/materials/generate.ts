// Makes a material's pixels: its painter colours every texel of one repeat, and the relief is then shaded in.

import { MATERIALS, type MaterialName } from './catalog.ts';
import { layersOf } from './layers.ts';
import type { Layers } from './material.ts';
import { capital, cornice, fluted } from './painters/carving.ts';
import { coffers } from './painters/coffers.ts';
import { bronze, timber } from './painters/fittings.ts';
import { cordonata, mosaic, pavement, setts } from './painters/floors.ts';
import { hieroglyphs } from './painters/hieroglyphs.ts';
import { facade, shopfront } from './painters/houses.ts';
import { inscription } from './painters/inscription.ts';
import { brick, reticulatum, travertine, tufa } from './painters/masonry.ts';
import { shrine } from './painters/shrine.ts';
import { alabaster, clouds, grain, granite, marble, plain, plaster, water } from './painters/surfaces.ts';
import { attic, fresco, revetment } from './painters/walls.ts';
import { type Sheet, shadeRelief } from './relief.ts';
import { type Painter, Texel } from './texel.ts';

/** Smaller layers are averaged down from this size, below which joints and flutes would alias into the mean colour. */
const LEAST_SIZE = 64;

/** How a painter's heights are shaded: as a wall, as a floor, or not at all. */
type Lit = 'from above' | 'all round' | 'as painted';

const RECIPES: Record<MaterialName, [Painter, Lit]> = {
  plain: [plain, 'as painted'],
  plaster: [plaster, 'as painted'],
  marble: [marble, 'as painted'],
  granite: [granite, 'as painted'],
  alabaster: [alabaster, 'as painted'],
  water: [water, 'as painted'],
  travertine: [travertine, 'all round'],
  tufa: [tufa, 'from above'],
  brick: [brick, 'as painted'],
  reticulatum: [reticulatum, 'from above'],
  setts: [setts, 'as painted'],
  cordonata: [cordonata, 'as painted'],
  mosaic: [mosaic, 'as painted'],
  pavement: [pavement, 'as painted'],
  timber: [timber, 'all round'],
  fresco: [fresco, 'as painted'],
  revetment: [revetment, 'from above'],
  attic: [attic, 'from above'],
  coffers: [coffers, 'as painted'],
  fluted: [fluted, 'as painted'],
  capital: [capital, 'from above'],
  cornice: [cornice, 'from above'],
  shrine: [shrine, 'from above'],
  hieroglyphs: [hieroglyphs, 'from above'],
  inscription: [inscription, 'from above'],
  bronze: [bronze, 'from above'],
  facade: [facade, 'from above'],
  shopfront: [shopfront, 'from above'],
  clouds: [clouds, 'as painted'],
  grain: [grain, 'as painted'],
};

const isMaterial = (name: string): name is MaterialName => Object.hasOwn(RECIPES, name);

function paintSheet(painter: Painter, columns: number, rows: number, width: number, height: number): Sheet {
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
  const [painter, lit] = RECIPES[name];
  const { size: metres, grid, relief } = MATERIALS[name];
  const side = Math.max(size, LEAST_SIZE);
  const sheet = paintSheet(painter, side * grid[0], side * grid[1], metres[0], metres[1]);
  if (lit !== 'as painted')
    shadeRelief(sheet, (relief * sheet.rows) / metres[1], lit === 'from above' ? 1 : 0);
  // Only the sky stretches one texel of a preview across many pixels.
  return layersOf(sheet, grid[0], size, name === 'clouds');
}
