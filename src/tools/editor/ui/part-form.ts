// The fields of a volume or a group.

import { h } from 'preact';
import { capitalised } from '../../../game/ui/words.ts';
import { boxOf } from '../../../engine/math/polygon.ts';
import type { Outline, Part, Volume } from '../../../engine/level/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { baseOf, fittedCap, formOf, FORMS, reshaped, turnedCap } from '../model/heights.ts';
import { tidy } from '../model/paths.ts';
import type { Target } from '../model/targets.ts';
import { ROOM_HEIGHT } from '../model/templates.ts';
import type { Shape } from '../model/tool.ts';
import { block, button, choiceField, flagField, numberField, row, type View } from './controls.ts';
import type { Form } from './form.ts';
import { paintForm } from './paint-form.ts';

export const SHAPES: Shape[] = ['rectangle', 'circle', 'polygon'];

const shapeOf = (outline: Outline): Shape =>
  'rect' in outline ? 'rectangle' : 'circle' in outline ? 'circle' : 'polygon';

function converted(outline: Outline, shape: Shape): Outline {
  const points = outlinePoints(outline);
  const [x0, y0, x1, y1] = boxOf(points).map(tidy);
  if (shape === 'polygon') return { path: points.map(([x, y]) => [tidy(x), tidy(y)]) };
  if (shape === 'rectangle') return { rect: [x0, y0, x1, y1] };
  return { circle: [tidy((x0 + x1) / 2), tidy((y0 + y1) / 2), tidy(Math.min(x1 - x0, y1 - y0) / 2)] };
}

/** `form` is bound to the outline. Every change goes through `put`. */
export function outlineBlock(form: Form, put: (outline: Outline) => void): View {
  const outline = form.get<Outline>();
  const numbers = (label: string, key: string, ...indices: number[]): View => {
    const values = form.get<number[]>(key);
    const field = (index: number, i: number): View =>
      numberField(indices.length > 1 ? `${label} ${'xy'[i]}` : label, values[index], (value) =>
        put({ ...outline, [key]: values.with(index, value!) }),
      );
    return row(label, ...indices.map(field));
  };
  return block(
    'Outline',
    row(
      'Shape',
      choiceField('Shape', shapeOf(outline), SHAPES, (shape) => put(converted(outline, shape))),
    ),
    'rect' in outline && [numbers('From', 'rect', 0, 1), numbers('To', 'rect', 2, 3)],
    'circle' in outline && [
      numbers('Centre', 'circle', 0, 1),
      numbers('Radius', 'circle', 2),
      form.number('Sides', ['sides'], 'auto'),
    ],
    'path' in outline &&
      h(
        'details',
        null,
        h('summary', null, 'Corners'),
        outline.path.map((step, i) => {
          if (!('arc' in step)) return form.point(`Corner ${i + 1}`, ['path', i], 'xy');
          const arc = form.within(['path', i], `Arc ${i + 1}`);
          return [
            form.point(`Arc ${i + 1}`, ['path', i, 'arc'], 'xyr'),
            row('Bearings', arc.field('From', ['from']), arc.field('To', ['to'])),
          ];
        }),
      ),
  );
}

function capRows(part: Form, side: 'bottom' | 'top'): View {
  const volume = part.get<Volume>();
  const label = capitalised(side);
  const cap = volume[side];
  const form = part.within([side], label);
  const kind = formOf(cap);
  const base = cap === 'sky' ? baseOf(volume.bottom) + ROOM_HEIGHT : baseOf(cap);
  const kinds = FORMS.filter((each) => each !== 'sky' || (side === 'top' && volume.fill === 'air'));
  const turn = button('Turn', () => part.set(label, [side], turnedCap(cap, volume.outline)), {
    'aria-label': `Turn the ${side}`,
  });
  return [
    row(
      label,
      choiceField(`${label} form`, kind, kinds, (next) =>
        part.set(label, [side], fittedCap(next, base, volume.outline)),
      ),
      kind === 'flat' && part.field(label, [side]),
      (kind === 'slope' || kind === 'vault') && turn,
    ),
    kind === 'slope' && [form.point('From', ['slope', 0]), form.point('To', ['slope', 1])],
    typeof cap === 'object' &&
      kind !== 'slope' && [
        form.point(kind === 'cone' ? 'Apex' : 'Centre', [kind]),
        row('Radius, rise', form.field('Radius', ['radius']), form.field('Rise', ['rise'])),
        kind === 'vault' && form.number('Along', ['along']),
      ],
  ];
}

function placementBlock(form: Form): View {
  const { repeat, mirror = false } = form.get<Part>();
  const setCount = (count = 1): void =>
    form.set('Copies', ['repeat'], count === 1 ? undefined : { ...(repeat ?? { step: [2, 0] }), count });
  return block(
    'Placement',
    form.point('At', ['at']),
    row(
      'Turn, mirror',
      form.field('Turn', ['turn'], '0'),
      flagField('Mirror', mirror, (on) => form.set('Mirror', ['mirror'], on || undefined)),
    ),
    row('Copies', numberField('Copies', repeat?.count, setCount, '1')),
    repeat && [
      form.point('Each moves', ['repeat', 'step']),
      form.number('Each turns', ['repeat', 'turn'], '0'),
    ],
  );
}

export function partForm(form: Form, target: Target): View {
  const part = form.get<Part>();
  return [
    form.text('Name', ['name'], 'text', ''),
    'fill' in part && [
      form.choice('Fill', ['fill'], ['air', 'solid']),
      block('Heights', capRows(form, 'top'), capRows(form, 'bottom')),
    ],
    paintForm(form.session, [target]),
    'fill' in part &&
      outlineBlock(form.within(['outline']), (outline) => form.set('Reshape', [], reshaped(part, outline))),
    placementBlock(form),
  ];
}
