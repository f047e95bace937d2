// The shader's search for glass against the CPU's, on a house with every kind of it.

import { expect, test } from 'vitest';
import { compare } from '../../src/engine/image/difference.ts';
import { readKtx2 } from '../../src/engine/image/ktx2-read.ts';
import { launch, openPage } from '../support/browser.ts';
import level from '../support/glass-house.json';

test('the GPU and the CPU agree on panes, a dome, tinted sun, and a mirror', async () => {
  const browser = await launch();
  const page = await openPage(browser, 'size=64x48&quality=fast');
  await page.waitForFunction(() => window.rotunda);
  for (const pose of ['4,-13,30,10', '-3,2.5,160,-10', '0,-2,-20,10']) {
    const files = await page.evaluate(
      async (scene) => {
        await window.rotunda.show(scene);
        const capture = (backend) => window.rotunda.capture({ backend, size: '144x108' });
        return [await capture('gpu'), await capture('cpu')];
      },
      { level, pose, time: '11:00', size: '64x48', quality: 'fast' },
    );
    const { histogram: _histogram, ...found } = compare(...files.map((bytes) => readKtx2(bytes)), 'strict');
    expect(found, JSON.stringify({ pose, found })).toMatchObject({ withinBudget: true });
  }
  expect(page.errors).toEqual([]);
  await browser.close();
});
