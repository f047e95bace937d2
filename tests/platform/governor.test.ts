// The controller against simulated devices. A device draws a frame in a fixed time plus a time for each pixel,
// and shows it on the display's next refresh.

import { describe, expect, test } from 'vitest';
import { Governor } from '../../src/platform/governor.ts';
import { costOf, QualityLevels } from '../../src/platform/quality-levels.ts';
import { hash } from '../../src/engine/math/random.ts';

const SCREEN = 2560 * 1440;
const MINUTE = 60_000;

/** `msPerMegapixel` is for `fast` quality, and like `hertz` may be a function of the time. */
function simulate(
  { hertz = 60, msPerMegapixel, fixedMs = 1, hitches = 0, levels = new QualityLevels(SCREEN, false) },
  ms,
) {
  const at = (value, time) => (typeof value === 'function' ? value(time) : value);
  const governor = new Governor();
  governor.sawPeriod(1000 / at(hertz, 0));
  governor.setLevels(levels, 2_200_000);
  const frames = [];
  for (let time = 0; time < ms;) {
    const { level } = governor;
    const period = 1000 / at(hertz, time);
    const noise = 0.95 + 0.1 * hash(frames.length);
    const hitch = hash(frames.length, 1) < hitches ? 120 : 0;
    const work = (fixedMs + (at(msPerMegapixel, time) * costOf(level)) / 1e6) * noise + hitch;
    const interval = Math.ceil(work / period) * period;
    frames.push({ time, level, late: interval > period * 1.01 });
    governor.observe(interval);
    time += interval;
  }
  return {
    between(from, to = ms) {
      const part = frames.filter(({ time }) => time >= from && time < to);
      const costs = part.map(({ level }) => costOf(level)).sort((a, b) => a - b);
      return {
        last: part.at(-1).level,
        usualCost: costs[costs.length >> 1],
        lateShare: part.filter(({ late }) => late).length / part.length,
        changes: part.filter(({ level }, index) => index > 0 && level !== part[index - 1].level).length,
      };
    },
  };
}

describe.each([60, 90, 120, 144])('at %i Hz', (hertz) => {
  test("a strong GPU rises to the screen's own resolution at full quality, and stays there", () => {
    const run = simulate({ hertz, msPerMegapixel: 0.4 }, 2 * MINUTE);
    expect(run.between(10_000)).toMatchObject({
      last: { pixels: SCREEN, quality: 'full' },
      changes: 0,
      lateShare: 0,
    });
  });

  test.each([3, 8, 20, 35])(
    'a GPU that takes %i ms a megapixel holds the rate without hunting',
    (msPerMegapixel) => {
      const run = simulate({ hertz, msPerMegapixel }, 20 * MINUTE);
      const affordable = (1e6 * (1000 / hertz - 1)) / msPerMegapixel;
      expect(run.between(5000, MINUTE).lateShare).toBeLessThan(0.08);
      expect(run.between(MINUTE).lateShare).toBeLessThan(0.01);
      // It gives away no more than one level, of which the widest is the step to full quality.
      expect(run.between(MINUTE).usualCost).toBeGreaterThan(affordable / 2.2);
      expect(run.between(10 * MINUTE).changes).toBeLessThanOrEqual(6);
    },
  );
});

test('a device that throttles comes down within seconds, and goes back up once it has cooled', () => {
  const hot = (time) => time > MINUTE && time < 3 * MINUTE;
  const run = simulate({ msPerMegapixel: (time) => (hot(time) ? 9 : 1.5) }, 6 * MINUTE);
  expect(run.between(20_000, MINUTE).last).toEqual({ pixels: SCREEN, quality: 'full' });
  expect(run.between(MINUTE + 4000, 3 * MINUTE).lateShare).toBeLessThan(0.03);
  expect(run.between(5 * MINUTE)).toMatchObject({ last: { pixels: SCREEN, quality: 'full' }, lateShare: 0 });
});

test('under a 30 Hz cap it takes back a fall that bought nothing, and then keeps still', () => {
  const run = simulate({ hertz: 30, msPerMegapixel: 1.5 }, 5 * MINUTE);
  expect(run.between(5000)).toMatchObject({ last: run.between(0, 100).last, changes: 0 });
});

test('under a 30 Hz cap a slow GPU is lowered only as far as helps', () => {
  const { lateShare, usualCost, changes } = simulate({ hertz: 30, msPerMegapixel: 40 }, 5 * MINUTE).between(
    10_000,
  );
  expect([lateShare, changes]).toEqual([0, 0]);
  expect(usualCost).toBeGreaterThan(400_000);
});

test('it climbs again when the cap is lifted', () => {
  const run = simulate({ hertz: (time) => (time < MINUTE ? 30 : 60), msPerMegapixel: 1.5 }, 2 * MINUTE);
  expect(run.between(MINUTE + 20_000).last).toEqual({ pixels: SCREEN, quality: 'full' });
});

test('a slow main thread costs no sharpness', () => {
  const run = simulate({ fixedMs: 22, msPerMegapixel: 1 }, 2 * MINUTE);
  expect(run.between(5000)).toMatchObject({ last: run.between(0, 100).last, changes: 0 });
});

test('hitches now and then change nothing', () => {
  const run = simulate({ msPerMegapixel: 1, hitches: 0.003 }, 5 * MINUTE);
  expect(run.between(20_000)).toMatchObject({ last: { pixels: SCREEN, quality: 'full' }, changes: 0 });
});

test('a hopeless device rests on the lowest level', () => {
  const { last, changes } = simulate({ msPerMegapixel: 600 }, 2 * MINUTE).between(15_000);
  expect([last, changes]).toEqual([new QualityLevels(SCREEN, false).list[0], 0]);
});

test('a fixed size leaves only the quality to adapt, and a fixed quality only the size', () => {
  const sized = simulate({ msPerMegapixel: 35, levels: new QualityLevels(640 * 480, true) }, MINUTE).between(
    20_000,
  );
  expect(sized.usualCost).toBe(640 * 480);
  const full = simulate(
    { msPerMegapixel: 35, levels: new QualityLevels(SCREEN, false, 'full') },
    MINUTE,
  ).between(20_000);
  expect(full.last.quality).toBe('full');
  expect(full.lateShare).toBeLessThan(0.05);
});
