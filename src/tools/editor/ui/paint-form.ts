// The fields for a material, its tint and its glow.

import { h } from 'preact';
import { capitalised } from '../../../game/ui/words.ts';
import type { Finish, Level, Paint, Painted, Point } from '../../../engine/level/format.ts';
import { materialNames } from '../model/materials.ts';
import { valueAt, withValue } from '../model/paths.ts';
import { inheritedPaints, paintsOf, type Target } from '../model/targets.ts';
import type { Session } from '../session.ts';
import { block, choiceField, numberField, row, textField, type View } from './controls.ts';

const WHITE = '#ffffff';

/** `inherited` shows while there is no paint of its own, and is the start of any change. */
export function paintFields(
  level: Level,
  face: string,
  own: Paint | undefined,
  inherited: Paint,
  put: (paint?: Paint) => void,
): View[] {
  const paint = own ?? inherited;
  const finish: Finish = typeof paint === 'string' ? { material: paint } : paint;
  const change = (key: keyof Finish, value: unknown): void => {
    const next = withValue(finish, [key], value);
    put(Object.keys(next).length > 1 ? next : next.material);
  };
  const pair = (key: 'size' | 'tiles'): View[] =>
    ['across', 'up'].map((way, i) => {
      const submit = (value?: number): void =>
        change(
          key,
          value === undefined ? undefined : ((finish[key] ?? [value, value]).with(i, value) as Point),
        );
      return numberField(`${face} ${key} ${way}`, finish[key]?.[i], submit, way);
    });
  const material = choiceField(
    `${face} material`,
    own ? finish.material : '',
    ['', ...materialNames(level)],
    (name) => (name ? change('material', name) : put(undefined)),
    (name) => (name ? capitalised(name) : own ? '(default)' : `(${finish.material})`),
  );
  return [
    row(
      face,
      material,
      textField(
        `${face} tint`,
        finish.tint ?? WHITE,
        (tint) => change('tint', tint === WHITE ? undefined : tint),
        { type: 'color' },
      ),
      numberField(`${face} glow`, finish.glow, (glow) => change('glow', glow || undefined), 'glow'),
    ),
    [row(`${face} size`, ...pair('size')), row(`${face} tiles`, ...pair('tiles'))],
  ];
}

/** It shows the first part's paints, and changes them all. */
export function paintForm(session: Session, parts: readonly Target[]): View {
  const own = valueAt<Painted>(session.level, parts[0].path);
  const inherited = inheritedPaints(session.level, parts[0]);
  const wall = { ...inherited, ...paintsOf(own) }.wall ?? 'plaster';
  const put = (key: keyof Painted) => (value: unknown) =>
    session.edit(capitalised(key), ({ level }) =>
      parts.reduce((next, { path }) => withValue(next, [...path, key], value), level),
    );
  const faces = (['wall', 'floor', 'ceiling'] as const).map((face) =>
    paintFields(
      session.level,
      capitalised(face),
      own[face],
      inherited[face] ?? (face === 'wall' ? 'plaster' : wall),
      put(face),
    ),
  );
  return block(
    'Paint',
    ...faces.map(([main]) => main),
    h(
      'details',
      null,
      h('summary', null, 'Scale and fade'),
      ...faces.map(([, scale]) => scale),
      row('Fade', numberField('Fade', own.fade, put('fade'), `${inherited.fade ?? 'none'}`)),
    ),
  );
}
