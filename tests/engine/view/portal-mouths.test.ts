// Sunlight through a portal that has a door in its mouth, or that is far from where it comes out.

import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { LightingWorker } from '../../../src/engine/resources/lighting-worker.ts';
import { Beams } from '../../../src/engine/view/beams.ts';
import { compile } from '../../../src/engine/world/compile.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { sunlightAt, sunPaths } from '../../../src/engine/world/sun-paths.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { LOW_SUN } from '../../support/beam-levels.ts';

const box = (fill, rect, top) => ({ fill, outline: { rect }, bottom: 0, top });
const flipped = ({ left, right, bottom }) => ({ left: right, right: left, bottom });

const outdoors = (x) => ({ left: [x - 1, 5], right: [x + 1, 5], bottom: 0 });
const INDOORS = { left: [30, -1], right: [30, 1], bottom: 0 };
/** The sun enters a portal in the open, and crosses the floor of a sealed hall. */
const levelWith = (x, doors) => ({
  version: 1,
  name: 'Mouths',
  ground: { z: 0 },
  start: [35, 0, 0, 0, 0],
  parts: [
    box('solid', [x - 1, 5, x + 1, 6], 3),
    box('solid', [29, -5, 45, 5], 5),
    box('air', [30, -4, 44, 4], 4),
  ],
  links: [{ portal: [outdoors(x), INDOORS], height: 3 }],
  doors,
});

/** The sunlight on the hall's floor, and whether any beam is drawn there. */
function floorOf(world, beams) {
  const [point, hit] = [vector(35, 0, 0.001), new Hit()];
  trace(world, point, vector(0, 0, -1), 1, hit);
  const worker = new LightingWorker();
  worker.open(world);
  const frame = {
    world,
    resources: { nextShadow: worker.shadows(LOW_SUN) },
    camera: { position: point },
  };
  return [
    sunlightAt(world, sunPaths(world, LOW_SUN), point, vector(0, 0, 1)),
    beams.follow(frame, LOW_SUN, true).some(({ lands }) => lands.has(hit.surface.id)),
  ];
}

test.each([
  ['way in', outdoors(0)],
  ['way in, facing it', flipped(outdoors(0))],
  ['way out', INDOORS],
  ['way out, facing it', flipped(INDOORS)],
])("a door at a portal's %s stops the sun until it opens", (_, pane) => {
  const shut = compile(levelWith(0, [{ pane, height: 3 }]));
  const beams = new Beams();
  expect(floorOf(shut, beams)).toEqual([0, false]);
  expect(floorOf(withMovers(shut, { facings: [], openings: [1] }), beams)).toEqual([LOW_SUN[2], true]);
  expect(floorOf(shut, beams)).toEqual([0, false]);
});

test.each([1000, 3000, 9000])('a portal %s m away sends its beam into the hall', (x) => {
  expect(floorOf(compile(levelWith(x, [])), new Beams())).toEqual([LOW_SUN[2], true]);
});
