// The sunbeams' shadow maps and dust maps, each two to a row in a texture. They go up whole, since Direct3D reads a
// depth texture back before it changes a part.

import type { Beam } from '../../view/beam-box.ts';
import { BEAM_SIZE, beamRowsFor, DUST_SIZE, MAX_BEAMS } from '../../view/layout.ts';
import { TextureRing } from './texture-ring.ts';
import { UNIT } from './units.ts';

/** Lays square maps, whose rows are `stride` numbers long, two to a row. */
function laidOut<T extends Uint8Array | Uint16Array>(out: T, maps: readonly T[], stride: number): T {
  maps.forEach((map, i) => {
    const corner = stride * (i & 1) + 2 * map.length * (i >> 1);
    for (let at = 0; at < map.length; at += stride) out.set(map.subarray(at, at + stride), corner + 2 * at);
  });
  return out;
}

export class BeamTextures {
  private readonly shadows: TextureRing;
  private readonly dust: TextureRing;
  private depths = new Uint16Array(0);
  private readonly texels = new Uint8Array(4 * MAX_BEAMS * DUST_SIZE ** 2);
  private shown: readonly Beam[] | null = null;

  constructor(private readonly gl: WebGL2RenderingContext) {
    const filter = gl.LINEAR;
    const depth = { internal: gl.DEPTH_COMPONENT16, format: gl.DEPTH_COMPONENT, type: gl.UNSIGNED_SHORT };
    const colour = { internal: gl.RGBA8, format: gl.RGBA, type: gl.UNSIGNED_BYTE };
    this.shadows = new TextureRing(gl, UNIT.beamMaps, { ...depth, filter }, 2);
    this.dust = new TextureRing(gl, UNIT.dustMaps, { ...colour, filter }, 2);
  }

  update(beams: readonly Beam[]): void {
    if (beams === this.shown) return;
    this.shown = beams;
    const rows = beamRowsFor(beams.length);
    if (this.depths.length < 2 * rows * BEAM_SIZE ** 2)
      this.depths = new Uint16Array(2 * rows * BEAM_SIZE ** 2);
    const [shadows, dust] = [beams.map((beam) => beam.depths), beams.map((beam) => beam.dust)];
    const depths = laidOut(this.depths, shadows, BEAM_SIZE);
    this.shadows.upload(depths, 2 * BEAM_SIZE, rows * BEAM_SIZE);
    this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_COMPARE_MODE, this.gl.COMPARE_REF_TO_TEXTURE);
    const texels = laidOut(this.texels, dust, 4 * DUST_SIZE);
    this.dust.upload(texels, 2 * DUST_SIZE, rows * DUST_SIZE);
  }

  dispose(): void {
    this.shadows.dispose();
    this.dust.dispose();
  }
}
