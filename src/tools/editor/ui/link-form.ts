// The fields of a portal, a mirror or a well, and of any pane.

import type { Link, Pane } from '../../../engine/level/format.ts';
import { between, distance } from '../../../engine/math/polygon.ts';
import { snap, tidy } from '../model/paths.ts';
import { block, numberField, row, type View } from './controls.ts';
import type { Form } from './form.ts';
import { outlineBlock } from './part-form.ts';

const widened = ({ left, right, bottom }: Pane, width: number): Pane => {
  const share = width / distance(left, right) / 2;
  const [from, to] = [0.5 - share, 0.5 + share].map(
    (each) => between(left, right, each).map(tidy) as Pane['left'],
  );
  return { left: from, right: to, bottom };
};

/** It shows the first pane's width, and changes them all about their middles. */
function widthRow(form: Form, panes: Pane[], put: (panes: Pane[]) => void): View {
  const setWidth = (width = 0): void =>
    width > 0
      ? put(panes.map((pane) => widened(pane, width)))
      : form.session.say('Width: it must be more than 0.', true);
  return row('Width', numberField('Width', snap(distance(panes[0].left, panes[0].right), 0.001), setWidth));
}

const paneRows = (pane: Form): View => [
  pane.point('Left', ['left'], 'xy'),
  pane.point('Right', ['right'], 'xy'),
  pane.number('Sill', ['bottom']),
];

export function linkForm(form: Form): View {
  const link = form.get<Link>();
  if ('well' in link) {
    const outline = outlineBlock(form.within(['well']), (well) => form.set('Reshape', ['well'], well));
    return [form.number('Floor', ['z']), form.point('Leads by', ['offset']), outline];
  }
  const panes = 'mirror' in link ? [link.mirror] : link.portal;
  const put = (next: Pane[]): void =>
    form.set('Width', [], 'mirror' in link ? { ...link, mirror: next[0] } : { ...link, portal: next });
  return [
    widthRow(form, panes, put),
    form.number('Height', ['height']),
    panes.map((_, i) => {
      const title = 'mirror' in link ? 'Pane' : ['First end', 'Second end'][i];
      return block(title, paneRows(form.within('mirror' in link ? ['mirror'] : ['portal', i], title)));
    }),
  ];
}

/** For a value that has a `pane` and a `height`. */
export const sheetRows = (form: Form): View => [
  widthRow(form, [form.get('pane')], ([wider]) => form.set('Width', ['pane'], wider)),
  form.number('Height', ['height']),
  paneRows(form.within(['pane'])),
];
