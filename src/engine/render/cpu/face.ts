// The CPU twin of shaders/face.glsl.

import type { Frame } from '../../view/frame.ts';
import { FACE_TEXELS, VIEW_TEXELS } from '../../view/layout.ts';
import { PLANE } from '../../world/shape.ts';
import { INTEGERS as I, REALS } from '../constants.ts';
import { field, vec, type Vec } from './common.ts';

/** The face last read. */
export class CurrentFace {
  readonly scales = vec();
  readonly offsets = vec();
  readonly eye = vec();
  readonly start = vec();
  readonly axes = vec();
  readonly tint = vec();
  readonly grid = vec();
  firstLayer = 0;
  density = 0;
  gloss = 0;
  roughness = 0;
  glow = 0;
  relief = 0;
  fade = 0;
  kind = 0;
  slope = 0;
  side = 0;
  gain = 0;
  flags = 0;
  id = 0;
  view = 0;
  beams = 0;
  private index = -1;

  constructor(private readonly frame: Frame) {}

  toLocal(out: Vec, v: Vec): void {
    const { axes } = this;
    out[0] = axes[0] * v[0] + axes[1] * v[1];
    out[1] = axes[0] * v[1] - axes[1] * v[0];
    out[2] = axes[2] * v[2];
  }

  read(index: number): void {
    if (index === this.index) return;
    this.index = index;
    const { firstFace, firstView } = this.frame.uniforms;
    const { floats, words } = this.frame.texels;
    const at = (4 * (firstFace + FACE_TEXELS * index)) | 0;
    const bits = words[at + 7];
    this.id = words[at + 16] | 0;
    this.view = words[at + 17] | 0;
    this.beams = words[at + 18] | 0;
    for (let i = 0; i < 4; i++) {
      this.start[i] = floats[at + i];
      this.axes[i] = floats[at + 4 + i];
      this.scales[i] = floats[at + 8 + i];
      this.offsets[i] = i < 2 ? field(words[at + 14], 16 * i, 16) / 65536 : floats[at + 10 + i];
      this.tint[i] = (field(words[at + 15], 8 * i, 8) / 255) ** 2;
      this.eye[i] = floats[4 * (firstView + VIEW_TEXELS * this.view) + i];
    }
    this.gain = this.eye[3];
    this.flags = words[at + 3] | 0;
    this.firstLayer = field(this.flags, 8, 12);
    this.relief = (field(this.flags, 0, 8) / 255) ** 2;
    this.kind = field(bits, 0, 3) - field(bits, I.IS_SKY_BIT, 1);
    this.slope = this.kind === PLANE ? this.axes[2] : 0;
    if (this.kind === PLANE) this.axes[2] = 1;
    this.side = 1 - 2 * field(bits, I.FACES_DOWN_BIT, 1);
    this.grid[0] = field(bits, I.COLUMNS_BIT, 2) + 1;
    this.grid[1] = field(bits, I.ROWS_BIT, 2) + 1;
    this.gloss = field(bits, I.GLOSS_BIT, 3) / 7;
    this.roughness = field(bits, I.ROUGHNESS_BIT, 5) / 31;
    this.density = field(bits, I.DENSITY_BIT, 8) / REALS.DENSITY_STEPS + REALS.LEAST_DENSITY;
    const fadeSteps = field(bits, I.FADE_BIT, 7);
    this.fade = fadeSteps === 127 ? 0 : 2 ** (-fadeSteps / REALS.FADE_STEPS);
    this.glow = (field(words[at + 15], 24, 8) / REALS.GLOW_UNIT) ** 2;
  }
}
