// How the page keeps shadows and lighting up with the clock, with the test as the worker.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LightingWorker } from '../../../src/engine/resources/lighting-worker.ts';
import { skyOf } from '../../../src/game/sky.ts';
import { MATERIALS } from '../../../src/engine/materials/catalog.ts';
import { LightingScheduler } from '../../../src/engine/resources/lighting-scheduler.ts';
import { covering, layerCountOf } from '../../../src/engine/resources/stand-ins.ts';
import { KEYFRAME_ANGLE, ShadowScheduler } from '../../../src/engine/resources/shadow-scheduler.ts';
import { estimateLighting } from '../../../src/engine/light/estimate.ts';
import { Daylight } from '../../../src/engine/sky/daylight.ts';
import { assembleMaterials } from '../../../src/engine/materials/assemble.ts';
import { generateMaterial } from '../../../src/engine/materials/generate.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { setClock } from '../../../src/engine/sky/sun.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { bakeOf, levelOf, room, sunFrom } from '../light/rig.ts';

const world = compile(levelOf([room([-2, -2, 2, 2], 'sky')]));
const FRAME_MS = 16;
const HOURS_A_FRAME = FRAME_MS / 150_000;
/** Milliseconds that the worker takes to answer. */
const LATENCY = 60;

const later = <T>(value: T): Promise<T> =>
  new Promise((resolve) => setTimeout(() => resolve(value), LATENCY));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('shadows', () => {
  /** Here a map's projection is just its sun. */
  function start() {
    const state = createState(world, { time: '11:00' });
    const made = new Set<Uint16Array>();
    const mapFor = (sun, depths = new Uint16Array(1)): any => ({
      depths: (made.add(depths), depths),
      projection: sun.slice(),
    });
    const first = mapFor(state.sun.direction);
    // That one is the page's own, and is never lent.
    made.clear();
    const shadows = { shadow: first, nextShadow: first, shadowBlend: 0, comingShadow: null as any };
    const cast = vi.fn((sun, spare) => {
      for (const map of [first, shadows.shadow, shadows.nextShadow, shadows.comingShadow])
        if (spare) expect(map?.depths).not.toBe(spare);
      return later(mapFor(sun, spare));
    });
    const scheduler: ShadowScheduler = new ShadowScheduler(shadows, state.sun.direction, cast, () =>
      scheduler.follow(state.sun.direction),
    );
    /** How far the sun that is shown lags the true one, in frames of play. */
    const lag = (): number => {
      const { shadow, nextShadow, shadowBlend } = shadows;
      const shown = shadow.projection[0] + (nextShadow.projection[0] - shadow.projection[0]) * shadowBlend;
      return Math.abs(shown - state.sun.direction[0]) / ((HOURS_A_FRAME * Math.PI) / 12);
    };
    const frame = async (hours: number): Promise<void> => {
      await vi.advanceTimersByTimeAsync(FRAME_MS);
      setClock(state, state.date, state.hour + hours);
      scheduler.follow(state.sun.direction);
    };
    return { state, cast, made, lag, frame, scheduler, shadows, mapFor };
  }

  test('fade exactly with the clock, one map in two seconds, in a handful of buffers', async () => {
    const { state, cast, made, lag, frame } = start();
    const began = state.sun.direction.slice();
    for (let i = 0; i < 1990; i++) {
      await frame(HOURS_A_FRAME);
      expect(lag()).toBeLessThan(i < 10 ? 6 : 0.1);
    }
    const turned = Math.hypot(...state.sun.direction.map((value, i) => value - began[i]));
    expect(cast.mock.calls.length).toBe(Math.ceil(turned / KEYFRAME_ANGLE) + 1);
    expect((1990 * FRAME_MS) / cast.mock.calls.length).toBeGreaterThan(1700);
    expect(made.size).toBeLessThanOrEqual(3);
  });

  test('ask for nothing while the clock stands still', async () => {
    const { cast, frame } = start();
    for (let i = 0; i < 50; i++) await frame(0);
    expect(cast).not.toHaveBeenCalled();
  });

  test.each([2, -2])('catch up with a jump of %i hours, even if no frame follows', async (hours) => {
    const { lag, frame } = start();
    for (let i = 0; i < 3; i++) await frame(HOURS_A_FRAME);
    await frame(hours);
    await vi.advanceTimersByTimeAsync(2 * LATENCY);
    expect(lag()).toBe(0);
  });

  test('keep within two answers of a time-lapse', async () => {
    const { lag, frame, made } = start();
    for (let i = 0; i < 100; i++) {
      await frame(100 * HOURS_A_FRAME);
      expect(lag()).toBeLessThan((100 * 2 * (LATENCY + FRAME_MS)) / FRAME_MS);
    }
    expect(made.size).toBeLessThanOrEqual(3);
  });

  test('drop an answer that comes after the picture was settled', async () => {
    const { state, frame, scheduler, shadows, mapFor } = start();
    await frame(1);
    setClock(state, state.date, 9);
    const exact = mapFor(state.sun.direction);
    scheduler.hold(exact, state.sun.direction);
    await vi.advanceTimersByTimeAsync(3 * LATENCY);
    expect(shadows.shadow).toBe(exact);
  });
});

