// Cuts the screen into tiles, finds what each needs from the spans under it, and joins like tiles into
// rectangles, grouped by the variant that will draw them.

import type { Frame } from '../../view/frame.ts';
import { BANDS, SURFACE_MASK } from '../../view/layout.ts';
import { bandOf, lineAt } from '../../view/runs.ts';
import { REALS } from '../constants.ts';
import { featuresOfFaces, IS_IN_SHAFT, RELIEF_SHIFT, RELIEF_UNIT } from './features.ts';
import { BeamTiles } from './beam-tiles.ts';
import { GlassTiles } from './glass-tiles.ts';
import { addRectangle } from './rectangle.ts';
import { EVERYTHING, FEATURES, unusedIn } from './switches.ts';
import { linksMeetHaze, TileCone } from './tile-cone.ts';

const { GLOSSY, HAZE, LINKS, MIXED, RELIEF, SKY, SUN } = FEATURES;

/** The most tiles along a side, and their least size in pixels. Finer tiles shade less, but take longer to survey. */
const ACROSS = 32;
const SMALLEST = 32;
/** A margin on a wall's distance, for rounding. */
const NEARER = 0.99;

/** The first rectangle holds every floor that reflects. */
export const REFLECTING_RECTANGLE = 0;

export class Tiles {
  /** Where each variant's rectangles start, and the end of the last. */
  readonly starts: number[] = [];

  readonly glass = new GlassTiles();

  private readonly cone = new TileCone();
  private readonly features = new Uint16Array(ACROSS * ACROSS);
  private readonly faces = new Int32Array(ACROSS * ACROSS);
  private readonly variants = new Int8Array(ACROSS * ACROSS);
  private readonly beams = new BeamTiles(ACROSS * ACROSS);
  private readonly byFace: number[] = [];
  private hazeInLinks = false;
  private size = 0;
  private columns = 0;
  private rows = 0;

  /**
   * Appends a texel for each rectangle to the frame's: its left and right, its bottom and top (16 bits each), its
   * one face or else its sunbeams beyond links, and its direct sunbeams. The `variants` are cheapest first, and the
   * last can draw anything.
   */
  pack(frame: Frame, variants: readonly number[]): void {
    const { starts } = this;
    frame.uniforms.firstTile = frame.texels.count;
    const glass = frame.world.glass && this.glass;
    this.survey(frame, glass);
    const count = this.columns * this.rows;
    for (let tile = 0; tile < count; tile++) {
      const features = this.features[tile] | this.beams.needs[tile] | (glass?.needs[tile] ?? 0);
      let variant = 0;
      while ((features & ~variants[variant]) !== 0) variant++;
      this.variants[tile] = variant;
      if (variants[variant] & MIXED) this.faces[tile] = this.beams.linked[tile];
    }
    for (let variant = 0; variant <= variants.length; variant++) {
      starts[variant] = frame.texels.count - frame.uniforms.firstTile;
      for (let tile = 0; tile < count; tile++)
        if (this.variants[tile] === variant) this.takeRectangle(frame, tile);
    }
  }

