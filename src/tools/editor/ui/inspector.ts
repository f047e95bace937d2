// The fields of whatever is selected, or with nothing selected, of the level itself.

import { h } from 'preact';
import type { Group, PointLight } from '../../../engine/level/format.ts';
import { PLANET_NAMES, type Level } from '../../../game/levels/format.ts';
import { goalOf } from '../../../game/rules/goal.ts';
import { DEFAULT_DATE } from '../../../game/rules/scene-values.ts';
import { DEFAULT_TIME } from '../../../game/rules/simulation.ts';
import { COMMANDS } from '../commands.ts';
import { valueAt } from '../model/paths.ts';
import { entryOf, isPart, outermost, parentOf, targetAt, type Target } from '../model/targets.ts';
import type { Workspace } from '../workspace.ts';
import {
  block,
  choiceField,
  commandButton,
  flagField,
  longTextField,
  numberField,
  row,
  type WorkspaceProps,
  type View,
} from './controls.ts';
import { Form } from './form.ts';
import { linkForm, sheetRows } from './link-form.ts';
import { materialForm } from './material-form.ts';
import { MECHANISM_FORMS } from './mechanism-forms.ts';
import { nameOf } from './outliner.ts';
import { paintFields, paintForm } from './paint-form.ts';
import { partForm } from './part-form.ts';
import { siteForm } from './site-form.ts';
import { underlayForm } from './underlay-form.ts';

const GOALS = {
  sigils: 'Take the sigils',
  place: 'Then reach a place',
  beam: 'Then stand in the beam',
  none: 'None: a visit',
};

function levelForm(form: Form, workspace: Workspace): View {
  const level = form.get<Level>();
  const goal = goalOf(level);
  const setGoal = (kind: string): void =>
    kind === 'place' ? workspace.use('goal') : form.set('Goal', ['goal'], kind);
  const goals = Object.keys(GOALS) as (keyof typeof GOALS)[];
  return [
    form.text('Name', ['name']),
    row(
      'Description',
      longTextField(
        'Description',
        level.description ?? '',
        (text) => form.set('Description', ['description'], text || undefined),
        2,
      ),
    ),
    row(
      'Goal',
      choiceField('Goal', typeof goal === 'string' ? goal : 'place', goals, setGoal, (kind) => GOALS[kind]),
    ),
    form.choice('Camera', ['camera'], ['shear', 'true']),
    siteForm(form.session),
    block(
      'Sky',
      form.text('Date', ['date'], 'date', DEFAULT_DATE),
      form.text('Solar time', ['time'], 'time', DEFAULT_TIME),
      row(
        'Showers',
        flagField('Showers', level.showers ?? false, (on) =>
          form.set('Showers', ['showers'], on || undefined),
        ),
      ),
      form.number('Swifts', ['swifts'], '0'),
    ),
    block(
      'Ground',
      form.number('Height', ['ground', 'z'], 'over everything'),
      paintFields(level, 'Paint', level.ground?.paint, 'plaster', (paint) =>
        form.set('Ground', ['ground', 'paint'], paint),
      )[0],
    ),
  ];
}

const placeAndRadius = (form: Form, key = 'at'): View => [
  form.point('At', [key]),
  form.number('Radius', ['radius']),
];

const FORMS: Record<string, (form: Form, target: Target, workspace: Workspace) => View> = {
  parts: partForm,
  underlays: (form, _, workspace) => underlayForm(form, workspace),
  links: linkForm,
  start: (form) => [
    form.point('At', [], 'xy'),
    form.number('Heading', [2]),
    form.number('Pitch', [3]),
    form.number('Height', [4], 'lowest floor'),
  ],
  sigils: (form) => [form.choice('Planet', ['planet'], PLANET_NAMES), form.point('At', ['at'])],
  orbs: (form) => [placeAndRadius(form), form.text('Tint', ['tint'], 'color', '#ffffff')],
  skylights: (form) => placeAndRadius(form),
  shafts: sheetRows,
  goal: (form) => placeAndRadius(form, 'place'),
  fountains: (form) => form.point('At', []),
  materials: materialForm,
  ...MECHANISM_FORMS,
  lamps(form) {
    const { at, aim } = form.get<PointLight>();
    const setAimed = (on: boolean): void =>
      form.set('Floodlight', ['aim'], on ? [at[0], at[1] + 2, at[2]] : undefined);
    return [
      form.point('At', ['at']),
      form.number('Brightness', ['brightness']),
      form.text('Tint', ['tint'], 'color', '#ffffff'),
      row('Floodlight', flagField('Floodlight', !!aim, setAimed)),
      aim && form.point('Aimed at', ['aim']),
    ];
  },
  jets: (form) => [
    form.point('Spout', ['at']),
    form.point('Velocity', ['velocity']),
    form.number('Falls to', ['z']),
  ],
  flocks: (form) => [
    form.number('Pigeons', ['pigeons']),
    form.point('At', ['circle'], 'xy'),
    form.number('Radius', ['circle', 2]),
    form.number('Floor', ['z']),
  ],
  captions: (form) => [
    form.text('Title', ['title']),
    row(
      'Text',
      longTextField('Text', form.get('text'), (text) => form.set('Text', ['text'], text)),
    ),
    placeAndRadius(form),
  ],
  oculus(form) {
    const drains = form.get<object | undefined>('drains');
    const setCount = (count?: number): void =>
      form.set('Drains', ['drains'], count ? { circle: 1, radius: 0.08, ...drains, count } : undefined);
    return [
      placeAndRadius(form),
      row('Drains', numberField('Drains', form.get('drains', 'count'), setCount, 'none')),
      drains && [
        form.number('Their circle', ['drains', 'circle']),
        form.number('Their radius', ['drains', 'radius']),
      ],
    ];
  },
};

function actions(workspace: Workspace, entries: Target[]): View {
  const { duplicate, delete: remove, turn, flip, earlier, later, group, ungroup, selectGroup } = COMMANDS;
  const part = valueAt<Partial<Group>>(workspace.session.level, entries[0].path);
  const grouping = entries.length > 1 ? [group] : (part.parts ?? part.repeat) ? [ungroup] : [];
  const forParts = entries.every(isPart) ? [earlier, later, ...grouping] : [];
  const outer = entries.some((entry) => parentOf(workspace.session.level, entry)) ? [selectGroup] : [];
  const few = { materials: [remove], underlays: [remove, turn] }[entries[0].path[0]];
  const commands = (entries.length === 1 && few) || [duplicate, remove, turn, flip, ...forParts, ...outer];
  return h(
    'div',
    { class: 'actions' },
    commands.map((command) => commandButton(workspace, command)),
  );
}

export function Inspector({ workspace }: WorkspaceProps): View {
  const { session } = workspace;
  const entries = outermost(session.selection.map((target) => ({ ...target, path: entryOf(target) })));
  const [first = targetAt([])] = entries;
  const form = new Form(session, first.path);
  const parts = entries.filter(isPart);
  const several = entries.length > 1;
  return h(
    'section',
    { class: 'inspector', 'aria-label': 'Inspector' },
    h('h2', null, several ? `${entries.length} things` : nameOf(session.level, first.path)),
    h(
      'div',
      { class: 'scroll', key: entries.map(({ path }) => path.join()).join(' ') },
      entries.length === 0 && levelForm(form, workspace),
      entries.length > 0 && actions(workspace, entries),
      entries.length === 1 && FORMS[first.path[0]](form, first, workspace),
      several && parts.length > 0 && paintForm(session, parts),
    ),
  );
}
