// Plays the Hypogeum. Routes are written in each wing's own frame, with its door due north.

import { describe, expect, test } from 'vitest';
import { cellOf, Explorer } from '../../../src/game/check/explore.ts';
import views from '../../../src/game/levels/hypogeum/views.json';
import { bearingOf, hypogeum } from '../../../src/game/levels/hypogeum/index.ts';
import { from, spot } from '../../../src/game/levels/hypogeum/wing.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { takeSigils } from '../../../src/game/rules/goal.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { Recorder } from '../../../src/game/rules/recorder.ts';
import { decodeReplay, encodeReplay, Playback } from '../../../src/game/rules/replay.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { Hit, lineOfSight, trace } from '../../../src/engine/world/trace.ts';

const world = compile(hypogeum);
const inWing = (name, x, y, z = 0) => from(spot(0, 0, bearingOf(name)), [x, y, z]);
const sigilOf = (name) => hypogeum.sigils.find(({ planet }) => planet === name).at;
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** Walks at a point until it is underfoot, or a link has taken the player elsewhere. Returns whether one did. */
function walkTo(state, [x, y], recorder) {
  const { player } = state;
  for (let steps = 0; steps < 1000 && !state.won; steps++) {
    const before = [...player.position];
    const [east, north] = [x - before[0], y - before[1]];
    const arrived = Math.hypot(east, north) < 0.1;
    if (arrived && player.grounded) return false;
    const lookX = (((Math.atan2(east, north) * 180) / Math.PI - player.heading + 540) % 360) - 180;
    const input = { ...noInput(), forward: Number(!arrived), lookX: arrived ? 0 : lookX };
    recorder?.record(input);
    step(world, state, input);
    if (apart(before, player.position) > 1) return true;
  }
  if (!state.won) throw new Error(`Stuck at ${player.position.join()}, on the way to ${x},${y}.`);
}

const follow = (state, name, route, recorder) =>
  route.filter((at) => walkTo(state, inWing(name, ...at), recorder));

function standIn(name, x, y, z = 0) {
  const at = inWing(name, x, y, z);
  return createState(world, { pose: [at[0], at[1], 0, 0, z] });
}

/** A place at this distance and bearing from (0, y). */
const round = (y, radius, bearing, ahead = 0) => from(spot(0, y, bearing), [ahead, radius, 0]);
const lap = (y) => [270, 315, 360, 405, 450, 495, 540].map((bearing) => round(y, 3.55, bearing));
const thereAndBack = (...route) => [...route, ...route.toReversed().slice(1)];
const upSaturn = (right, ahead) => from(spot(0, 19.5, 60), [right, ahead, 0]);
const [GREEN, BLUE] = [22.5, 38];

// prettier-ignore
const ROUTES = {
  luna: thereAndBack([0, 18], [0, 27], [-6, 27], [-6, 31.5]),
  mercury: [[0, 18], [0, 26.8], [-6.8, 26.8], [-6.8, 18.2], [-6.8, 20], [0, 20]],
  venus: [
    [0, 18.5], round(GREEN, 3.55, 225, 1), ...lap(BLUE), round(BLUE, 3.55, 225, 1), ...lap(GREEN).slice(0, 5), [4.4, 22],
    ...lap(GREEN).slice(0, 5).reverse(), round(GREEN, 3.55, 225, -1), ...lap(BLUE).reverse(), round(BLUE, 3.55, 225, -1),
    [0, 18.5],
  ],
  sol: [[0, 22], [0, 37], [0, 45], [0, 26], [4.4, 24], [4.4, 20], [0, 17]],
  mars: thereAndBack([0, 28], [1.7, 30], [1.8, 33], [0, 33.4]),
  jupiter: [[0, 18], [0, 23], ...thereAndBack([-15, 40], [-11, 43], [7, 43], [15, 40]), [-18, 40], [0, 18]],
  saturn: [[0, 19.5], ...thereAndBack(upSaturn(0, 3), upSaturn(0, 17.2), upSaturn(2.1, 17.2), upSaturn(2.1, 4.8), upSaturn(0, 4.8)), [0, 19.5]],
};

test('a recorded run wins it', () => {
  const state = createState(world);
  const recorder = new Recorder(world, { level: 'hypogeum' });
  walkTo(state, [0, -6], recorder);
  for (const [name, route] of Object.entries(ROUTES)) {
    const before = state.sigils;
    follow(state, name, [[0, 6], ...route, [0, 6]], recorder);
    expect(state.sigils, name).toBe(before + 1);
  }
  expect(state.won).toBe(false);
  walkTo(state, [0, 0], recorder);

  const playback = new Playback(world, decodeReplay(encodeReplay(recorder.finish(state))));
  while (playback.advance());
  expect(playback.state).toMatchObject({ won: true, sigils: 7, altered: false, score: state.score });
  // Knowing every secret, and never pausing.
  expect(playback.state.seconds).toBeGreaterThan(80);
});

test.each(views)('the view $name stands on a floor', ({ pose }) => {
  const { player } = createState(world, { pose });
  expect(player.grounded).toBe(true);
  expect(player.floor).toBeLessThan(hypogeum.ground.z);
});

