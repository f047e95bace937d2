// The sun-path diagram: the sky in stereographic projection, with north up and the horizon as its rim.

import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Site } from '../../../engine/level/format.ts';
import { SAMPLES_AN_HOUR, sunsOn } from '../../../engine/light/insolation.ts';
import { DEGREE } from '../../../engine/math/trig.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Clock } from '../../../engine/sky/sun.ts';
import type { View } from '../widgets.ts';
import { yearOf } from './calendar.ts';

const RADIUS = 100;
/** Degrees of altitude that have a ring. */
const RINGS = [0, 30, 60];
/** The solstices and an equinox, nearly enough for a drawing. */
const SEASONS = ['06-21', '03-20', '12-21'];
const COMPASS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** Where a direction is drawn, with y down the page. */
export function onDiagram([east, north, up]: Vec3): { x: number; y: number } {
  const scale = RADIUS / (1 + up);
  return { x: east * scale, y: -north * scale };
}

/** An SVG path through those of the suns that are up. A sun that never sets makes a ring. */
function pathThrough(suns: Vec3[]): string {
  const up = suns.filter((sun) => sun[2] > 0).map(onDiagram);
  const points = up.map(({ x, y }, i) => `${i ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`);
  return points.join('') + (up.length === suns.length ? 'Z' : '');
}

const seasonsAt = (site: Site, year: number): View =>
  SEASONS.map((day) => h('path', { class: 'season', d: pathThrough(sunsOn(site, `${year}-${day}`)) }));

/** The day's path, with a dot for each solar hour and a number at every third. */
function dayAt(site: Site, date: string): View {
  const suns = sunsOn(site, date);
  const hours = suns.flatMap((sun, sample) => {
    const hour = sample / SAMPLES_AN_HOUR;
    if (sun[2] <= 0 || !Number.isInteger(hour)) return [];
    const { x, y } = onDiagram(sun);
    // Numbers go on the side of the pole, and never outside the rim.
    const inwards = sun[2] < 0.35 ? [-0.15 * x, -0.15 * y] : [0, site.latitude < 0 ? 15 : -15];
    return [
      h('circle', { class: 'hour', cx: x, cy: y, r: 2.5 }),
      hour % 3 === 0 && h('text', { x: x + inwards[0], y: y + inwards[1] }, hour),
    ];
  });
  return [h('path', { class: 'day', d: pathThrough(suns) }), hours];
}

export function SunPathDiagram({ clock: { site, date, sun } }: { clock: Clock }): View {
  const year = yearOf(date);
  const { x, y } = onDiagram(sun.direction);
  return h(
    'svg',
    { class: 'sun-path', viewBox: '-122 -122 244 244', role: 'img', 'aria-label': 'Sun-path diagram' },
    RINGS.map((altitude) =>
      h('circle', { class: 'ring', r: RADIUS * Math.tan(((90 - altitude) / 2) * DEGREE) }),
    ),
    h('path', { class: 'ring', d: `M${-RADIUS} 0H${RADIUS}M0 ${-RADIUS}V${RADIUS}` }),
    Object.entries(COMPASS).map(([letter, [right, down]]) =>
      h('text', { x: 112 * right, y: 112 * down }, letter),
    ),
    h(
      'g',
      null,
      useMemo(() => seasonsAt(site, year), [site, year]),
    ),
    h(
      'g',
      null,
      useMemo(() => dayAt(site, date), [site, date]),
    ),
    sun.altitude > 0 && h('circle', { class: 'now', cx: x, cy: y, r: 7 }),
  );
}
