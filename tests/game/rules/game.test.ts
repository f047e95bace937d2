// What the game's description promises a player, claim by claim, on the real level.

import { describe, expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { beamCentre } from '../../../src/game/rules/beam.ts';
import { goalPoint } from '../../../src/game/rules/goal.ts';
import { noInput, quantise } from '../../../src/game/rules/input.ts';
import { pitchAfter } from '../../../src/game/rules/pitch.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { setClock } from '../../../src/engine/sky/sun.ts';
import { winningRoute } from '../../support/route.ts';
import { air, apart, eventsOf, follow, hold, small, solid, stepsIn, world } from './play.ts';

const at = (x, y, heading = 0, scene = {}) => createState(world, { pose: [x, y, heading, 0], ...scene });
const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);

function withAllSigils(state) {
  state.taken.fill(true);
  state.sigils = 7;
  return state;
}

describe('the controls', () => {
  test('the player starts in the piazza among the pigeons', () => {
    const { player, birds } = createState(world);
    expect([...player.position, player.heading]).toEqual([7, 84, -1.5, 188]);
    expect(
      birds.filter((bird) => bird.grounded && apart(bird.position, player.position) < 15).length,
    ).toBeGreaterThan(3);
  });

  test.each([
    ['forward', { forward: 1 }, [0, 6]],
    ['back', { forward: -1 }, [0, -6]],
    ['strafe', { strafe: 1 }, [6, 0]],
    ['both', { forward: 1, strafe: -1 }, [-6 * Math.SQRT1_2, 6 * Math.SQRT1_2]],
  ])('%s: the player walks at 6 m/s in any direction', (_, held, [x, y]) => {
    const { position } = hold(world, at(0, 0), held, stepsIn(2)).player;
    expect([position[0] / 2, position[1] / 2]).toEqual([expect.closeTo(x), expect.closeTo(y)]);
  });

  test('keys turn at 150° a second', () => {
    expect(hold(world, at(0, 0), { turn: -1 }, stepsIn(2)).player.heading).toBeCloseTo(60);
  });

  test('looking up and down reaches 75°, or 90° with true pitch', () => {
    expect(hold(world, at(0, 0), { tilt: -1 }, 200).player.pitch).toBe(-75);
    expect(hold(world, at(0, 0), { lookY: 5 }, 20).player.pitch).toBe(75);
    const state = hold(world, at(0, 0, 0, { camera: 'true' }), { tilt: 1 }, 200);
    expect(state.player.pitch).toBe(90);
    expect(hold(world, state, { camera: 'shear' }, 1).player.pitch).toBe(75);
  });

  test('the mouse moves a sheared horizon at an even rate in pixels, and a true one at 0.14° a pixel', () => {
    const slide = (pitch) => tan(pitchAfter(pitch, 10, 'shear')) - tan(pitch);
    expect([slide(-60), slide(70)]).toEqual([expect.closeTo(slide(0), 9), expect.closeTo(slide(0), 9)]);
    expect(pitchAfter(0, 10, 'shear')).toBeCloseTo(1.4);
    expect(pitchAfter(60, 10, 'true')).toBeCloseTo(61.4);
  });

  test('input out of range, or not a number, is tamed', () => {
    const input = quantise({ ...noInput(), forward: 9, strafe: NaN, lookX: 1000, lookY: -0.001 });
    expect(input).toEqual({ ...noInput(), forward: 1, lookX: 255 });
  });

  test('footsteps sound as the player walks, and a jump ends in a landing', () => {
    const state = at(0, -12);
    const heard: string[] = [];
    const listen = () =>
      heard.push(...eventsOf(state).filter((kind) => kind === 'footstep' || kind === 'land'));
    hold(world, state, { forward: 1 }, 62, listen);
    hold(world, state, { jump: true }, 1, listen);
    hold(world, state, {}, 80, listen);
    expect(heard).toEqual(['footstep', 'footstep', 'footstep', 'land']);
  });
});

describe('the ground', () => {
  test('the cordonata climbs to the terrace, and a ramp to the apse', () => {
    expect(follow(world, at(0, 60), [[0, 53.5]]).player.position[2]).toBeCloseTo(-0.75, 1);
    expect(follow(world, at(0, 60), [[0, 47]]).player.position[2]).toBe(0);
    expect(follow(world, at(0, -14), [[0, -22]]).player.position[2]).toBeCloseTo(0.9, 9);
  });

  test.each([
    ["the terrace's edge", 13.5, 51, -1.5, 0],
    ['the apse ledge', 3.2, -19, 0, 0.9],
  ])('%s is too high to step up, but you can jump onto it or drop off it', (_, x, y, low, high) => {
    const state = hold(world, at(x, y, 180), { forward: 1 }, 60);
    expect(state.player.position[2]).toBe(low);
    hold(world, state, { forward: 1, jump: true }, 1);
    hold(world, state, { forward: 1 }, 32);
    expect(hold(world, state, {}, 40).player.position[2]).toBeCloseTo(high, 9);
    hold(world, state, { forward: -1 }, 40);
    expect(hold(world, state, {}, 40).player.position[2]).toBe(low);
  });

  test('the fountain cannot be entered', () => {
    for (let bearing = 0; bearing < 360; bearing += 45) {
      const [east, north] = [Math.sin, Math.cos].map((part) => 7 * part((bearing * Math.PI) / 180));
      const state = at(east, 68 + north, bearing + 180);
      let nearest = Infinity;
      hold(world, state, { forward: 1, jump: true }, 150, () => {
        nearest = Math.min(nearest, apart(state.player.position, [0, 68]));
      });
      expect(nearest).toBeGreaterThan(4.2);
    }
  });
});

