import { clamp } from '../../math/vector.ts';
import type { Frame } from '../../view/frame.ts';
import { SPAN_TEXELS, SURFACE_MASK, SURFACE_TEXELS, VIEW_TEXELS } from '../../view/layout.ts';
import { surfaceTableOf, type SurfaceTable } from '../../view/surface-table.ts';
import { INTEGERS as I, REALS } from '../constants.ts';
import { field, vec, type Vec } from './common.ts';

/** The span last read, and its surface. */
export class CurrentSpan {
  index = -1;
  readonly ends = vec();
  readonly scales = vec();
  readonly offsets = vec();
  readonly eye = vec();
  readonly start = vec();
  readonly axes = vec();
  readonly tint = vec();
  readonly invDepths = vec();
  readonly grid = vec();
  fan = 0;
  axisColumn = 0;
  lastColumn = 0;
  firstLayer = 0;
  density = 0;
  gloss = 0;
  glow = 0;
  relief = 0;
  fade = 0;
  kind = 0;
  slope = 0;
  side = 0;
  gain = 0;
  tag = 0;
  view = 0;

  private readonly table: SurfaceTable;

  constructor(private readonly frame: Frame) {
    this.table = surfaceTableOf(frame.resources);
  }

  get isSky(): boolean {
    return (this.tag & SURFACE_MASK) === 0;
  }

  toLocal(out: Vec, v: Vec): void {
    const { axes } = this;
    out[0] = axes[0] * v[0] + axes[1] * v[1];
    out[1] = axes[0] * v[1] - axes[1] * v[0];
    out[2] = axes[2] * v[2];
  }

  bottomAt(column: number): number {
    return this.ends[0] + this.ends[1] * column;
  }

  topAt(column: number): number {
    return this.ends[2] + this.ends[3] * column;
  }

  /** `sight` is from `inFan`. */
  invDepthAt(sight: Vec): number {
    const column = clamp(sight[0] + this.axisColumn, 0, this.lastColumn);
    return (this.invDepths[0] + this.invDepths[1] * column) * sight[2];
  }

  read(index: number): void {
    if (index === this.index) return;
    this.index = index;
    const { uniforms, texels } = this.frame;
    const { floats } = texels;
    const at = 4 * SPAN_TEXELS * index;
    this.axisColumn = 0.5 * uniforms.fanColumns - 0.5 - floats[at + 4];
    this.lastColumn = floats[at + 5] - floats[at + 4];
    this.view = floats[at + 16] | 0;
    this.fan = floats[at + 17] | 0;
    this.tag = floats[at + 11] | floats[at + 18];
    for (let i = 0; i < 4; i++) {
      this.ends[i] = floats[at + i];
      this.invDepths[i] = floats[at + 6 + i];
      this.start[i] = floats[at + 8 + i];
      this.offsets[i] = floats[at + 12 + i];
      this.eye[i] = floats[4 * (uniforms.firstView + VIEW_TEXELS * this.view) + i];
    }
    this.gain = this.eye[3];
    this.readSurface(this.tag & SURFACE_MASK);
  }

  private readSurface(id: number): void {
    const { floats, words } = this.table;
    const at = 4 * SURFACE_TEXELS * id;
    const bits = words[at + 3];
    for (let i = 0; i < 3; i++) {
      this.axes[i] = floats[at + i];
      this.tint[i] = (field(words[at + 11], 8 * i, 8) / 255) ** 2;
    }
    for (let i = 0; i < 4; i++) this.scales[i] = floats[at + 4 + i];
    this.kind = field(bits, 0, 3);
    this.side = 1 - 2 * field(bits, I.FACES_DOWN_BIT, 1);
    this.grid[0] = field(bits, I.COLUMNS_BIT, 2) + 1;
    this.grid[1] = field(bits, I.ROWS_BIT, 2) + 1;
    this.gloss = field(bits, I.GLOSS_BIT, 3) / 7;
    this.density = field(bits, I.DENSITY_BIT, 8) / REALS.DENSITY_STEPS + REALS.LEAST_DENSITY;
    const fadeSteps = field(bits, I.FADE_BIT, 7);
    this.fade = fadeSteps === 127 ? 0 : 2 ** (-fadeSteps / REALS.FADE_STEPS);
    this.slope = floats[at + 8];
    this.firstLayer = floats[at + 9];
    this.relief = floats[at + 10];
    this.glow = (field(words[at + 11], 24, 8) / REALS.GLOW_UNIT) ** 2;
  }
}
