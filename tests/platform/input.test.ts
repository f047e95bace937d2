import { quat, vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { actionOf, rebind } from '../../src/game/input/bindings.ts';
import { DEFAULT_KEYS } from '../../src/game/input/default-keys.ts';
import { Sticks } from '../../src/platform/input/gamepad.ts';
import { MouseFilter } from '../../src/platform/input/mouse.ts';
import { aimOf } from '../../src/platform/input/tilt.ts';
import { MOST_STEPS, StepClock } from '../../src/platform/step-clock.ts';
import { hash } from '../../src/engine/math/random.ts';

describe('the step clock', () => {
  test.each([30, 60, 75, 120, 144])('shows time passing evenly at %i Hz', (hertz) => {
    const clock = new StepClock(16);
    let steps = 0;
    for (let frame = 1; frame <= 1000; frame++) {
      steps += clock.add(1000 / hertz, MOST_STEPS);
      expect((steps + clock.blend) * 16).toBeCloseTo((frame * 1000) / hertz, 6);
    }
  });

  test('a late update runs eight steps and drops the rest', () => {
    const clock = new StepClock(16);
    expect([clock.add(5000, MOST_STEPS), clock.add(0, MOST_STEPS)]).toEqual([8, 0]);
  });

  test('crumbs of time add up to a step', () => {
    const clock = new StepClock(16);
    expect(Array.from({ length: 10 }, () => clock.add(1.6))).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
  });
});

describe('the mouse filter', () => {
  /** The sum of what gets through, after the bogus first move. */
  function filtered(moves, msApart = 8) {
    const filter = new MouseFilter();
    return [900, ...moves].reduce((sum, x, index) => (filter.move(x, 0, index * msApart), sum + filter.x), 0);
  }

  test('drops the first move and lone spikes', () => {
    expect(filtered([3, 4, 640, 2, -500, 1])).toBe(10);
    expect(filtered([3, 640, -640, 2])).toBe(5);
    expect(filtered([640, 640], 1000)).toBe(0);
  });

  test('keeps all of a flick, however suddenly it starts', () => {
    expect(filtered([2, 300, 340, 280, 90, 5])).toBe(1017);
    expect(filtered([20, 70, 210, 420, 150])).toBe(870);
  });
});

describe('keys', () => {
  const action = (code, key) => actionOf(DEFAULT_KEYS, { code, key });

  test('movement goes by position on AZERTY, Dvorak and Cyrillic', () => {
    expect(['z', ',', 'ц'].map((key) => action('KeyW', key))).toEqual(['forward', 'forward', 'forward']);
  });

  test('a command follows its Latin letter, or else its position, and never displaces movement', () => {
    expect(action('Semicolon', 'm')).toBe('map');
    expect(action('KeyM', 'ь')).toBe('map');
    expect(action('KeyR', 'P')).toBe('pause');
    expect(action('KeyS', 'r')).toBe('back');
  });

  test('a key in use is swapped, and the second key stays', () => {
    const keys = rebind(DEFAULT_KEYS, 'forward', { code: 'Space', key: ' ' });
    expect([keys.forward, keys.jump]).toEqual([['Space', 'ArrowUp'], ['KeyW']]);
    expect(rebind(DEFAULT_KEYS, 'forward', { code: 'ArrowUp', key: 'ArrowUp' }).forward).toEqual([
      'ArrowUp',
      'KeyW',
    ]);
  });
});

describe('sticks', () => {
  test('have a round dead zone, and still reach full speed', () => {
    const sticks = new Sticks([0, 0, 0, 0]);
    sticks.read([0.1, -0.1, 0, 1]);
    expect([...sticks.axes].map(Math.abs)).toEqual([0, 0, 0, 1]);
    sticks.read([1, 1, 0.19, 0]);
    expect(Math.hypot(sticks.axes[0], sticks.axes[1])).toBeCloseTo(1);
    expect(sticks.axes[2]).toBeLessThan(0.02);
  });

  test('ignore an axis that is stuck, until it moves', () => {
    const sticks = new Sticks([0, 0, -1, 0]);
    sticks.read([0, -1, -1, 0]);
    expect([...sticks.axes].map((axis) => axis + 0)).toEqual([0, -1, 0, 0]);
    sticks.read([0, 0, 1, 0]);
    expect(sticks.axes[2]).toBe(1);
  });
});

test("tilting finds where the device's back points, as three rotations in turn do", () => {
  for (let i = 0; i < 200; i++) {
    const [alpha, beta, gamma] = [360 * hash(i, 1), 360 * hash(i, 2) - 180, 180 * hash(i, 3) - 90];
    const turn = quat.rotateZ([], quat.identity([]), (alpha * Math.PI) / 180);
    quat.rotateY(turn, quat.rotateX(turn, turn, (beta * Math.PI) / 180), (gamma * Math.PI) / 180);
    const back = vec3.transformQuat([], [0, 0, -1], turn);
    const [heading, pitch] = Object.values(aimOf(alpha, beta, gamma)).map(
      (degrees) => (degrees * Math.PI) / 180,
    );
    const aimed = [Math.sin(heading) * Math.cos(pitch), Math.cos(heading) * Math.cos(pitch), Math.sin(pitch)];
    expect(vec3.distance(aimed, back)).toBeLessThan(1e-9);
  }
});
