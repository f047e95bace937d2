import { expect, test } from 'vitest';
import { viewsOf } from '../../../src/game/stills/views.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { compile } from '../../../src/game/levels/compile.ts';

const level = { start: [1, 2, 300, 9, -4] };

test('the Rotunda is compared over the ten standard views', () => {
  const views = viewsOf({}, level);
  expect(views).toHaveLength(10);
  expect(views).toContainEqual({
    name: 'rain-puddle',
    scene: { pose: [0, -7.5, 0, -7], time: '12:00', rain: 1 },
  });
});

test.each([
  ['hypogeum', 'hall-of-mirrors'],
  ['pantheon', 'zenith'],
])('the %s has views of its own, such as %s, and each stands on a floor', async (name, example) => {
  const world = compile(await loadBuiltIn(name));
  const views = viewsOf({ level: name }, world.level);
  expect(views.map((view) => view.name)).toContain(example);
  for (const { scene } of views) expect(createState(world, scene).player.grounded).toBe(true);
});

test('another level is compared all round its start, on that storey', () => {
  const poses = viewsOf({ level: 'hall.json' }, level).map(({ scene }) => scene.pose.join());
  expect(poses).toEqual(
    ['300,0', '30,0', '120,0', '210,0', '300,45', '300,-45'].map((look) => `1,2,${look},-4`),
  );
});
