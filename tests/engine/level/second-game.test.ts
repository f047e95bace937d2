// The engine stands without this game: it names nothing of it, and another game can bring its own keys and site.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelFormat } from '../../../src/engine/level/load.ts';
import { listOf, point3 } from '../../../src/engine/level/schema-values.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { civilTime, solarTime } from '../../../src/engine/sky/civil-time.ts';
import { sunPosition } from '../../../src/engine/sky/sun.ts';
import { createBody } from '../../../src/engine/world/body.ts';
import { moveBody } from '../../../src/engine/world/collision.ts';
import { compile } from '../../../src/engine/world/compile.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';

const linesUnder = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|glsl|frag|vert)$/.test(file))
    .flatMap((file) =>
      readFileSync(`${folder}/${file}`, 'utf8')
        .split('\n')
        .map((line) => `${file}: ${line}`),
    );

test('the engine and its shaders name nothing of the game, in code or comments', () => {
  const names =
    /\b(sigil|planet|bird|pigeon|swift|flock|score|goal|drain|caption|pantheon|rome|roman|hypogeum)s?\b/i;
  const wordsOf = (line) =>
    line
      .replaceAll('SwiftShader', '')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replaceAll('_', ' ');
  const lines = [...linesUnder('src/engine'), ...linesUnder('shaders')];
  expect(lines.length).toBeGreaterThan(1000);
  expect(lines.filter((line) => names.test(wordsOf(line)))).toEqual([]);
});

const room = {
  version: 1,
  name: 'Vault',
  parts: [{ fill: 'air', outline: { rect: [-4, -4, 4, 4] }, bottom: 0, top: 3 }],
  start: [0, 0, 0, 0],
  coins: [[1, 2, 1]],
};
const { parseLevel, validateLevel } = levelFormat({ coins: listOf(point3, 2) });

test("another game's keys are read, limited and explained as the engine's are, and this game's are unknown", () => {
  expect(parseLevel(JSON.stringify(room))).toEqual(room);
  expect(() => parseLevel(JSON.stringify(room).replace('coins', 'coin'))).toThrow(
    /^1:\d+ coin: .*Did you mean "coins"/,
  );
  expect(() => validateLevel({ ...room, coins: Array(3).fill([0, 0, 1]) })).toThrow('a list of 0 to 2');
  expect(() => validateLevel({ ...room, sigils: [] })).toThrow('Unknown key "sigils"');
  expect(() => validateLevel({ ...room, oculus: { at: [0, 0, 3], radius: 1, drains: {} } })).toThrow(
    'Unknown key "drains"',
  );
});

test('another game gets its keys, its probes, rays and collision from a compiled world', () => {
  const level = validateLevel(room);
  const world = compile(level, { probes: level.coins });
  expect([world.level.coins, world.probes]).toEqual([room.coins, room.coins]);
  const hit = new Hit();
  expect(trace(world, vector(1, 0, 1), vector(1, 0, 0), 10, hit)).toBe(true);
  expect(hit.distance).toBeCloseTo(3);
  const body = createBody(world, { radius: 0.5, height: 1.5, step: 0.2 }, 0, 0);
  for (let i = 0; i < 50; i++) moveBody(world, body, vector(0.1, 0, 0));
  expect(body.position[0]).toBeCloseTo(3.5);
});

test('the sun and the clocks are right in Sydney', () => {
  const sydney = { latitude: -33.857, longitude: 151.215 };
  const { altitude, direction } = sunPosition(sydney, '2027-06-21', 12);
  expect(altitude).toBeCloseTo(90 - 33.857 - 23.436, 1);
  expect(direction[1]).toBeGreaterThan(0.8);
  // Noon comes 4.9 minutes early for the longitude, and 1.7 late for the equation of time.
  expect(civilTime(sydney, () => 10, '2027-06-21', 12)).toEqual({
    date: '2027-06-21',
    hours: 717 / 60,
    offset: 10,
  });
  expect(solarTime(sydney, Date.parse('2027-06-21T11:57+10:00')).hour).toBeCloseTo(12, 1);
});
