// Plays the Heliodrome, and tries every setting of every room. Places are given from the middle of their own room.

import { describe, expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { addMovers, sweepOf, withMovers } from '../../../src/engine/world/movers.ts';
import { sunlightAt, sunPaths } from '../../../src/engine/world/sun-paths.ts';
import { cellOf, Explorer } from '../../../src/game/check/explore.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { HALLS, heliodrome } from '../../../src/game/levels/heliodrome/index.ts';
import views from '../../../src/game/levels/heliodrome/views.json';
import { from } from '../../../src/game/levels/hypogeum/wing.ts';
import { takeSigils } from '../../../src/game/rules/goal.ts';
import { hintAt } from '../../../src/game/rules/hints.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { isPowered } from '../../../src/game/rules/mechanisms/doors.ts';
import { isInReach, usablesOf } from '../../../src/game/rules/mechanisms/reach.ts';
import { litReceivers } from '../../../src/game/rules/mechanisms/receivers.ts';
import { limitsOf } from '../../../src/game/rules/mechanisms/use.ts';
import { Recorder } from '../../../src/game/rules/recorder.ts';
import { decodeReplay, encodeReplay, Playback } from '../../../src/game/rules/replay.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { sunOn } from '../../../src/game/rules/sun.ts';
import { turnTo, windTo } from '../rules/mechanisms.ts';
import { apart, towards } from '../rules/play.ts';

const world = compile(heliodrome);
const hallOf = (name) => HALLS.find((hall) => hall.name === name);
const inHall = (name, [x, y]) => from({ at: hallOf(name)?.parts[0].at ?? [0, 0, 0], turn: 0 }, [x, y, 0]);
const bearing = (degrees) => (Math.round(degrees) + 360) % 360;

function stopsOf(heliostat) {
  const [low, high] = limitsOf(heliostat);
  const stops = Array.from({ length: 49 }, (_, i) => heliostat.facing + (i - 24) * heliostat.step);
  return stops.filter((stop) => stop > low - 1e-6 && stop < high + 1e-6);
}

/** A player who knows the way. Every input goes to `each`. */
function playerOf(state, each = () => {}) {
  const play = (input) => {
    step(world, state, input);
    each(input);
  };
  return (name) => ({
    /** Each point is left when it is underfoot, or when a link has taken the player elsewhere. */
    walk(...route) {
      for (const point of route.map((at) => inHall(name, at))) {
        for (let steps = 0; !state.won; steps++) {
          const before = [...state.player.position];
          if (apart(before, point) < 0.1 && state.player.grounded) break;
          if (steps > 1000) throw new Error(`Stuck at ${before.join()}, on the way to ${point.join()}`);
          play(towards(state, point));
          if (apart(before, state.player.position) > 1) break;
        }
      }
    },
    turn(mirror, facing) {
      const heliostat = hallOf(name).heliostats[mirror];
      const stop = stopsOf(heliostat).find((each) => bearing(each) === facing);
      turnTo(world, state, heliodrome.heliostats.indexOf(heliostat), stop, each);
    },
    wind: (hour) => windTo(world, state, heliodrome.gnomons.indexOf(hallOf(name).gnomons[0]), hour, each),
    wait() {
      for (let steps = 0; steps < 100; steps++) play(noInput());
    },
  });
}

// prettier-ignore
const SOLUTION = {
  court({ walk }) { walk([-5, -43], [-5, -23], [-14.8, -20], [-14.8, -5.5]); },
  luna({ walk, turn }) { walk([-1.2, -0.8]); turn(0, 203); walk([-3, 0.5], [-7, 0], [-12, 0]); },
  venus({ walk, turn }) {
    walk([9, 0], [3.6, 3.9]); turn(0, 218);
    walk([2.4, 4.6], [-3.4, 4]); turn(1, 135);
    walk([-5, 4.6], [-9, 0], [-14, 0]);
  },
  saturn({ walk, turn, wind, wait }) {
    walk([1.2, -6.75]); wind(13.5); wait(); wind(12);
    walk([2.2, -2], [1.6, 1.5]); turn(0, 240);
    walk([0, 3.2], [-7, 2.25], [-12, 2.25]);
  },
  mercury({ walk, turn }) {
    walk([8, 0], [1, -4.5]); turn(0, 225);
    walk([1, 4.5]); turn(1, 315);
    walk([-7.5, 0], [-17, 0]);
  },
  jupiter({ walk, turn, wait }) {
    walk([10, 0], [8.5, 0.4]); turn(0, 195);
    walk([4.2, -5]); turn(1, 15);
    walk([3, 5.4]); wait();
    walk([-6.2, 4.6]); turn(2, 210);
    walk([-9.5, 0], [-14, 0]);
  },
  mars({ walk, turn }) {
    walk([11, 5], [9.45, 1.6]); turn(2, 210);
    walk([6, 0], [1.6, 0]); turn(1, 135);
    walk([1.5, -4.2]); turn(0, 225);
    walk([2, 0], [0, 5], [-6.5, 5], [-7.2, -4.5]); turn(3, 135);
    walk([-7, 2], [-11, 5], [-16, 5]);
  },
  sol({ walk, turn, wind, wait }) {
    walk([11, 0], [7.5, 2.5]); wind(11.5); wait(); wind(12);
    walk([4.5, -0.7]); turn(2, 240);
    walk([-2.7, 5]); turn(1, 210);
    walk([-2.7, 0]); turn(0, 150);
    walk([-5.6, -5.4]); turn(3, 120);
    walk([0, -3], [0, 14.3], [0, -20]);
  },
};

test('a recorded run wins it', () => {
  const state = createState(world);
  const recorder = new Recorder(world, { level: 'heliodrome' });
  const player = playerOf(state, (input) => recorder.record(input));
  Object.entries(SOLUTION).forEach(([name, solve], sigils) => {
    solve(player(name));
    expect(state.sigils, name).toBe(sigils);
  });

  const playback = new Playback(world, decodeReplay(encodeReplay(recorder.finish(state))));
  while (playback.advance());
  expect(playback.state).toMatchObject({ won: true, sigils: 7, altered: false, score: state.score });
});

const UP = vector(0, 0, 1);

/** Whether any sunlight crosses the space that a heliostat's glass turns in. */
function isTouched(posed, paths, heliostat) {
  const { at, sill, height } = heliostat;
  const reach = 0.9 * sweepOf(heliostat).radius;
  const plan = [[0, 0], [reach, 0], [-reach, 0], [0, reach], [0, -reach]]; // prettier-ignore
  return plan.some(([x, y]) =>
    [0.02, 0.5, 0.98].some((up) =>
      sunlightAt(posed, paths, vector(at[0] + x, at[1] + y, at[2] + sill + up * height), UP),
    ),
  );
}

/** Every setting of a hall's mirrors, and what it lights. A mirror that no light reaches is left unset. */
function* settingsOf(hall, hour, openings, facings = hall.heliostats.map(() => null)) {
  const { doors, receivers } = hall;
  const heliostats = hall.heliostats.filter((_, i) => facings[i] !== null);
  const posed = addMovers(
    {
      ...world,
      level: { ...heliodrome, heliostats, doors, receivers },
    },
    { facings: facings.filter((facing) => facing !== null), openings },
  );
  const sun = sunOn(heliodrome, heliodrome.date, hour).direction;
  const paths = sunPaths(posed, sun);
  const next = hall.heliostats.findIndex((each, i) => facings[i] === null && isTouched(posed, paths, each));
  if (next < 0) return yield { hour, facings, lit: litReceivers(posed, sun) };
  for (const stop of stopsOf(hall.heliostats[next]))
    yield* settingsOf(hall, hour, openings, facings.with(next, stop));
}

/** For each hall, its hour and its mirrors' facings. */
const ANSWERS = {
  luna: [11, 203],
  venus: [11, 218, 135],
  saturn: [12, 240],
  mercury: [12, 225, 315],
  jupiter: [12, 195, 15, 210],
  mars: [12, 225, 135, 210, 135],
  sol: [12, 150, 210, 240, 120],
};

function hoursIn({ name, gnomons }) {
  if (!gnomons) return [ANSWERS[name][0]];
  const [{ hours, step: minutes }] = gnomons;
  const count = ((hours[1] - hours[0]) * 60) / minutes + 1;
  return Array.from({ length: count }, (_, i) => hours[0] + (i * minutes) / 60);
}

describe.each(HALLS)('$name', (hall) => {
  const gate = hall.doors.at(-1);
  // Where there is more than one door, the first stands in the light's way.
  const shutter = hall.doors.length > 1 ? hall.doors[0] : null;
  const tryAll = (opening) =>
    hoursIn(hall).flatMap((hour) => [
      ...settingsOf(
        hall,
        hour,
        hall.doors.map((door) => (door === shutter ? opening : 0)),
      ),
    ]);
  const opens = (door, { lit }) => isPowered(hall, door, lit);

  test('has one answer, which needs every mirror to be turned at least twice, and any shutter', () => {
    const answers = tryAll(1).filter(
      (setting) => opens(gate, setting) && (!shutter || shutter.latch || opens(shutter, setting)),
    );
    expect(answers.map(({ hour, facings }) => [hour, ...facings.map(bearing)])).toEqual([ANSWERS[hall.name]]);
    hall.heliostats.forEach(({ facing, step: degrees }, i) =>
      expect(Math.abs(answers[0].facings[i] - facing)).toBeGreaterThan(1.5 * degrees),
    );
    const shut = shutter ? tryAll(0) : [];
    expect(shut.some((setting) => opens(gate, setting))).toBe(false);
    const hours = new Set(shut.filter((setting) => opens(shutter, setting)).map(({ hour }) => hour));
    expect([...hours]).toEqual({ saturn: [13.5], mars: [12], sol: [11.5] }[hall.name] ?? []);
  });

  test('is unsolved when the player comes to it', () => {
    const isMorning = HALLS.indexOf(hall) < 3;
    const { lit } = createState(world, { time: isMorning ? '11:00' : '12:00' }).mechanisms;
    const shining = hall.receivers.filter((receiver) => lit[heliodrome.receivers.indexOf(receiver)]);
    expect(shining.map(({ name }) => name)).toEqual(hall.name === 'mars' ? ['mars-shutter'] : []);
  });

  test('keeps its sigil from a leaper, and has its controls and its hints wherever one lands', () => {
    const [x, y, z] = from(hall.entry, [0, -1, 0]);
    const state = createState(world, { pose: [x, y, 0, 0, z] });
    const openings = heliodrome.doors.map((door) => Number(door === shutter));
    const posed = withMovers(world, { ...world.moving.movers, openings });
    const explorer = new Explorer(posed, state, () => takeSigils(posed, state));
    const footholds = new Map([[cellOf([x, y, z]), { at: vector(x, y, z), comingFrom: [] }]]);
    let tried = 0;
    for (const [cell, { at }] of footholds) {
      const leaps = [];
      const strides = explorer.around(at, leaps);
      // Leaps are slow, so they are taken from every third foothold.
      const landings = tried++ % 3 ? [] : leaps.map((leap) => explorer.make(leap));
      for (const to of [...strides, ...landings]) {
        if (!footholds.has(cellOf(to))) footholds.set(cellOf(to), { at: to, comingFrom: [] });
        footholds.get(cellOf(to)).comingFrom.push(cell);
      }
    }
    expect(state.taken[heliodrome.sigils.indexOf(hall.sigils[0])]).toBe(false);

    const own = [...hall.heliostats, ...(hall.gnomons ?? [])].map(({ at }) => at);
    for (const usable of usablesOf(heliodrome).filter(({ at }) => own.includes(at))) {
      const ways = new Set(
        [...footholds].flatMap(([cell, { at }]) => (isInReach(posed, usable, at) ? cell : [])),
      );
      for (const cell of ways) for (const earlier of footholds.get(cell).comingFrom) ways.add(earlier);
      expect([...footholds.keys()].find((cell) => !ways.has(cell))).toBeUndefined();
    }

    const hinted = new Set();
    for (const { at } of footholds.values()) {
      if (at[0] > x + 1 || at[0] < hall.exit.at[0] || (hall.name === 'luna' && at[1] < -15)) continue;
      state.player.position.set(at);
      hinted.add(heliodrome.hints[hintAt(heliodrome, state)]);
    }
    expect([...hinted]).toEqual(hall.hints);
  });
});

test("nobody outruns Saturn's gate, so the rooms beyond it are always met at noon", () => {
  const hall = hallOf('saturn');
  const [gnomon, gate] = [hall.gnomons[0].at, hall.exit.at];
  const [x, y] = gnomon.map((value, axis) => value + (1.99 * (gate[axis] - value)) / apart(gnomon, gate));
  const facings = heliodrome.heliostats.map((each) => (each === hall.heliostats[0] ? 240 : each.facing));
  for (const way of [-1, 1]) {
    const heading = towards({ player: { position: [x, y], heading: 0 } }, gnomon).lookX + 90 * way;
    const state = createState(world, {
      pose: [x, y, heading, 0],
      time: '12:00',
      facings,
      openings: [1, 1, 1, 1],
    });
    step(world, state, { ...noInput(), use: true });
    for (const point of [from(hall.exit, [0, -0.5, 0]), from(hall.exit, [0, 3, 0])])
      for (let steps = 0; steps < 200 && apart(state.player.position, point) > 0.1; steps++)
        step(world, state, towards(state, point));
    expect(state.hour).toBe(12 + way / 2);
    expect(state.player.position[0]).toBeGreaterThan(gate[0]);
  }
});

test("no hour of Saturn's sundial opens a door in a later room", () => {
  const hall = hallOf('saturn');
  const [x, y] = inHall('saturn', [1.2, -6.75]);
  const state = createState(world, { pose: [x, y, 270, 0] });
  const player = playerOf(state)('saturn');
  for (const hour of hoursIn(hall)) {
    player.wind(hour);
    player.wait();
  }
  const later = heliodrome.doors.indexOf(hall.doors.at(-1)) + 1;
  const opened = heliodrome.doors.filter((_, i) => i >= later && state.mechanisms.movers.openings[i] > 0);
  expect(opened.map(({ receivers }) => receivers)).toEqual([]);
});

test('every other door that a player passes stays open', () => {
  const unlatched = heliodrome.doors.filter(({ latch }) => !latch).flatMap(({ receivers }) => receivers);
  expect(unlatched).toEqual(['saturn', 'mars-shutter']);
});

test.each(views)('the view $name stands on a floor', ({ pose }) => {
  expect(createState(world, { pose }).player.grounded).toBe(true);
});
