import type { Frame } from '../../view/frame.ts';
import { SURFACE_MASK, VIEW_SHIFT, VIEW_TEXELS } from '../../view/layout.ts';
import { INTEGERS as I, REALS } from '../constants.ts';
import { surfaceTableOf, type SurfaceTable } from '../surface-table.ts';
import { field, vec, type Vec } from './common.ts';

/** The surface last read. The shader's `sheet` and `traits` are here by their parts' names. */
export class CurrentSurface {
  tag = -1;
  readonly from = vec();
  readonly start = vec();
  readonly frame = vec();
  readonly scales = vec();
  readonly offsets = vec();
  readonly paint = vec();
  columns = 1;
  rows = 1;
  layer = 0;
  density = 0.5;
  kind = 0;
  gloss = 0.5;
  relief = 0.5;
  fade = 0.5;

  private readonly table: SurfaceTable;
  private readonly views: Float32Array;

  constructor({ scenery, views }: Frame) {
    this.table = surfaceTableOf(scenery);
    this.views = views.texels;
  }

  get isSky(): boolean {
    return (this.tag & SURFACE_MASK) === 0;
  }

  toLocal(out: Vec, v: Vec): void {
    const { frame } = this;
    const x = v[0];
    out[0] = frame[0] * x + frame[1] * v[1];
    out[1] = frame[0] * v[1] - frame[1] * x;
    out[2] = frame[2] * v[2];
  }

  read(tag: number): void {
    if (tag === this.tag) return;
    this.tag = tag;
    const { floats, words } = this.table;
    const at = 4 * I.SURFACE_TEXELS * (tag & SURFACE_MASK);
    const bits = words[at + 7];
    for (let i = 0; i < 4; i++) {
      this.from[i] = this.views[4 * VIEW_TEXELS * (tag >>> VIEW_SHIFT) + i];
      this.start[i] = i < 3 ? this.from[i] - floats[at + i] : floats[at + 3];
      this.frame[i] = i < 3 ? floats[at + 4 + i] : 1 - 2 * field(bits, I.FACES_DOWN_BIT, 1);
      this.scales[i] = floats[at + 8 + i];
      this.offsets[i] = i < 2 ? field(words[at + 14], 12 * i, 12) / 4096 : floats[at + 10 + i];
      this.paint[i] = (field(words[at + 15], 8 * i, 8) / (i < 3 ? 255 : REALS.GLOW_UNIT)) ** 2;
    }
    this.toLocal(this.start, this.start);
    this.columns = field(bits, I.COLUMNS_BIT, 2) + 1;
    this.rows = field(bits, I.ROWS_BIT, 2) + 1;
    this.layer = field(bits, I.LAYER_BIT, 6);
    this.density = field(bits, I.DENSITY_BIT, 8) / REALS.DENSITY_STEPS + REALS.LEAST_DENSITY;
    this.kind = field(bits, 0, 3);
    this.gloss = field(bits, I.GLOSS_BIT, 3) / 7;
    this.relief = (field(words[at + 14], 24, 8) / 255) ** 2;
    const fade = field(bits, I.FADE_BIT, 7);
    this.fade = fade === 127 ? 0 : 2 ** (-fade / REALS.FADE_STEPS);
  }
}
