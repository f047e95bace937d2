// The fields of a scanned plan, and the question that sets its scale.

import { h } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Underlay } from '../../../game/levels/format.ts';
import { withValue } from '../model/paths.ts';
import { lengthOf } from '../model/typed.ts';
import { calibrated, DEFAULT_OPACITY, scaledUnderlay, underlaysOn } from '../model/underlays.ts';
import type { Workspace } from '../workspace.ts';
import { button, flagField, numberField, row, type View, type WorkspaceProps } from './controls.ts';
import type { Form } from './form.ts';

export function underlayForm(form: Form, workspace: Workspace): View {
  const { session } = form;
  const underlay = form.get<Underlay>();
  const { at, size, opacity = DEFAULT_OPACITY, hidden } = underlay;
  const setWidth = (width = 0): void =>
    form.set('Width', [], scaledUnderlay(underlay, [at[0], at[1]], width / size[0]));
  const valueOf = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;
  return [
    form.text('Name', ['name'], 'text', ''),
    row(
      'Scale',
      button('Set from two points', () => workspace.use('scale'), { disabled: hidden }),
    ),
    row('Width', numberField('Width', size[0], setWidth)),
    form.point('Centre', ['at'], 'xy'),
    form.number('Turn', ['turn'], '0'),
    form.number('On storey', ['at', 2]),
    row(
      'Opacity',
      h('input', {
        type: 'range',
        'aria-label': 'Opacity',
        min: 0.05,
        max: 1,
        step: 0.05,
        value: opacity,
        onInput: (event: Event) =>
          session.showDrag(withValue(session.level, [...form.path, 'opacity'], valueOf(event))),
        onChange: (event: Event) => form.set('Opacity', ['opacity'], valueOf(event)),
        // A slider that is let go where it began reports no change.
        onLostPointerCapture: () => setTimeout(() => session.cancelDrag()),
        onBlur: () => session.cancelDrag(),
      }),
    ),
    row(
      'Shown',
      flagField('Shown', !hidden, (shown) =>
        form.set(shown ? 'Show' : 'Hide', ['hidden'], !shown || undefined),
      ),
    ),
  ];
}

/** Shown over the plan once the Scale tool has its two points. */
export function ScaleQuestion({ workspace }: WorkspaceProps): View {
  const { session, plan } = workspace;
  const field = useRef<HTMLInputElement>(null);
  const [square, setSquare] = useState(false);
  // The press that gave the second point has to focus the plan first.
  useEffect(() => field.current!.focus(), []);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const done = session.edit('Scale', ({ level }) => {
      const index = underlaysOn(session, session.storey).at(-1);
      if (index === undefined) throw new Error('There is no scanned plan. Drop one on the plan first.');
      return calibrated(level, index, session.points, lengthOf(field.current!.value), square);
    });
    if (!done) return;
    workspace.use(null);
    workspace.frame();
  };
  return h(
    'form',
    // It keeps clear of the line, where the plan's own figure is likely to be.
    { class: `question ${session.points[0][1] > plan.view.y ? 'low' : 'high'}`, onSubmit },
    h('label', null, 'Real distance', h('input', { ref: field, type: 'text', placeholder: 'metres' })),
    h('button', { class: 'primary' }, 'Set scale'),
    h(
      'label',
      null,
      flagField('Square this line to the grid', square, setSquare),
      'Square this line to the grid',
    ),
  );
}