describe('the game', () => {
  test('is won on foot: up the ramp, between the columns, round seven niches and into the sunbeam', () => {
    const state = createState(world);
    const heard: string[] = [];
    follow(world, state, winningRoute, () => heard.push(...eventsOf(state)));
    expect(state).toMatchObject({ won: true, sigils: 7, altered: false });
    expect(state.seconds).toBeLessThan(40);
    expect(state.score).toBe(7 * 500 + 2000 + 10 * Math.floor(600 - state.seconds));
    expect(heard.filter((kind) => kind === 'sigil' || kind === 'win').join()).toBe(
      `${'sigil,'.repeat(7)}win`,
    );

    const { seconds, score } = state;
    expect(hold(world, state, { forward: 1 }, 10)).toMatchObject({ seconds, score, events: { count: 0 } });
  });

  test('a sigil is taken within 1.0 in plan, once, for 500', () => {
    expect(hold(world, at(22.59, 0), {}, 5).score).toBe(0);
    const state = hold(world, at(22.61, 0), {}, 5);
    expect(state).toMatchObject({
      score: 500,
      sigils: 1,
      taken: [false, false, true, false, false, false, false],
    });
  });

  test('a sigil is not taken from another storey, or through a wall', () => {
    const house = small(
      [air([-5, -5, 5, 5], 0, 8), solid([-5, -5, 5, 5], 2.6, 3), solid([0.3, -5, 0.4, 5], 3, 8)],
      {
        sigils: [{ planet: 'mars', at: [0, 0, 4.3] }],
      },
    );
    const takes = (pose) => hold(house, createState(house, { pose }), { jump: true }, 40).sigils;
    expect(
      [
        [0, 0, 0, 0],
        [0.8, 0, 0, 0, 3],
        [-0.8, 0, 0, 0, 3],
      ].map(takes),
    ).toEqual([0, 0, 1]);
  });

  test('with all seven, feet within 3.85 of the centre of the beam win, rain or not', () => {
    const wins = (state) => hold(world, state, {}, 1).won;
    expect(wins(at(0, 13.3, 0, { time: '12:00' }))).toBe(false);
    expect(wins(withAllSigils(at(3.9, 13.3, 0, { time: '12:00' })))).toBe(false);
    expect(wins(withAllSigils(at(3.8, 13.3, 0, { time: '12:00', rain: 1 })))).toBe(true);
  });

  test('the faster you finish, the higher your score', () => {
    const scoreAfter = (seconds) => {
      const state = withAllSigils(at(0, 13.3, 0, { time: '12:00' }));
      state.steps = stepsIn(seconds);
      return hold(world, state, {}, 1).score;
    };
    expect([35.5, 100.5, 599.5, 900].map(scoreAfter)).toEqual([7640, 6990, 2000, 2000]);
  });

  test('a run from its own pose, time, date or rain is marked as altered', () => {
    const scenes = [
      { pose: [0, 0, 0, 0] },
      { time: '10:00' },
      { date: '2027-06-21' },
      { rain: 0 },
      { camera: 'true', seed: 4 },
    ];
    expect(scenes.map((scene) => createState(world, scene).altered)).toEqual([true, true, true, true, false]);
  });

  test('a level states its goal: a place, the sigils alone, or none', () => {
    const wonAt = (goal) => {
      const hall = small([air([-2, -2, 2, 12])], { goal, sigils: [{ planet: 'sol', at: [0, 5, 1.3] }] });
      const state = createState(hall);
      expect(goalPoint(hall, state, vector())).toBe(false);
      return hold(hall, state, { forward: 1 }, 200).won ? Math.round(state.player.position[1]) : null;
    };
    const places = [2, 10].map((y) => ({ place: [0, y, 0], radius: 1 }));
    expect([undefined, 'sigils', 'none', 'beam', ...places].map(wonAt)).toEqual([4, 4, null, null, null, 9]);
  });

  test('a caption shows while the player is near it', () => {
    const captions = [3, 5].map((y) => ({ at: [0, y, 0], radius: 2, title: '', text: '' }));
    const hall = small([air([-2, -2, 2, 12])], { captions });
    const state = createState(hall);
    const shown = [0.5, 2, 3.7, 4.3, 8].map((y) => follow(hall, state, [[0, y]]).caption);
    expect(shown).toEqual([-1, 0, 0, 1, -1]);
  });
});

