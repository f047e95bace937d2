// Split times: the second at which each sigil was taken, and by how much that led the ghost's or trailed it. Sigils
// are matched by count, since their order is free.

import { h } from 'preact';
import { splitsOf } from '../../rules/ghost.ts';
import { PLANETS } from '../symbols.ts';
import { icon, type UiProps, type View } from '../widgets.ts';
import { dayOfRun, titleOfDay } from './daily.ts';
import { raceOf, type Race } from './race.ts';

/** As `1:07.25`. */
export function lapTimeOf(seconds: number): string {
  const hundredths = Math.round(100 * seconds);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

export const rivalOf = ({ best }: Race): string => (best ? 'your best' : 'the ghost');

const lead = (seconds: number): View =>
  h(
    'b',
    { class: seconds > 0 ? 'behind' : 'ahead' },
    `${seconds > 0 ? '+' : '−'}${Math.abs(seconds).toFixed(2)}`,
  );

export function Splits({ ui }: UiProps): View {
  const { run } = ui.game;
  const { world, state } = run;
  const [race, day] = [raceOf(ui), dayOfRun(run)];
  if (!race && !day) return null;
  const theirs = race ? splitsOf(race.ghost.state) : [];
  const row = (seconds: number, i: number): View =>
    h(
      'li',
      null,
      icon(PLANETS[world.level.sigils![state.takenAt.indexOf(seconds)].planet]),
      h('span', null, lapTimeOf(seconds)),
      i < theirs.length && lead(seconds - theirs[i]),
    );
  return h(
    'section',
    { class: 'splits', 'aria-label': 'Split times' },
    day && h('small', null, titleOfDay(day)),
    race && [
      h(
        'p',
        null,
        h('small', null, race.best ? 'Best' : 'Ghost'),
        lapTimeOf(race.ghost.replay.result.seconds),
      ),
      h('ol', null, splitsOf(state).map(row)),
    ],
  );
}
