import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flatTreeOf } from '../../../src/engine/view/flat-tree.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { prepareLevel } from '../../../src/tools/cli/prepared.ts';
import { relay } from '../../support/beam-levels.ts';
import { scratchFolder } from '../../support/shell.ts';

test('a level that comes from the cache moves as a fresh one does', async () => {
  // Enough surfaces to be worth keeping.
  const posts = {
    fill: 'solid',
    outline: { rect: [-7, 7, -6.9, 7.1] },
    bottom: 0,
    top: 1,
    repeat: { count: 30, step: [0.3, 0] },
  };
  const file = join(scratchFolder(), 'relay.json');
  writeFileSync(file, JSON.stringify({ ...relay, name: file, parts: [...relay.parts, posts] }));
  const fresh = await prepareLevel(file);
  await fresh.keep();
  const kept = await prepareLevel(file);
  const [first, second] = [fresh, kept].map(({ world }) => {
    const { segs } = flatTreeOf(withMovers(world, { facings: [77], openings: [0.5] }));
    return segs.map(({ x0, y0, top }) => [x0, y0, top]);
  });
  expect(Object.getPrototypeOf(kept.world.surfaces[0])).toBe(Object.prototype);
  expect(second).toEqual(first);
});
