// When in the year the sun reaches the point that was pointed at, as a chart and in words, with ways to go there.

import { h } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { SAMPLES_AN_HOUR, type SurfacePoint } from '../../../engine/light/insolation.ts';
import { civilTimeIn } from '../../rules/scene-clock.ts';
import { timeOf } from '../../rules/scene.ts';
import { SunThread } from '../../sun-hours/sun-thread.ts';
import { button, closeButton, type UiProps, type View } from '../widgets.ts';
import { datesOf, dayOf, longDate, yearOf } from './calendar.ts';
import { YearChart } from './year-chart.ts';
import { hoursOf, nextSpell, spellsOf, type Cell, type Year } from './year.ts';

/** More spells in a day than this are only counted. */
const SPELLS_LISTED = 2;

interface PointCardProps extends UiProps {
  point: SurfacePoint;
  onMoment: (date: string, hour: number) => void;
  onClose: () => void;
}

function lengthOf(hours: number): string {
  const [whole, minutes] = [Math.floor(hours), Math.round(60 * (hours % 1))];
  return [whole && `${whole} h`, minutes && `${minutes} min`].filter(Boolean).join(' ');
}

function dayInWords(samples: Uint8Array, date: string): string {
  const day = longDate(date).slice(0, -5);
  const spells = spellsOf(samples).map((ends) =>
    [...new Set(ends)].map((sample) => timeOf(sample / SAMPLES_AN_HOUR)).join('–'),
  );
  if (spells.length === 0) return `No sun on ${day}`;
  const when = spells.length > SPELLS_LISTED ? `in ${spells.length} spells` : `${spells.join(' and ')} solar`;
  return `${lengthOf(hoursOf(samples))} on ${day}, ${when}`;
}

function yearInWords(year: Year): string {
  const hours = year.map(hoursOf).filter(Boolean);
  if (hours.length === 0) return 'The sun never reaches this point';
  const total = Math.max(1, Math.round(hours.reduce((sum, day) => sum + day))).toLocaleString('en-GB');
  return `${total} h of sun a year, on ${hours.length} ${hours.length === 1 ? 'day' : 'days'}`;
}

export function PointCard({ ui, point, onMoment, onClose }: PointCardProps): View {
  const { run, presenter, events } = ui.game;
  const { site, date, hour } = run.state;
  const [world, setWorld] = useState(presenter.frame.world);
  const dates = useMemo(() => datesOf(yearOf(date)), [yearOf(date)]);
  const [thread] = useState(() => new SunThread());
  const [year, setYear] = useState<Year>([]);
  useLayoutEffect(() => () => thread.end(), []);
  useLayoutEffect(() => {
    // Doors and heliostats count once they have come to rest.
    let last = world;
    return events.on('frame', ({ frame }) => {
      if (frame.world === last) setWorld(last);
      last = frame.world;
    });
  }, []);
  useLayoutEffect(() => {
    setYear([]);
    thread.run('days', world, { point, site, dates }, setYear).catch(({ message }: Error) => {
      ui.notify(message);
      onClose();
    });
  }, [world, point, dates]);

  const isWhole = year.length === dates.length;
  const now = { day: dayOf(date), sample: Math.round(hour * SAMPLES_AN_HOUR) };
  const goTo = (cell?: Cell): void => cell && onMoment(dates[cell.day], cell.sample / SAMPLES_AN_HOUR);
  const [heading, isEverLit] = useMemo(
    () => (isWhole ? [yearInWords(year), year.some(hoursOf)] : ['Following the sun…', false]),
    [year, isWhole],
  );
  const jump = (label: string, sign: string, way: 1 | -1): View =>
    button(sign, () => goTo(nextSpell(year, now, way)), {
      'aria-label': label,
      title: label,
      disabled: !isEverLit,
    });
  return h(
    'section',
    { class: 'year', 'aria-label': 'Sun at the point' },
    h('header', null, h('h2', { role: 'status' }, heading), closeButton('Close the chart', onClose)),
    h(YearChart, { site, dates, year, now, onCell: goTo }),
    h(
      'footer',
      null,
      jump('Previous sun', '‹', -1),
      h('p', null, isWhole && dayInWords(year[now.day], civilTimeIn(run.world.level, date, 12).date)),
      jump('Next sun', '›', 1),
    ),
  );
}
