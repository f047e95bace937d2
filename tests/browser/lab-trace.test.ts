// The lab runs the path tracer beside the GPU's frame.

import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';

const COURT = {
  version: 1,
  name: 'Court',
  ground: { z: 3 },
  parts: [
    { fill: 'air', outline: { rect: [-5, -5, 5, 5] }, bottom: 0, top: 'sky', wall: 'plain', floor: 'plain' },
  ],
  start: [0, -4, 0, 0],
  goal: 'none',
};

const open = rig.useBrowser();

test("the traced picture gains samples, is as bright as the GPU's, and can be stopped", async () => {
  const page = await open('level=levels/court.json&size=32x24&quality=fast#compare', {
    live: true,
    before: (page) => page.route('**/levels/court.json', (route) => route.fulfill({ json: COURT })),
  });
  await rig.press(page, 'Trace');
  await rig.soon(() => page.locator('.converging').innerText()).toMatch(/Traced: \d\d+ paths/);
  await rig.press(page, 'Stop');
  await page.getByRole('button', { name: 'Trace', exact: true }).waitFor();
  const [gpu, traced] = await page.locator('.converging canvas').evaluateAll((canvases) =>
    canvases.map((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, 32, 24);
      return data.reduce((sum, value, i) => sum + (i % 4 === 1 ? value : 0), 0);
    }),
  );
  expect(Math.abs(traced / gpu - 1)).toBeLessThan(0.05);
});
