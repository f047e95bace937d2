// Mistakes that people make as they give a level its site.

import { expect, test } from 'vitest';
import { nearest } from '../../../src/engine/level/explain.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';

const parse = (site) => () =>
  parseLevel(`{"version":1,"name":"A","parts":[],"start":[0,0,0,0],\n"site":${site}}`);

test('a short form is taken for its word, not for another that is two slips away', () => {
  expect(parse('{"lat":53,"lon":10}')).toThrow(/mean "latitude"\?\n.*mean "longitude"\?/);
  expect(nearest('tiles', ['files.json', 'tiles.png'])).toBe('tiles.png');
});

test('a decimal comma is named, with the number to write', () => {
  expect(parse('{"latitude":-41,29,"longitude":174}')).toThrow(/2:20.*not a comma: write -41\.29\./);
});

test('a town that has no zone of its own is told where to look', () => {
  expect(parse('{"latitude":53,"longitude":10,"zone":"Europe/Hamburg"}')).toThrow('largest city');
});