describe('lighting', () => {
  function start() {
    const state = createState(world, {});
    const fresh = () => estimateLighting(world, new Daylight());
    const resources = { lighting: fresh() };
    const light = vi.fn((_sun, _cloud, spare) =>
      later(spare ? { ...spare, charts: fresh().charts } : fresh()),
    );
    const scheduler: LightingScheduler = new LightingScheduler(
      resources,
      light,
      (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
      () => scheduler.follow(skyOf(state)),
    );
    const run = async (frames: number, change = () => {}): Promise<void> => {
      for (let i = 0; i < frames; i++) {
        change();
        scheduler.follow(skyOf(state));
        await vi.advanceTimersByTimeAsync(FRAME_MS);
      }
    };
    return { state, resources, light, scheduler, run, fresh };
  }

  test('is composed once for a still sun, now and then in play, and five times a second at most', async () => {
    const { state, resources, light, run } = start();
    const { charts, lightmap } = resources.lighting;
    await run(100);
    expect(light).toHaveBeenCalledTimes(1);
    await run(625, () => setClock(state, state.date, state.hour + HOURS_A_FRAME));
    expect(light.mock.calls.length).toBeGreaterThan(2);
    expect(light.mock.calls.length).toBeLessThan(5);
    light.mockClear();
    await run(125, () => setClock(state, state.date, state.hour + 0.02));
    expect(light.mock.calls.length).toBe(10);
    expect(new Set(light.mock.calls.map((call) => call[2].lightmap)).size).toBe(2);
    expect(light.mock.calls.some((call) => call[2].lightmap === lightmap)).toBe(false);
    expect(resources.lighting.charts).toBe(charts);
  });

  test('is the same when made in slices, between which newer work may overtake it', async () => {
    vi.useRealTimers();
    const worker = new LightingWorker({ pause: () => Promise.resolve() });
    worker.open(world);
    worker.accept(await bakeOf(world.level, { grade: 'preview' }), true);
    const [morning, evening] = [sunFrom(40, 100), sunFrom(30, 250)];
    const [overtaken, { lighting: exact }] = await Promise.all([
      worker.light(evening, 0),
      Promise.resolve(worker.still(morning, 0)),
    ]);
    const sliced = await worker.light(morning, 0);
    expect(overtaken).toBe(null);
    expect(sliced!.lightmap).toEqual(exact!.lightmap);
  });

  test('follows the cloud to its very end', async () => {
    const { state, light, run } = start();
    await run(300, () => (state.weather.cloud = Math.min(1, state.weather.cloud + 0.004)));
    expect(light.mock.lastCall![1]).toBe(1);
  });

  test('that was settled stays, though a better bake comes, until play goes on', async () => {
    const { state, resources, scheduler, run, fresh } = start();
    const { lightmap } = fresh();
    scheduler.hold({ ...fresh(), lightmap }, skyOf(state));
    scheduler.invalidate();
    await run(50);
    expect(resources.lighting.lightmap).toBe(lightmap);
    await run(50, () => state.seconds++);
    expect(resources.lighting.lightmap).not.toBe(lightmap);
  });
});

test('a material that has not come yet is one grey all over its grid, and the others stay as they are', () => {
  const set = assembleMaterials({
    brick: generateMaterial('brick', 2),
    clouds: generateMaterial('clouds', 2),
  });
  const covered = covering(set, [MATERIALS.brick, MATERIALS.pavement]);
  const [level] = covered.layers.levels;
  expect(level.subarray(0, set.layers.levels[0].length)).toEqual(set.layers.levels[0]);
  const pavement = level.subarray(16 * covered.first.pavement);
  expect([pavement.length / 16, new Set(pavement).size]).toEqual([layerCountOf(MATERIALS.pavement), 1]);
  expect(covering(covered, [MATERIALS.pavement])).toBe(covered);
});
