// The CPU reference knows nothing of tiles, so its pixels say what each tile must be able to draw.

import { expect, test } from 'vitest';
import { renderFloatsOnCpu } from '../../../src/engine/render/cpu/renderer.ts';
import { FEATURES } from '../../../src/engine/render/gpu/switches.ts';
import { Tiles } from '../../../src/engine/render/gpu/tiles.ts';
import { relay } from '../../support/beam-levels.ts';
import { dice } from '../../support/random-levels.ts';
import { evenlyLit } from '../../support/stills.ts';

const { BEAMS, DUST } = FEATURES;
const [COLUMNS, ROWS, SIZE] = [6, 4, 32];

/** The tiles in which two pictures differ. Pictures start at the top, and tiles at the bottom. */
function tilesBetween(one, other) {
  const tiles = new Set<number>();
  for (let pixel = 0; pixel < one.width * one.height; pixel++) {
    if (one.data[4 * pixel] === other.data[4 * pixel]) continue;
    const [column, row] = [pixel % one.width, pixel / one.width].map((at) => Math.floor(at / SIZE));
    tiles.add(column + COLUMNS * (ROWS - 1 - row));
  }
  return tiles;
}

test('a tile that shows a patch or dust has that feature, and most tiles with only dust have no other', () => {
  const still = evenlyLit({ ...relay, site: { latitude: 54.5, longitude: 0 } });
  const { between, pick } = dice(4);
  const counts = { patch: 0, dust: 0, spared: 0 };
  for (let view = 0; view < 14; view++) {
    const [x, y, heading] = pick([
      [-4, -5, 70],
      [5, 4, 190],
      [-3, 1, 110],
      [22, 3, 140],
      [31, 4, 210],
    ]);
    const { frame } = still({
      date: '2027-12-21',
      time: '12:00',
      pose: [x + between(-1, 1), y + between(-1, 1), heading + between(-30, 30), between(-20, 20)],
      facings: [between(125, 145)],
      camera: pick(['true', 'shear']),
      quality: 'fast',
      size: `${COLUMNS * SIZE}x${ROWS * SIZE}`,
    });
    const whole = renderFloatsOnCpu(frame);
    frame.uniforms.beamDensity = 0;
    const clear = renderFloatsOnCpu(frame);
    const survey = new Tiles();
    survey.pack(frame, [-1]);
    const { needs } = survey.beams;
    frame.beams = [];
    const patches = tilesBetween(clear, renderFloatsOnCpu(frame));
    for (const tile of patches) expect(needs[tile] & BEAMS, `view ${view}, tile ${tile}`).toBe(BEAMS);
    counts.patch += patches.size;
    for (const tile of tilesBetween(whole, clear)) {
      expect(needs[tile] & DUST, `view ${view}, tile ${tile}`).toBe(DUST);
      if (patches.has(tile)) continue;
      counts.dust++;
      if (!(needs[tile] & BEAMS)) counts.spared++;
    }
  }
  expect(counts.patch).toBeGreaterThan(15);
  expect(counts.spared).toBeGreaterThan(Math.max(30, counts.dust / 2));
});
