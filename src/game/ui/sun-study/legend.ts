// The legend of the hours of sun.

import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import { daytimeSuns, SAMPLES_AN_HOUR } from '../../../engine/light/insolation.ts';
import { NO_SUN, RAMP, scaleFor, type Rgb } from '../../../engine/render/sun-hours/scale.ts';
import type { Clock } from '../../../engine/sky/sun.ts';
import type { View } from '../widgets.ts';

const css = (colour: Rgb): string => `rgb(${colour.join()})`;

export function HoursLegend({ clock: { site, date } }: { clock: Clock }): View {
  const daylight = useMemo(() => daytimeSuns(site, date).length / SAMPLES_AN_HOUR, [site, date]);
  const { top, marks } = scaleFor(daylight);
  return h(
    'div',
    {
      class: 'hours-legend',
      role: 'img',
      'aria-label': `Hours of sun: grey for none, then blue to yellow at ${top}`,
    },
    h('small', null, daylight > 0 ? 'Hours of sun on this day' : 'The sun does not rise'),
    h('i', { style: { background: css(NO_SUN) } }),
    h('i', { style: { background: `linear-gradient(90deg, ${RAMP.map(css).join()})` } }),
    h('span', null, 'None'),
    h(
      'p',
      null,
      marks.map((hours) => h('span', null, hours)),
    ),
  );
}
