// How far the real-time light is from the path tracer's, over the standard views. Both give the stage `radiance`
// with no dust, mist, ripples or billboards. The CPU reference stands for the GPU, which `parity` holds to it.

import type { FloatPicture } from '../../src/engine/image/picture.ts';
import { luminanceOf } from '../../src/engine/math/colour.ts';
import { vector } from '../../src/engine/math/vector.ts';
import { renderFloatsOnCpu } from '../../src/engine/render/cpu/renderer.ts';
import { pathTrace } from '../../src/engine/render/trace/progressive.ts';
import { traceSceneOf } from '../../src/engine/render/trace/scene.ts';
import type { Frame } from '../../src/engine/view/frame.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { createState } from '../../src/game/rules/state.ts';
import { stillOptions } from '../../src/game/stills/studio.ts';
import { Viewer } from '../../src/game/viewer.ts';
import { Tracer } from '../../src/engine/render/trace/tracer.ts';
import { loadResources } from '../../src/tools/cli/resources.ts';
import type { Findings } from '../report.ts';
import type { Settings } from '../session.ts';
import { mean } from '../statistics.ts';
import { viewsOf } from '../../src/game/stills/views.ts';

const BLOCK = 8;
const [COLUMNS, ROWS] = [8, 6];
/** A real-time pixel is a point and a traced one an area, so the real-time frame is this many times as wide. */
const SUPERSAMPLING = 3;
/** In each of two independent halves, whose difference measures the noise. */
const SAMPLES = 32;

/** The mean luminance of each block. */
function blocksOf({ width, height, data }: FloatPicture): number[] {
  const blocks = Array.from({ length: COLUMNS * ROWS }, () => 0);
  const side = width / COLUMNS;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const block = Math.floor((pixel % width) / side) + COLUMNS * Math.floor(pixel / width / side);
    blocks[block] += luminanceOf(vector(...data.subarray(4 * pixel, 4 * pixel + 3))) / side ** 2;
  }
  return blocks;
}

export async function light(_: unknown, { levels }: Pick<Settings, 'levels'>): Promise<Findings> {
  const rows = [];
  for (const level of levels) {
    const world = compile(await loadBuiltIn(level));
    for (const { name, scene } of viewsOf({ level }, world.level)) {
      const state = createState(world, scene);
      const resources = await loadResources(world, state, {}, true);
      const frameOf = (side: number): Frame => {
        const options = stillOptions(state, { size: `${COLUMNS * side}x${ROWS * side}` });
        const frame = new Viewer(null).look(resources, state, { ...options, linear: true });
        // With no dust at all, the shaders would draw no patch of sun under the oculus.
        frame.uniforms.dust *= 1e-9;
        frame.uniforms.beamDensity = 0;
        frame.uniforms.rain = 0;
        return frame;
      };
      const drawn = blocksOf(renderFloatsOnCpu(frameOf(BLOCK * SUPERSAMPLING)));
      const traced = traceSceneOf(frameOf(BLOCK));
      const half = async (seed: number): Promise<number[]> =>
        blocksOf(
          await pathTrace(traced, () => ({ remote: new Tracer(), end() {} }), 1, { samples: SAMPLES, seed }),
        );
      const [one, other] = [await half(1), await half(2)];
      /** The mean over the blocks of a difference, in per cent of the traced luminance. */
      const share = (difference: (truth: number, i: number) => number): number =>
        100 *
        mean(one.map((_, i) => (one[i] + other[i]) / 2).map((truth, i) => difference(truth, i) / truth));
      rows.push({
        Level: level,
        View: name,
        'Error, %': share((truth, i) => Math.abs(drawn[i] - truth)),
        'Bias, %': share((truth, i) => drawn[i] - truth).toFixed(1),
        'Noise, %': share((truth, i) => Math.abs(one[i] - truth)),
      });
    }
  }
  const measured = mean(rows.map((row) => row['Error, %']));
  return {
    tables: {
      [`Luminance in ${BLOCK}×${BLOCK} blocks of ${COLUMNS * BLOCK}×${ROWS * BLOCK}, against ${2 * SAMPLES} paths a pixel`]:
        rows,
    },
    budgets: [{ what: 'Mean error against the path tracer, %', measured, must: 10, aim: 5 }],
  };
}
