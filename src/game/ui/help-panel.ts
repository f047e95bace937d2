// Lists the controls, starting with those of the device in use.

import { h } from 'preact';
import { useState } from 'preact/hooks';
import { keyLabel, type Action } from '../input/bindings.ts';
import { ACTIONS } from '../input/default-keys.ts';
import type { Device } from '../../platform/input/device.ts';
import type { Settings } from '../storage/settings.ts';
import { panel, type UiProps, type View } from './widgets.ts';

export const ACTION_LABELS: Record<Action, string> = {
  forward: 'Forward',
  back: 'Back',
  left: 'Step left',
  right: 'Step right',
  turnLeft: 'Turn left',
  turnRight: 'Turn right',
  lookUp: 'Look up',
  lookDown: 'Look down',
  jump: 'Jump',
  map: 'Map, then draw order',
  rain: 'Start or stop the rain',
  pause: 'Pause',
  restart: 'Restart',
  screenshot: 'Screenshot',
  mute: 'Mute',
  sun: 'Sun study',
  stats: 'Frame statistics',
  use: 'Use a mirror or a sundial',
  hint: 'Ask for a hint',
};

const TITLES: Record<Device, string> = { keyboard: 'Keyboard and mouse', touch: 'Touch', gamepad: 'Gamepad' };

type Line = [what: string, ...how: string[]];

function linesOf({ keys, leftHanded }: Settings): Record<Device, Line[]> {
  const [walking, looking] = leftHanded ? ['right', 'left'] : ['left', 'right'];
  return {
    keyboard: [
      ...ACTIONS.map((action): Line => [ACTION_LABELS[action], ...keys[action].map(keyLabel)]),
      ['Look with the mouse', 'Click'],
      ['Use, while the mouse looks', 'Click'],
      ['Free the mouse and pause', 'Esc'],
    ],
    touch: [
      ['Walk', `Thumb on the ${walking}`],
      ['Look', `Drag on the ${looking}`],
      ['Jump', `Button on the ${looking}`],
      [ACTION_LABELS.use, 'Buttons over Jump'],
      [ACTION_LABELS.hint, 'Button under the sigils'],
      ['Pause, map, rain, restart', 'Buttons at the top'],
    ],
    gamepad: [
      ['Walk', 'Left stick', 'D-pad'],
      ['Look', 'Right stick'],
      ['Jump, or choose', 'A'],
      ['Go back', 'B'],
      [ACTION_LABELS.use, 'RT'],
      [ACTION_LABELS.hint, 'LT'],
      [ACTION_LABELS.rain, 'X'],
      [ACTION_LABELS.map, 'Y'],
      [ACTION_LABELS.sun, 'LB'],
      [ACTION_LABELS.screenshot, 'RB'],
      [ACTION_LABELS.restart, 'Select'],
      [ACTION_LABELS.pause, 'Start'],
    ],
  };
}

const row = ([what, ...how]: Line): View =>
  h(
    'div',
    { class: 'row' },
    h('dt', null, what),
    h(
      'dd',
      null,
      how.map((name) => h('kbd', null, name)),
    ),
  );

export function HelpPanel({ ui }: UiProps): View {
  const lines = linesOf(ui.game.settings);
  // The order stays as it was when the panel opened, even if it is scrolled with another device.
  const [devices] = useState(() => [...new Set([ui.controls.device, ...(Object.keys(TITLES) as Device[])])]);
  const section = (device: Device): View => [
    h('h3', null, TITLES[device]),
    h('dl', null, lines[device].map(row)),
  ];
  return panel(ui, 'Controls', devices.map(section));
}
