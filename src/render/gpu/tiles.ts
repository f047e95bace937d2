// Cuts the screen into tiles, finds what each needs from the spans under it, and joins like tiles into
// rectangles, grouped by the program that will draw them.

import type { Frame } from '../../view/frame.ts';
import {
  IN_BEAM,
  REFLECTED,
  ROW,
  SPAN_WORDS,
  SUNLIT,
  SURFACE_MASK,
  UNDER_SKY,
  VIEW_SHIFT,
} from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import {
  DEPTH_SHIFT,
  DEPTHS_A_METRE,
  EVERYTHING,
  GLOSSY,
  HAZE,
  MENUS,
  MIXED,
  RELIEF,
  SKY,
  SUN,
  surfaceNeeds,
  WET,
} from './needs.ts';
import { linksMeetHaze, TileCone } from './tile-cone.ts';

/** The most tiles along a side, and their least size in pixels. Finer tiles shade less, but take longer to survey. */
const ACROSS = 32;
const SMALLEST = 32;

/** The first rectangle holds every floor that reflects. */
export const REFLECTING_RECTANGLE = 0;

export class Tiles {
  /** A texel for each rectangle: its left and right, its bottom and top (16 bits each), and its tag if it has one surface. */
  readonly texels = new Uint32Array(4 * ROW * Math.ceil((1 + ACROSS * ACROSS) / ROW));
  count = 0;
  /** Where each program's rectangles start, and the end of the last. */
  readonly starts = new Int32Array(MENUS.full.length + 1);
  /** Everything that any tile needs. */
  allNeeds = 0;

  private readonly cone = new TileCone();
  private readonly needs = new Uint16Array(ACROSS * ACROSS);
  private readonly tags = new Int32Array(ACROSS * ACROSS);
  private readonly programs = new Int8Array(ACROSS * ACROSS);
  private hazeInLinks = false;
  private size = 0;
  private columns = 0;
  private rows = 0;

  survey(frame: Frame): void {
    const { cone } = this;
    const longer = Math.max(frame.width, frame.height);
    const size = (this.size = Math.max(SMALLEST, 4 * Math.ceil(longer / (4 * ACROSS))));
    this.columns = Math.ceil(frame.width / size);
    this.rows = Math.ceil(frame.height / size);
    let left = ACROSS;
    let right = 0;
    let bottom = ACROSS;
    let top = 0;
    const wanted = EVERYTHING - (frame.quality === 'full' ? 0 : RELIEF);
    const bySurface = surfaceNeeds(frame.scenery.world);
    this.hazeInLinks = linksMeetHaze(frame);
    this.allNeeds = 0;
    for (let row = 0, tile = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++, tile++) {
        cone.aim(frame, column * size, row * size, size);
        this.tags[tile] = -1;
        this.needs[tile] = wanted & this.needsOf(frame, bySurface, tile);
        this.allNeeds |= this.needs[tile];
        if ((this.tags[tile] & REFLECTED) === 0) continue;
        left = Math.min(left, column);
        right = Math.max(right, column + 1);
        bottom = Math.min(bottom, row);
        top = Math.max(top, row + 1);
      }
    }
    // Ripples look a little way beyond a floor's own pixels.
    const margin = size >> 1;
    this.texels[4 * REFLECTING_RECTANGLE] =
      Math.max(0, left * size - margin) | ((right * size + margin) << 16);
    this.texels[4 * REFLECTING_RECTANGLE + 1] =
      Math.max(0, bottom * size - margin) | ((top * size + margin) << 16);
  }

  /** `ready` has a bit for each program on the menu that may be used. The last, which can draw anything, always may. */
  group(menu: readonly number[], ready: number): void {
    const { programs, needs, tags, starts, columns, rows } = this;
    ready |= 1 << (menu.length - 1);
    for (let tile = 0; tile < columns * rows; tile++) {
      let program = 0;
      while ((ready & (1 << program)) === 0 || (needs[tile] & ~menu[program]) !== 0) program++;
      programs[tile] = program;
      if (menu[program] & MIXED) tags[tile] = 0;
    }
    let count = REFLECTING_RECTANGLE + 1;
    for (let program = 0; program < menu.length; program++) {
      starts[program] = count;
      for (let tile = 0; tile < columns * rows; tile++)
        if (programs[tile] === program) this.takeRectangle(tile, count++);
    }
    this.count = starts[menu.length] = count;
  }

  private needsOf(frame: Frame, bySurface: Int32Array, tile: number): number {
    const { cone } = this;
    const { floats, words } = frame.spans;
    let needs = 0;
    let anyBits = 0;
    let allBits = -1;
    let nearness = Infinity;
    for (let fan = 0; fan < frame.camera.fans; fan++) {
      if (!cone.cutTo(frame, fan)) continue;
      if (cone.along <= 0) return EVERYTHING;
      const { bottom, top } = cone;
      const shallowest = (DEPTHS_A_METRE * REALS.SHALLOWEST) / (frame.camera.focal * cone.mostAlong);
      const band = frame.spans.bandOf(bottom);
      for (let column = cone.firstColumn; column <= cone.lastColumn; column++) {
        let span = frame.spans.spanAt(column, band, bottom);
        if (floats[span] < top) needs |= MIXED;
        do {
          const tag = words[span + 3] | 0;
          const own = bySurface[tag & SURFACE_MASK];
          needs |= own;
          if ((own >> DEPTH_SHIFT) * floats[span + 2] > shallowest) needs |= RELIEF;
          anyBits |= tag;
          allBits &= tag;
          if (floats[span + 2] < nearness) nearness = floats[span + 2];
          span += SPAN_WORDS;
        } while (floats[span - SPAN_WORDS] < top);
      }
    }
    this.tags[tile] = anyBits;
    if (anyBits !== allBits) needs |= MIXED;
    if (anyBits & SUNLIT) needs |= SUN;
    if (anyBits & REFLECTED) needs |= GLOSSY;
    if (frame.wet && anyBits & (UNDER_SKY | REFLECTED)) needs |= WET;
    cone.nearness = needs & SKY ? 0 : nearness;
    const linked = anyBits >>> VIEW_SHIFT !== 0;
    const floor = needs & MIXED || linked ? null : frame.scenery.world.surfaces[anyBits & SURFACE_MASK];
    if ((linked && (this.hazeInLinks || anyBits & IN_BEAM)) || cone.meetsBeam(frame, floor))
      return anyBits & IN_BEAM ? needs | HAZE | SUN : needs | HAZE;
    return cone.meetsRain(frame, floor) ? needs | HAZE : needs;
  }

  /** Grows a rectangle of like tiles to the right of `first` and then upwards, and strikes them off. */
  private takeRectangle(first: number, at: number): void {
    const { programs, texels, columns, rows, size } = this;
    const left = first % columns;
    const bottom = (first - left) / columns;
    let wide = 1;
    while (left + wide < columns && this.alike(first, first + wide, 1)) wide++;
    let tall = 1;
    while (bottom + tall < rows && this.alike(first, first + tall * columns, wide)) tall++;
    for (let row = 0; row < tall; row++)
      for (let i = 0; i < wide; i++) programs[first + row * columns + i] = -1;
    texels[4 * at] = (left * size) | (((left + wide) * size) << 16);
    texels[4 * at + 1] = (bottom * size) | (((bottom + tall) * size) << 16);
    texels[4 * at + 2] = this.tags[first];
  }

  private alike(tile: number, first: number, count: number): boolean {
    const { programs, tags } = this;
    for (let i = first; i < first + count; i++)
      if (programs[i] !== programs[tile] || tags[i] !== tags[tile]) return false;
    return true;
  }
}