test('there is a way back to the Octagon from every foothold', () => {
  const state = createState(world);
  const explorer = new Explorer(world, state, () => takeSigils(world, state));
  const start = vector(...state.player.position);
  const footholds = new Map([[cellOf(start), { at: start, comingFrom: [] }]]);
  for (const [cell, { at }] of footholds) {
    const leaps = [];
    const strides = explorer.around(at, leaps);
    const drops = leaps.filter(({ run }) => run === 15).map((leap) => explorer.make(leap));
    for (const to of [...strides, ...drops]) {
      if (!footholds.has(cellOf(to))) footholds.set(cellOf(to), { at: to, comingFrom: [] });
      footholds.get(cellOf(to)).comingFrom.push(cell);
    }
  }
  const safe = new Set([cellOf(vector())]);
  for (const cell of safe) for (const earlier of footholds.get(cell).comingFrom) safe.add(earlier);
  expect(state.sigils).toBe(7);
  expect([...footholds.keys()].filter((cell) => !safe.has(cell))).toEqual([]);
});

/** What is met from one point towards another, no further than `reach`. */
function look(eye, towards, reach = 100) {
  const hit = new Hit();
  const direction = vector(...towards.map((value, axis) => (value - eye[axis]) / apart(towards, eye)));
  trace(world, vector(...eye), direction, reach, hit);
  return hit;
}

describe('it has', () => {
  test('twin rooms: after one lap the green is blue, and the door is a wall', () => {
    const state = standIn('venus', 0, 18.5);
    const behind = () => {
      const [x, y] = state.player.position;
      return look([x, y, 3], [0, 0, 3]);
    };
    const colour = (y) =>
      look(inWing('venus', 0, y - 4, 2), inWing('venus', -4, y - 6, 2)).surface.finish.tint;
    const strongest = (tint) =>
      [1, 3, 5].toSorted((a, b) => tint.slice(b, b + 2).localeCompare(tint.slice(a, a + 2)))[0];
    expect(behind().distance).toBeGreaterThan(20);
    expect(follow(state, 'venus', [round(GREEN, 3.55, 225, 1), ...lap(BLUE)])).toHaveLength(1);
    expect(behind().distance).toBeLessThan(5);
    expect([GREEN, BLUE].map((y) => strongest(colour(y)))).toEqual([3, 5]);
  });

  // prettier-ignore
  test.each([[0, 20], [0, 26.8], [-6.8, 26.8], [-6.8, 20]])('a room of panels and polished balls at %d, %d', (x, y) => {
    const middle = inWing('mercury', x, y, 2.5);
    const within = ([east, north]) => Math.max(Math.abs(east - middle[0]), Math.abs(north - middle[1])) <= 3.001;
    expect(hypogeum.orbs.filter(({ at }) => within(at)).length).toBeGreaterThan(1);
    expect(world.surfaces.some(({ finish, prism }) => finish.glow && prism.points.every(within))).toBe(true);
    expect(look(middle, [middle[0], middle[1], 99]).surface.id).not.toBe(0);
  });

  test('a hall of facing mirrors, with one arch that only seems to be one', () => {
    expect(look(inWing('luna', 0, 23, 1.6), inWing('luna', 1, 23, 1.6)).links).toBeGreaterThanOrEqual(16);
    const [glass, open] = [23, 27].map((y) => look(inWing('luna', 0, y, 1.6), inWing('luna', -1, y, 1.6), 6));
    expect([glass.links, open.links, open.distance]).toEqual([1, 0, 6]);
  });

  test('a shrine that can be walked round in a few paces, and is ten times as long inside', () => {
    // prettier-ignore
    expect(follow(standIn('jupiter', 0, 19.5), 'jupiter', [[2.3, 19.5], [2.3, 25], [-2.3, 25], [-2.3, 19.5]])).toEqual([]);
    expect(look(inWing('jupiter', 0, 19, 2), inWing('jupiter', 0, 20, 2)).distance).toBeGreaterThan(33);
  });

  test('a corridor that climbs for ever', () => {
    const state = standIn('saturn', 0, 19.5);
    for (let flight = 0; flight < 5; flight++) {
      follow(state, 'saturn', [upSaturn(0, 17)]);
      expect(state.player.position[2]).toBeCloseTo(3.6);
      expect(follow(state, 'saturn', [upSaturn(0, 20), [0, 19.5]])).toHaveLength(1);
      expect(state.player.position[2]).toBe(0);
    }
    expect(state.sigils).toBe(0);
  });

  test('a well through three storeys, with its sigil in sight at the bottom', () => {
    const down = look(inWing('sol', 0, 22, 1), inWing('sol', 0, 22, 0));
    expect(down.links).toBe(1);
    expect(apart(down.point, sigilOf('sol'))).toBeCloseTo(1.3);
    const floors = [
      [22, 1],
      [37, -3],
      [37, -8],
    ].map(([y, z]) => look(inWing('sol', 4.5, y, z), inWing('sol', 4.5, y, -99)).point[2]);
    expect(floors.map(Math.round)).toEqual([0, -5, -9]);
  });

  test('a sigil that only a mirror gives away', () => {
    const sigil = sigilOf('mars');
    for (let y = 10; y <= 30; y++) {
      for (let x = -3; x <= 3; x += 0.5) {
        expect(lineOfSight(world, vector(...inWing('mars', x, y, 2)), vector(...sigil))).toBe(false);
      }
    }
    // Its image, beyond the mirror on the line x + y = 36.2.
    const image = inWing('mars', 36.2 - 33.4, 36.2, 1.3);
    for (let y = 14; y <= 26; y++) {
      const eye = inWing('mars', 0, y, 1.6);
      const seen = look(eye, image, apart(eye, image));
      expect([seen.links, apart(seen.point, sigil)]).toEqual([1, expect.closeTo(0)]);
    }
  });

  test('a hint at the door of every wing', () => {
    for (const name of Object.keys(ROUTES)) {
      expect(hypogeum.captions[standIn(name, 0, 17).caption].title.toLowerCase()).toBe(name);
    }
  });
});
