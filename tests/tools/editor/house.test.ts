import { expect, test } from 'vitest';
import { insolationOn, SUN } from '../../../src/engine/light/insolation.ts';
import { checkLevel } from '../../../src/game/check/check.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { house } from '../../../src/tools/editor/model/house.ts';

test("the editor's house is sound, and midwinter's noon reaches its floor in either hemisphere", () => {
  expect(checkLevel(JSON.stringify(house()))).toEqual([]);
  const point = { position: [-1, 0, 0.11], normal: [0, 0, 1] };

  const atNoon = (latitude, date) =>
    insolationOn(compile(house()), point, { latitude, longitude: 0 }, date)[144];
  expect([atNoon(45, '2027-12-21'), atNoon(-41.3, '2027-06-21')]).toEqual([SUN, SUN]);
  expect(atNoon(45, '2027-06-21')).not.toBe(SUN);
});
