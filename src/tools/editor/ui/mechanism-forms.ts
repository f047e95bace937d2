// The fields of heliostats, receivers, doors, gnomons and hints.

import { h } from 'preact';
import {
  DEFAULTS,
  type Door,
  type Gnomon,
  type Heliostat,
  type Hint,
  type Receiver,
} from '../../../game/levels/mechanisms.ts';
import { hourOf } from '../../../game/rules/scene-values.ts';
import type { Paint } from '../../../engine/level/format.ts';
import { wrapDegrees } from '../../../engine/math/trig.ts';
import { BRONZE, DOOR_PAINT, HELIOSTAT } from '../../../engine/world/movers.ts';
import { indexOf, tidy } from '../model/paths.ts';
import { renamedReceiver, wired } from '../model/wiring.ts';
import type { Session } from '../session.ts';
import {
  block,
  button,
  choiceField,
  flagField,
  longTextField,
  note,
  row,
  textField,
  type View,
} from './controls.ts';
import type { Form } from './form.ts';
import { nameOf } from './outliner.ts';
import { paintFields } from './paint-form.ts';
import { sheetRows } from './link-form.ts';

const paintRow = (form: Form, usual: Paint): View =>
  paintFields(form.session.level, 'Paint', form.get('paint'), usual, (paint) =>
    form.set('Paint', ['paint'], paint),
  )[0];

function wireRow(session: Session, label: string, door: number, name: string): View {
  const isWired = session.level.doors![door].receivers?.includes(name) ?? false;
  const change = (on: boolean): unknown => session.edit('Wire', ({ level }) => wired(level, door, name, on));
  return h('label', { class: 'check' }, flagField(label, isWired, change), label);
}

function heliostatForm(form: Form): View {
  const { facing, range } = form.get<Heliostat>();
  const limit = (on: boolean): void =>
    form.set('Limits', ['range'], on ? [-45, 45].map((turn) => tidy(wrapDegrees(facing + turn))) : undefined);
  return [
    form.point('At', ['at']),
    form.number('Facing', ['facing']),
    block(
      'Turning',
      form.number('Step', ['step'], `${DEFAULTS.heliostatStep}°`),
      row(
        'Limits',
        flagField('Limits', !!range, limit),
        range && [form.field('From', ['range', 0]), form.field('To', ['range', 1])],
      ),
    ),
    block(
      'Glass',
      form.number('Width', ['width'], `${HELIOSTAT.width}`),
      form.number('Height', ['height'], `${HELIOSTAT.height}`),
      form.number('Sill', ['sill'], `${HELIOSTAT.sill}`),
      paintRow(form, BRONZE),
    ),
  ];
}

function receiverForm(form: Form): View {
  const { session, path } = form;
  const { name, facing = 'up' } = form.get<Receiver>();
  const { doors = [] } = session.level;
  const rename = (text: string): unknown =>
    session.edit('Name', ({ level }) => renamedReceiver(level, indexOf(path), text.trim()));
  const stand = (way: string): void => form.set('Facing', ['facing'], way === 'up' ? undefined : 180);
  return [
    row('Name', textField('Name', name, rename)),
    form.point('At', ['at']),
    row(
      'Facing',
      choiceField('Faces', facing === 'up' ? 'up' : 'sideways', ['up', 'sideways'], stand),
      facing !== 'up' && form.field('Facing', ['facing']),
    ),
    form.number('Radius', ['radius'], `${DEFAULTS.receiverRadius}`),
    block(
      'Opens',
      doors.map((_, i) => wireRow(session, nameOf(session.level, ['doors', i]), i, name)),
      doors.length === 0 && note('There is no door yet. Add one with the Door tool.'),
    ),
  ];
}

function doorForm(form: Form): View {
  const { session, path } = form;
  const { receivers: names = [], latch = false } = form.get<Door>();
  // A name that no receiver has is listed too, so that it can be taken off.
  const all = new Set([...(session.level.receivers ?? []).map(({ name }) => name), ...names]);
  return [
    block(
      'Open while all of these are on',
      [...all].map((name) => wireRow(session, name, indexOf(path), name)),
      names.length === 0 &&
        note(all.size > 0 ? 'With none, it stays shut.' : 'There is no receiver yet, so it stays shut.'),
      row(
        'Stays open',
        flagField('Stays open', latch, (on) => form.set('Stays open', ['latch'], on || undefined)),
      ),
    ),
    block('Leaf', sheetRows(form), paintRow(form, DOOR_PAINT)),
  ];
}

/** A field of the time takes no 24:00. */
const timeOf = (hour: number): string =>
  new Date(Math.min(1439, Math.round(60 * hour)) * 60_000).toISOString().slice(11, 16);

function gnomonForm(form: Form): View {
  const { hours } = form.get<Gnomon>();
  const time = (label: string, i: number): View =>
    row(
      label,
      textField(
        label,
        timeOf(hours[i]),
        (text) => text && form.set(label, ['hours', i], tidy(hourOf(text))),
        { type: 'time' },
      ),
    );
  return [
    form.point('At', ['at']),
    block(
      'Solar time',
      ['Earliest', 'Latest'].map(time),
      form.number('Step', ['step'], `${DEFAULTS.gnomonStep} minutes`),
    ),
  ];
}

function hintForm(form: Form): View {
  const { texts, until = '' } = form.get<Hint>();
  const names = new Set(['', ...(form.session.level.receivers ?? []).map(({ name }) => name), until]);
  const text = (value: string, i: number): View => {
    const label = `Text ${i + 1}`;
    const remove = (): void => form.set('Remove text', ['texts', i], undefined);
    return row(
      label,
      longTextField(label, value, (typed) => form.set(label, ['texts', i], typed), 2),
      texts.length > 1 && button('×', remove, { class: 'small', 'aria-label': `Remove text ${i + 1}` }),
    );
  };
  const setUntil = (name: string): void => form.set('Until', ['until'], name || undefined);
  return [
    texts.map(text),
    row(
      '',
      button('Add a plainer one', () => form.set('Add text', ['texts'], [...texts, ''])),
    ),
    row(
      'Given',
      choiceField('Given', until, [...names], setUntil, (name) => (name ? `Until ${name} is on` : 'Always')),
    ),
    form.point('At', ['at']),
    form.number('Radius', ['radius']),
  ];
}

export const MECHANISM_FORMS = {
  heliostats: heliostatForm,
  receivers: receiverForm,
  doors: doorForm,
  gnomons: gnomonForm,
  hints: hintForm,
};
