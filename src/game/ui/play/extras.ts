// The parts of the HUD that only some runs have.

import { h } from 'preact';
import type { UiProps, View } from '../widgets.ts';
import { Hints } from './hints.ts';
import { UseButton } from './use-button.ts';

export const PlayExtras = ({ ui }: UiProps): View => [
  h('div', { class: 'aside' }, h(Hints, { ui })),
  h(UseButton, { ui }),
];
