import { Body, Equator, Horizon, HourAngle, Observer, SearchHourAngle } from 'astronomy-engine';
import { expect, test } from 'vitest';
import { solarTime } from '../../../src/engine/sky/civil-time.ts';
import { clockText } from '../../../src/game/rules/civil-time.ts';
import { siteOf, sunOn } from '../../../src/game/rules/sun.ts';

const ROME = new Observer(41.8986, 12.4769, 0);
const RADIANS = Math.PI / 180;
const DAYS = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)));
const dateOf = (day) => day.toISOString().slice(0, 10);
/** The moment at which a sundial in Rome shows this hour. */
const momentOf = (day, hour) => SearchHourAngle(Body.Sun, ROME, (hour + 12) % 24, day).time.date;

/** Degrees between our sun and the ephemeris's. */
function error(day, hour) {
  const moment = momentOf(day, hour);
  const { ra, dec } = Equator(Body.Sun, moment, ROME, true, true);
  const truth = Horizon(moment, ROME, ra, dec);
  const towards = ({ altitude, azimuth }) => {
    const flat = Math.cos(altitude * RADIANS);
    return [
      flat * Math.sin(azimuth * RADIANS),
      flat * Math.cos(azimuth * RADIANS),
      Math.sin(altitude * RADIANS),
    ];
  };
  const sun = sunOn({}, dateOf(day), hour);
  const off = (ours) => Math.hypot(...towards(truth).map((value, i) => value - ours[i])) / RADIANS;
  return Math.max(off(towards(sun)), off(sun.direction));
}

test('the sun follows its real path over Rome on 21 April', () => {
  for (let hour = 10; hour <= 14; hour += 0.5) expect(error(new Date('2027-04-21'), hour)).toBeLessThan(0.02);
  expect(sunOn({}, '2027-04-21', 10)).toMatchObject({
    altitude: expect.closeTo(50.165, 1),
    azimuth: expect.closeTo(130.187, 1),
  });
});

test('the sun is within 0.05° of an ephemeris on every day of 2027, by day and by night', () => {
  expect(Math.max(...DAYS.map((day, i) => error(day, 2 + ((i * 7.3) % 21))))).toBeLessThan(0.05);
});

test('and within 0.5° at the ends of the dates that a scene may have', () => {
  for (const date of ['1600-03-20', '2399-09-23']) expect(error(new Date(date), 9)).toBeLessThan(0.5);
});

test("Rome's clock is right to the minute all year, with summer time", () => {
  const clock = new Intl.DateTimeFormat('en-GB', {
    timeZone: 'Europe/Rome',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  const minutes = (text) => 60 * Number(text.slice(0, 2)) + Number(text.slice(3, 5));
  for (const day of DAYS) {
    const [ours, theirs] = [clockText({}, dateOf(day), 12), clock.format(momentOf(day, 12))];
    expect(ours.slice(6)).toBe(theirs.slice(6));
    expect(Math.abs(minutes(ours) - minutes(theirs))).toBeLessThanOrEqual(1);
  }
});

test('a moment gives the solar time in Rome', () => {
  for (const [moment, date] of [
    ['2027-02-11T08:00Z', '2027-02-11'],
    ['2027-11-03T23:30Z', '2027-11-04'],
  ]) {
    const hour = (HourAngle(Body.Sun, new Date(moment), ROME) + 12) % 24;
    expect(solarTime(siteOf({}), Date.parse(moment))).toEqual({ date, hour: expect.closeTo(hour, 2) });
  }
});
