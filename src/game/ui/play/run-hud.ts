// The parts of the HUD that only some runs have: split times, hints, and the prompt for Use.

import { h } from 'preact';
import { raceButton } from '../race/menus.ts';
import { Splits } from '../race/splits.ts';
import type { UiProps, View } from '../widgets.ts';
import { Hints } from './hints.ts';
import { UseButton } from './use-button.ts';

export const RunHud = ({ ui }: UiProps): View => [
  h('div', { class: 'aside' }, h(Splits, { ui }), h(Hints, { ui }), raceButton(ui)),
  h(UseButton, { ui }),
];