describe('the day', () => {
  const beamOf = (state) => {
    const centre = vector();
    return beamCentre(world, state, centre) ? [...centre] : null;
  };

  test('the sunbeam sweeps from the north-west, in towards the middle at noon, and out to the north-east', () => {
    const expected = [
      [-14.7, 12.4, 0],
      [0, 13.3, 0],
      [14.6, 12.4, 0],
    ];
    expect(['10:00', '12:00', '14:00'].map((time) => beamOf(createState(world, { time })))).toEqual(
      expected.map((point) => point.map((value) => expect.closeTo(value, 0.8))),
    );
    expect(beamOf(createState(world, { time: '23:00' }))).toBeNull();
  });

  test('the sun moves one hour every two and a half minutes, and after ten minutes the next morning begins', () => {
    const yard = small([air([-2, -2, 2, 2], 0, 'sky')], { goal: 'beam' });
    const state = createState(yard);
    const morning = structuredClone(state.sun);
    expect(morning.altitude).toBeCloseTo(50, 0);
    expect(hold(yard, state, {}, stepsIn(150)).hour).toBeCloseTo(11, 6);
    expect(hold(yard, state, {}, stepsIn(150)).sun).toMatchObject({
      altitude: expect.closeTo(60, 0),
      azimuth: expect.closeTo(180),
    });
    expect(hold(yard, state, {}, stepsIn(300) - 1).hour).toBeCloseTo(14, 3);
    expect(hold(yard, state, {}, 1).sun).toEqual(morning);
    expect(hold(yard, createState(yard, { time: '23:30' }), {}, stepsIn(150)).hour).toBeCloseTo(0.5, 6);
  });

  test('on a free visit the clock stands still until it is set', () => {
    const yard = small([air([-2, -2, 2, 2], 0, 'sky')]);
    const state = hold(yard, createState(yard), {}, 500);
    expect(state.hour).toBe(10);
    setClock(state, '2027-12-21', 12);
    expect(hold(yard, state, {}, 500).sun.altitude).toBeCloseTo(90 - 41.8986 - 23.44, 1);
  });
});

describe('the weather', () => {
  const yard = small([air([-2, -2, 2, 2], 0, 'sky')], { showers: true });

  test('showers come and go: dry at first, then about 45 s of rain and 40 s without', () => {
    const state = createState(yard);
    const changes = [0];
    hold(yard, state, {}, stepsIn(300), () => {
      if (state.weather.rain > 0.5 === (changes.length % 2 === 1)) changes.push(state.seconds);
    });
    expect(changes.length).toBeGreaterThan(6);
    changes
      .slice(1)
      .forEach((time, i) => expect(Math.abs(time - changes[i] - (i % 2 ? 45 : 40))).toBeLessThan(6));
  });

  test('T starts or stops the rain, which fades over 4 s', () => {
    const state = hold(yard, createState(yard), { toggleRain: true }, 1);
    expect(hold(yard, state, {}, stepsIn(2) - 1).weather.rain).toBeCloseTo(0.5);
    expect(hold(yard, state, {}, stepsIn(2.1)).weather).toMatchObject({ rain: 1, cloud: 1 });
    hold(yard, state, { toggleRain: true }, 1);
    expect(hold(yard, state, {}, stepsIn(4.1)).weather.rain).toBe(0);
  });

  test("a scene's rain has settled, and holds until T", () => {
    for (const rain of [0, 0.4]) {
      const state = hold(yard, createState(yard, { rain }), {}, stepsIn(100));
      expect(state.weather).toMatchObject({ rain, cloud: rain, water: rain, wet: rain });
      hold(yard, state, { toggleRain: true }, 1);
      expect(hold(yard, state, {}, stepsIn(5)).weather.rain).toBe(rain ? 0 : 1);
    }
  });

  test('rain wets the floor, and after a shower the drains take the water away and the paving dries', () => {
    const court = small([air([-2, -2, 2, 2], 0, 'sky')]);
    const state = hold(court, createState(court), { toggleRain: true }, 1);
    expect(hold(court, state, {}, stepsIn(45)).weather).toMatchObject({
      water: expect.closeTo(1, 1),
      wet: expect.closeTo(1, 1),
    });
    hold(court, state, { toggleRain: true }, 1);
    const { water } = hold(court, state, {}, stepsIn(4)).weather;
    expect(hold(court, state, {}, stepsIn(10)).weather.water / water).toBeCloseTo(Math.exp(-1));
    expect(hold(court, state, {}, stepsIn(120)).weather).toMatchObject({
      rain: 0,
      cloud: 0,
      water: 0,
      wet: 0,
    });
  });
});
