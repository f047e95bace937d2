// What stays on screen during play: the sigils, the score and the clocks, the way to the goal, captions, and
// the buttons.

import { h } from 'preact';
import { goalOf } from '../rules/goal.ts';
import type { Run } from '../rules/run.ts';
import { timeOf } from '../rules/scene.ts';
import type { Readout } from './readout.ts';
import { ICONS, PLANETS } from './symbols.ts';
import { icon, toolButton, TOOLS, type Tool, type UiProps, type View } from './widgets.ts';
import { capitalised, durationOf, lastTaskOf, playHint } from './words.ts';

const tallyOf = ({ state }: Run): string => `${state.sigils} of ${state.taken.length} sigils`;

export const sigilMarks = ({ world, state }: Run): View =>
  world.level.sigils?.map(({ planet }, i) =>
    h('span', { class: state.taken[i] ? 'taken' : undefined }, icon(PLANETS[planet])),
  );

/** For screen readers: the sigil that was taken last. */
function announcementOf(run: Run): string {
  const { sigils, taken, takenAt } = run.state;
  const { level } = run.world;
  if (sigils === 0) return '';
  const { planet } = level.sigils![takenAt.indexOf(Math.max(...takenAt))];
  const next = sigils === taken.length && goalOf(level) !== 'sigils' ? ` ${lastTaskOf(level)}.` : '';
  return `${capitalised(planet)}: ${tallyOf(run)}.${next}`;
}

const figure = (label: string, value: string): View =>
  h('span', null, h('small', null, label), ' ', h('b', null, value));

const guide = (task: string, { metres, bearing }: Readout): View =>
  h(
    'p',
    { class: 'guide' },
    metres !== null && icon(ICONS.arrow, { style: { rotate: `${bearing}deg` } }),
    task,
    metres !== null && [' ', h('b', null, `${metres} m`)],
  );

export function Hud({ ui, readout }: UiProps & { readout: Readout }): View {
  const { run, settings, screen } = ui.game;
  const { level } = run.world;
  const timed = goalOf(level) !== 'none' && !run.suspended;
  const caption = level.captions?.[readout.caption];
  const hint = playHint(run, ui.controls, settings);
  return h(
    'div',
    { class: timed ? 'hud' : 'hud visit' },
    h(
      'div',
      { class: 'readout' },
      !!level.sigils?.length &&
        h('div', { class: 'sigils', role: 'img', 'aria-label': tallyOf(run) }, sigilMarks(run)),
      h(
        'div',
        { class: 'figures' },
        timed && [figure('Score', `${readout.score}`), figure('Time', durationOf(readout.seconds))],
        (level.oculus || level.gnomons || !timed) && figure('Sun', timeOf(readout.minutes / 60)),
      ),
    ),
    h(
      'div',
      { class: 'tools' },
      (Object.keys(TOOLS) as Tool[]).map((name) => toolButton(ui, name)),
    ),
    h(
      'div',
      { class: 'messages' },
      readout.guiding &&
        guide(readout.waiting ? 'Walk further in, or press Use' : lastTaskOf(level), readout),
    ),
    h(
      'div',
      { class: 'foot' },
      // A new element starts the fade afresh.
      screen === 'playing' &&
        (run.watching || readout.seconds < ui.teachUntil) &&
        h('p', { key: hint, class: 'hint' }, hint),
      h(
        'div',
        { class: 'caption', role: 'status' },
        caption && [h('b', null, caption.title), h('p', null, caption.text)],
      ),
    ),
    h('div', { class: 'unseen', role: 'status' }, announcementOf(run)),
  );
}