  private survey(frame: Frame, glass?: GlassTiles): void {
    const longer = Math.max(frame.width, frame.height);
    const size = (this.size = Math.max(SMALLEST, 4 * Math.ceil(longer / (4 * ACROSS))));
    this.columns = Math.ceil(frame.width / size);
    this.rows = Math.ceil(frame.height / size);
    let [left, right, bottom, top] = [ACROSS, 0, ACROSS, 0];
    const wanted = EVERYTHING - unusedIn(frame.world, frame.quality);
    featuresOfFaces(this.byFace, frame);
    this.hazeInLinks = linksMeetHaze(frame);
    this.beams.restart(frame);
    for (let row = 0, tile = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++, tile++) {
        this.cone.aim(frame, column * size, row * size, (column + 1) * size, (row + 1) * size);
        const features = this.featuresOf(frame, tile);
        const { invDepth, along } = this.cone;
        // A tile round the zenith may see anything.
        glass?.see(tile, along > 0 ? features : -1, invDepth * along);
        this.features[tile] = wanted & features;
        if ((this.features[tile] & GLOSSY) === 0) continue;
        left = Math.min(left, column);
        right = Math.max(right, column + 1);
        bottom = Math.min(bottom, row);
        top = Math.max(top, row + 1);
      }
    }
    if (frame.beams.length > 0) this.beams.mark(frame, this.columns, this.rows, size);
    glass?.mark(frame, this.columns, this.rows, size);
    // Ripples look a little way beyond a floor's own pixels.
    const margin = size >> 1;
    addRectangle(
      frame,
      left * size - margin,
      right * size + margin,
      bottom * size - margin,
      top * size + margin,
      0,
      -1,
    );
  }

  private featuresOf(frame: Frame, tile: number): number {
    const { cone, byFace } = this;
    const { camera, faces } = frame;
    const { floats, words } = frame.texels;
    const { index } = frame.runs;
    const { chains } = this.beams;
    let features = 0;
    let sole = -1;
    let views = 0;
    let landed = 0;
    let nearest = Infinity;
    let furthest = Infinity;
    for (let fan = 0; fan < camera.fans; fan++) {
      if (!cone.cutTo(frame, fan)) continue;
      if (cone.along <= 0) {
        this.beams.see(tile, -1, -1, 0, 0);
        return EVERYTHING;
      }
      const { bottom, top } = cone;
      const shallowest = REALS.SHALLOWEST / (camera.focal * cone.mostAlong * RELIEF_UNIT);
      const band = bandOf(frame.uniforms, bottom, false);
      const base = fan * camera.columns;
      for (let first = cone.firstColumn; first <= cone.lastColumn;) {
        const run = index[base + first];
        const last = Math.min(cone.lastColumn, index[run + BANDS] - base - 1);
        for (let entry = 4 * index[run + band]; words[entry + 2] !== 0; entry += 4) {
          const left = lineAt(floats, entry, first);
          const right = lineAt(floats, entry, last);
          if (left < bottom && right < bottom) continue;
          const face = words[entry + 3];
          const own = byFace[face];
          const line = 4 * words[entry + 2] + 2;
          const one = lineAt(floats, line, first);
          const other = lineAt(floats, line, last);
          features |= own | (sole >= 0 && face !== sole ? MIXED : 0);
          if ((own >> RELIEF_SHIFT) * Math.max(one, other) > shallowest) features |= RELIEF;
          furthest = Math.min(furthest, one, other);
          views |= chains[faces.views[face]];
          if (faces.beams[face]) {
            landed |= faces.beams[face];
            // Only a wall's span says how near it comes.
            const isWall = frame.world.surfaces[faces.tags[face] & SURFACE_MASK].face === 'wall';
            nearest = Math.min(nearest, isWall ? NEARER / (Math.max(one, other) * cone.mostAlong) : 0);
          }
          sole = face;
          if (left >= top && right >= top) break;
        }
        first = last + 1;
      }
    }
    this.faces[tile] = sole;
    cone.invDepth = features & SKY ? 0 : furthest;
    this.beams.see(tile, views, landed, nearest, cone.invDepth * cone.along);
    const linked = features & LINKS;
    const inShaft = features & IS_IN_SHAFT;
    const surface = features & MIXED || linked ? null : frame.world.surfaces[faces.tags[sole] & SURFACE_MASK];
    if ((linked && (this.hazeInLinks || inShaft)) || cone.meetsSunlight(frame, surface))
      return inShaft ? features | HAZE | SUN : features | HAZE;
    return cone.meetsRain(frame, surface) ? features | HAZE : features;
  }

  /** Grows a rectangle of like tiles to the right of `first` and then upwards, and strikes them off. */
  private takeRectangle(frame: Frame, first: number): void {
    const { columns, rows, size } = this;
    const left = first % columns;
    const bottom = (first - left) / columns;
    let wide = 1;
    while (left + wide < columns && this.alike(first, first + wide, 1)) wide++;
    let tall = 1;
    while (bottom + tall < rows && this.alike(first, first + tall * columns, wide)) tall++;
    for (let row = 0; row < tall; row++)
      for (let i = 0; i < wide; i++) this.variants[first + row * columns + i] = -1;
    addRectangle(
      frame,
      left * size,
      (left + wide) * size,
      bottom * size,
      (bottom + tall) * size,
      this.faces[first],
      this.beams.direct[first],
    );
  }

  private alike(tile: number, first: number, count: number): boolean {
    const { variants, faces } = this;
    const { direct } = this.beams;
    for (let i = first; i < first + count; i++)
      if (variants[i] !== variants[tile] || faces[i] !== faces[tile] || direct[i] !== direct[tile])
        return false;
    return true;
  }
}
