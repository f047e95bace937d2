// Where the noon beam falls in rendered frames of the real building, against where it is observed to fall.

import { beforeAll, expect, test } from 'vitest';
import { loadResources } from '../../../src/tools/cli/resources.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { mix } from '../../../src/engine/math/vector.ts';
import { renderOnCpu } from '../../../src/engine/render/cpu/renderer.ts';
import { inspectPixel } from '../../../src/engine/render/inspect.ts';
import { stillOptions } from '../../../src/game/stills/studio.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { gatherProps } from '../../../src/game/props/all.ts';
import { Viewer } from '../../../src/game/viewer.ts';
import { compile } from '../../../src/game/levels/compile.ts';

// Metres, of the real building.
const RADIUS = 21.65;
const DOME_BASE = 21.65;
/** Above this is the oculus, whose rim the sun lights too. */
const RIM = 42;
const DOOR = { y: 28, halfWidth: 3, height: 12, bearing: (-5 * Math.PI) / 180 };

/** From the south side, this takes in the floor, the door and the dome. */
const POSE = [0, -10, 0, 25];
const SHOT = { size: '160x320', quality: 'fast' };
/** How far from the usual light to the greatest a sunlit point must be. */
const SUNLIT = 0.8;

let world;
beforeAll(async () => void (world = compile(await loadBuiltIn('pantheon'))));

const brightnessOf = ({ width, height, data }) =>
  Array.from({ length: width * height }, (_, i) => (data[4 * i] + data[4 * i + 1] + data[4 * i + 2]) / 3);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The brightest points indoors. They are picked by their light, or dark marble in the sun would be missed. */
async function patchOn(date, pose = POSE) {
  const state = createState(world, { pose, date, time: '12:00' });
  const frame = new Viewer(gatherProps).look(
    await loadResources(world, state),
    state,
    stillOptions(state, SHOT),
  );
  const [lights, shown] = [brightnessOf(renderOnCpu(frame, 'light')), brightnessOf(renderOnCpu(frame))];
  const threshold = mix(median(lights), Math.max(...lights), SUNLIT);
  const patch = lights.flatMap((light, pixel) => {
    if (light < threshold) return [];
    const { surface, point } = inspectPixel(frame, pixel % frame.width, Math.floor(pixel / frame.width));
    const [x, y, z] = point;
    return surface.id === 0 || y > DOOR.y || z > RIM ? [] : { x, y, z, pixel };
  });
  expect(patch.length).toBeGreaterThan(50);
  expect(median(patch.map(({ pixel }) => shown[pixel]))).toBeGreaterThan(1.5 * median(shown));
  return patch;
}

function spread(points, axis) {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { low, high, middle: (low + high) / 2, size: high - low };
}

/** The points that pass. A few may not, since the underside of a cornice next to the beam is bright too. */
function nearlyAll(points, passes) {
  const passed = points.filter(passes);
  expect(passed.length / points.length).toBeGreaterThan(0.95);
  return passed;
}

test('in December it is high on the dome', async () => {
  const onDome = ({ x, y, z }) => Math.abs(Math.hypot(x, y, z - DOME_BASE) - RADIUS) < 0.5;
  const patch = nearlyAll(await patchOn('2027-12-21'), (point) => onDome(point) && point.z > DOME_BASE + 8);
  expect(spread(patch, 'x').middle).toBeCloseTo(0, 0);
  expect(spread(patch, 'y').low).toBeGreaterThan(0);
});

test.each(['2027-03-20', '2027-09-23'])(
  'on %s it lies across the cornice at the base of the dome',
  async (date) => {
    const patch = nearlyAll(
      await patchOn(date),
      ({ x, y, z }) => Math.abs(x) < 5 && y > RADIUS - 2 && z > DOOR.height,
    );
    expect(spread(patch, 'z').low).toBeLessThan(DOME_BASE - 1);
    expect(spread(patch, 'z').high).toBeGreaterThan(DOME_BASE);
  },
);

test('on 21 April it comes through the doorway', async () => {
  const [sin, cos] = [Math.sin(DOOR.bearing), Math.cos(DOOR.bearing)];
  const turned = (await patchOn('2027-04-21')).map(({ x, y, z }) => ({
    x: x * cos - y * sin,
    y: x * sin + y * cos,
    z,
  }));
  const patch = nearlyAll(
    turned,
    ({ x, y, z }) => Math.abs(x) < 7 && y > RADIUS - 2.5 && z < DOOR.height + 2,
  );
  const inPassage = patch.filter(({ y }) => y > RADIUS + 0.5);
  expect(spread(inPassage, 'x').size).toBeGreaterThan(1.5 * DOOR.halfWidth);
  expect(spread(inPassage, 'z').low).toBeCloseTo(0, 1);
});

test('in June it is a 9 m disc on the floor, about 14 m north of the centre', async () => {
  // From further back, the disc would be three rows of pixels.
  const patch = nearlyAll(await patchOn('2027-06-21', [0, 5, 0, 10]), ({ z }) => Math.abs(z) < 0.01);
  expect(spread(patch, 'x').middle).toBeCloseTo(0, 0);
  expect(Math.abs(spread(patch, 'x').size - 9)).toBeLessThan(1);
  expect(Math.abs(spread(patch, 'y').middle - 14)).toBeLessThan(1);
});
