// The fields for where on Earth the level stands.

import { h } from 'preact';
import { siteOf } from '../../../game/rules/sun.ts';
import { capitalised } from '../../../game/ui/words.ts';
import type { Site } from '../../../engine/level/format.ts';
import { withValue } from '../model/paths.ts';
import { coordinatesOf, zoneOf } from '../model/typed.ts';
import type { Session } from '../session.ts';
import { block, button, note, row, textField, type View } from './controls.ts';

const ZONES = h(
  'datalist',
  { id: 'zones' },
  Intl.supportedValuesOf('timeZone').map((value) => h('option', { value })),
);

export function siteForm(session: Session): View {
  const { site } = session.level;
  const shown = siteOf(session.level);
  // A level that leaves Rome keeps whichever coordinate is yet to be typed, but not Rome's clocks.
  const change = (label: string, work: (site: Site) => Site | undefined): unknown =>
    session.edit(label, ({ level }) => {
      const { latitude, longitude } = siteOf(level);
      return withValue(level, ['site'], work(level.site ?? { latitude, longitude }));
    });
  const angles = (['latitude', 'longitude'] as const).map((axis) => {
    const label = capitalised(axis);
    const submit = (text: string): unknown =>
      change(label, (old) => ({ ...old, ...coordinatesOf(text, axis) }));
    return row(
      label,
      textField(label, `${site?.[axis] ?? ''}`, submit, { placeholder: `${shown[axis]} (Rome)` }),
    );
  });
  const setZone = (text: string): unknown =>
    change('Time zone', (old) => withValue(old, ['zone'], zoneOf(text) || undefined));
  const placeholder = site ? 'optional, for clock time' : shown.zone;
  return block(
    'Site',
    angles,
    row('Time zone', textField('Time zone', site?.zone ?? '', setZone, { list: 'zones', placeholder })),
    ZONES,
    site
      ? row(
          '',
          button('Back to Rome', () => change('Site', () => undefined)),
        )
      : note('Paste both from a map into either field. North is up the plan.'),
  );
}
