import { expect, test } from 'vitest';
import { brightness, evenlyLit } from '../support/stills.ts';
import { YARD } from './rules/mechanisms.ts';

const bare = { ...YARD, ground: { z: 0 }, doors: [], gnomons: [], sigils: [], hints: [] };
bare.parts = [0, 4].map((i) => ({ ...YARD.parts[i], wall: 'plain' }));
const still = evenlyLit(bare);
const view = (pose, more) => still({ pose, size: '96x72', quality: 'fast', fov: 30, ...more });

test('a receiver shows whole from aslant, is brighter when on, and does not show through its wall', () => {
  const ASLANT = [3.5, -2, 240, -12];
  const isBronze = ([red, , blue]) => red > blue + 25;
  const off = view(ASLANT);
  expect([-0.38, 0.38].map((x) => isBronze(off.colourOf([x, -3.97, 0.7])))).toEqual([true, true]);
  const lens = [0, -3.97, 0.45];
  const dark = brightness(off.colourOf(lens));
  expect(brightness(view(ASLANT, { facings: [140] }).colourOf(lens))).toBeGreaterThan(dark + 50);
  expect(isBronze(view([3.5, -6.4, 305, -12]).colourOf([0.38, -3.97, 0.7]))).toBe(false);
});
