// A point's year of sun as a chart, with the date across and solar time upwards. Pressing it chooses a moment.

import { h } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Site } from '../../../engine/level/format.ts';
import { SAMPLES_A_DAY, SAMPLES_AN_HOUR, sunsOn } from '../../../engine/light/insolation.ts';
import { clamp } from '../../../engine/math/vector.ts';
import type { View } from '../widgets.ts';
import { snapToSun, type Cell, type Year } from './year.ts';

/** For NIGHT, SHADE and SUN. */
const COLOURS = [
  [12, 14, 26],
  [72, 80, 100],
  [255, 210, 127],
];
/** CSS pixels from which a press finds a streak of sun. */
const REACH = { mouse: 5, finger: 14 };

interface YearChartProps {
  site: Site;
  dates: string[];
  /** The days that have been worked out so far. */
  year: Year;
  now: Cell;
  onCell: (cell: Cell) => void;
}

/** The whole hour before the year's earliest sunrise. The chart runs from there to as long before midnight. */
function firstHourOf(site: Site, dates: string[]): number {
  const longest = `${dates[0].slice(0, 4)}-${site.latitude < 0 ? 12 : '06'}-21`;
  return Math.max(
    0,
    Math.floor((sunsOn(site, longest).findIndex((sun) => sun[2] > 0) - 1) / SAMPLES_AN_HOUR),
  );
}

export function YearChart({ site, dates, year, now, onCell }: YearChartProps): View {
  const canvas = useRef<HTMLCanvasElement>(null);
  const firstHour = useMemo(() => firstHourOf(site, dates), [site, dates]);
  const first = firstHour * SAMPLES_AN_HOUR;
  const [width, height] = [dates.length, SAMPLES_A_DAY - 2 * first];

  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    year.forEach((samples, day) => {
      for (let row = 0; row < height; row++) {
        const at = 4 * (row * width + day);
        image.data.set(COLOURS[samples[first + height - 1 - row]], at);
        image.data[at + 3] = 255;
      }
    });
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [year, width, height]);

  function press({ clientX, clientY, pointerType, pointerId, buttons, type }: PointerEvent): void {
    const plot = canvas.current!;
    if (type === 'pointerdown' && buttons === 1) plot.setPointerCapture(pointerId);
    if (!plot.hasPointerCapture(pointerId)) return;
    const box = plot.getBoundingClientRect();
    const [days, samples] = [width / box.width, height / box.height];
    const day = clamp(Math.floor((clientX - box.left) * days), 0, width - 1);
    const sample = first + clamp(Math.floor((box.bottom - clientY) * samples), 0, height - 1);
    const reach = pointerType === 'mouse' ? REACH.mouse : REACH.finger;
    onCell(snapToSun(year, { day, sample }, reach * days, reach * samples));
  }

  const upTo = (sample: number): string => `${100 * clamp((sample + 0.5 - first) / height, 0, 1)}%`;
  const hours = [3, 6, 9, 12, 15, 18, 21].filter((hour) => hour > firstHour && hour < 24 - firstHour);
  const label = 'When the sun reaches this point, by date and solar time';
  return h(
    'div',
    { class: 'plot' },
    h('canvas', {
      ref: canvas,
      width,
      height,
      role: 'img',
      'aria-label': label,
      onPointerDown: press,
      onPointerMove: press,
    }),
    hours.map((hour) => h('span', { class: 'hour', style: { bottom: upTo(hour * SAMPLES_AN_HOUR) } }, hour)),
    h(
      'p',
      { class: 'months', 'aria-hidden': true },
      'JFMAMJJASOND'.split('').map((month) => h('span', null, month)),
    ),
    h('i', {
      class: 'pointed',
      style: { left: `${(100 * (now.day + 0.5)) / width}%`, bottom: upTo(now.sample) },
    }),
  );
}
