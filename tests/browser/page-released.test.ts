// A built-in level as an earlier release had it is fetched for that release's replay, and not before.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as rig from './page-rig.ts';

const open = rig.useBrowser();

test('a replay from 0.1.0 plays to its score on the level as it was', async () => {
  const asked = [];
  const before = (page) => page.context().on('request', (request) => asked.push(request.url()));
  const fetched = () => asked.filter((url) => url.includes('rotunda-0.1.0')).length;
  const page = await open(rig.IN_HALL, { detail: false, before });
  expect(fetched()).toBe(0);
  await rig.dropFile(page, 'old.replay', readFileSync('tests/released/0.1.0/rotunda.replay'));
  await rig.soon(() => rig.screenOf(page)).toBe('playing');
  expect(await rig.advance(page, 600_000)).toMatchObject({ screen: 'won', score: 11140 });
  expect(fetched()).toBe(1);
  await rig.finish(page);
});
