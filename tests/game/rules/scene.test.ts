import { expect, test } from 'vitest';
import { hourOf } from '../../../src/game/rules/scene-values.ts';
import { parseScene, parseSize, sceneToQuery, timeOf } from '../../../src/game/rules/scene.ts';

const QUERY =
  'level=pantheon&pose=0,29.5,180,-9,1&time=9:30&date=2028-02-29&rain=0.5&size=640x480&quality=fast&backend=cpu&camera=true&seed=7';

test('a scene is read from text or from values, and written back', () => {
  const scene = parseScene(Object.fromEntries(new URLSearchParams(`${QUERY}&from=elsewhere`)));
  expect(scene).toMatchObject({ pose: [0, 29.5, 180, -9, 1], rain: 0.5, camera: 'true', seed: 7 });
  expect(parseScene(scene)).toEqual(scene);
  expect(sceneToQuery(scene)).toBe(QUERY);
  expect(parseScene({ pose: undefined })).toStrictEqual({});
  expect(parseSize(scene.size)).toEqual([640, 480]);
});

test.each([
  ['level', ['', 3], /a built-in level's name/],
  [
    'pose',
    ['1,2,3', '1,2,,4', '0,0,0,91', '0,0,0,0,0,0', [0, 0, NaN, 0], 'Infinity,0,0,0', null],
    /x,y,heading,pitch/,
  ],
  ['time', ['24:00', '12:60', 'noon', 12], /00:00 to 23:59/],
  ['date', ['2027-02-29', '2027-13-01', '21/04/2027', '0125-04-21'], /1600 to 2399/],
  ['rain', ['', '-0.1', 2, 'wet', true], /0 to 1/],
  ['size', ['0x10', '640', '5000x480', '1.5x2'], /1 to 4096/],
  ['quality', ['ultra'], /fast, full or best/],
  ['backend', ['GPU'], /gpu or cpu/],
  ['camera', ['false'], /shear or true/],
  ['seed', ['1.5', -1, '1e12'], /whole number/],
])('a bad %s gets a message that names it and the values allowed', (name, values, allowed) => {
  for (const value of values) {
    expect(() => parseScene({ [name]: value })).toThrow(new RegExp(`^${name} cannot be .*${allowed.source}`));
  }
});

test('times and hours convert both ways', () => {
  expect(['10:24', '0:00:36'].map(hourOf)).toEqual([10.4, 0.01]);
  expect([10.4, 9.999, 23.999, -0.5].map(timeOf)).toEqual(['10:24', '10:00', '00:00', '23:30']);
});
