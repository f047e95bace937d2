// The logic behind the panels: key bindings, Rome's calendar, and the way to the sunbeam.

import { describe, expect, test } from 'vitest';
import { actionOf, rebind } from '../../../src/game/input/bindings.ts';
import { ACTIONS, DEFAULT_KEYS } from '../../../src/game/input/default-keys.ts';
import { loadSettings } from '../../../src/game/storage/settings.ts';
import { beamViewpoint } from '../../../src/game/ui/sun-study/viewpoint.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { hash } from '../../../src/engine/math/random.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { beamCentre } from '../../../src/game/rules/beam.ts';
import { solarTime } from '../../../src/engine/sky/civil-time.ts';
import { civilTimeIn } from '../../../src/game/rules/scene-clock.ts';
import { createPlayer, EYE_HEIGHT } from '../../../src/game/rules/player.ts';
import { siteOf, sunOn } from '../../../src/game/rules/sun.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';

describe('key bindings', () => {
  test('however keys are rebound, every action keeps one, and none has two actions', () => {
    const codes = Object.values(DEFAULT_KEYS).flat();
    const pick = (list, draw) => list[(hash(draw, 1) >>> 0) % list.length];
    let keys = DEFAULT_KEYS;
    for (let turn = 0; turn < 300; turn++) {
      const [action, code] = [pick(ACTIONS, 2 * turn), pick(codes, 2 * turn + 1)];
      const press = { code, key: code.replace('Key', '') };
      keys = rebind(keys, action, press);
      expect(actionOf(keys, press)).toBe(action);
      expect(ACTIONS.filter((other) => keys[other].length === 0)).toEqual([]);
      expect(new Set(Object.values(keys).flat()).size).toBe(Object.values(keys).flat().length);
    }
  });

  test('on AZERTY, a command can take a key that movement has by position', () => {
    const press = { code: 'KeyW', key: 'z' };
    expect(actionOf(rebind(DEFAULT_KEYS, 'map', press), press)).toBe('map');
  });

  test('a stored set that lacks an action, or has a damaged one, keeps the rest', () => {
    const keys = {
      ...DEFAULT_KEYS,
      forward: ['KeyI'],
      jump: ['KeyU'],
      sun: undefined,
      stats: undefined,
      map: 7,
    };
    const storage = { getItem: () => JSON.stringify({ version: 1, keys }) };
    expect(loadSettings(() => storage).keys).toEqual({
      ...DEFAULT_KEYS,
      forward: ['KeyI'],
      jump: ['KeyU'],
      // Its usual key is taken, so it gets a spare one.
      sun: ['KeyV'],
    });
  });
});

test("the date is Rome's, on both sides of every midnight of a year", () => {
  const calendar = new Intl.DateTimeFormat('sv', { timeZone: 'Europe/Rome' });
  for (let day = 0; day < 365; day++) {
    for (const minutes of [-125, -115, -90, -65, -55, -30]) {
      const moment = Date.UTC(2027, 0, 1 + day, 0, minutes);
      const { date, hour } = solarTime(siteOf({}), moment);
      expect(civilTimeIn({}, date, hour).date).toBe(calendar.format(moment));
    }
  }
});

test("the Pantheon's viewpoint faces the beam at any hour, and the oculus by night", async () => {
  const world = compile(await loadBuiltIn('pantheon'));
  for (const date of ['2027-03-20', '2027-04-21', '2027-06-21', '2027-12-22']) {
    for (const hour of [1, 9, 12, 15.5]) {
      const clock = { date, hour, sun: sunOn({}, date, hour) };
      const { position, heading, pitch } = createPlayer(world, beamViewpoint(world, clock), 'true');
      const [across, up] = [heading, pitch].map((degrees) => (degrees * Math.PI) / 180);
      const gaze = vector(Math.sin(across) * Math.cos(up), Math.cos(across) * Math.cos(up), Math.sin(up));
      const eye = vector(position[0], position[1], position[2] + EYE_HEIGHT);
      const [patch, hit] = [vector(), new Hit()];
      const lit = beamCentre(world, clock, patch);
      expect(trace(world, eye, gaze, 100, hit), `${date} ${hour}`).toBe(lit);
      if (lit)
        expect(Math.hypot(...patch.map((part, axis) => part - hit.point[axis]))).toBeLessThan(
          world.level.oculus.radius,
        );
      expect(position[2]).toBeLessThan(1);
    }
  }
});
