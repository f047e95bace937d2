// The settings, as native form controls. Each takes effect, and is stored, as soon as it changes.

import { h } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isChord } from '../../platform/input/keyboard.ts';
import { allowTilt } from '../../platform/input/tilt.ts';
import { keyLabel, rebind, rivalsOf, type Action } from '../input/bindings.ts';
import { ACTIONS, DEFAULT_KEYS } from '../input/default-keys.ts';
import { DEFAULT_SETTINGS, RANGES, type CHOICES, type Settings } from '../storage/settings.ts';
import { ACTION_LABELS } from './help-panel.ts';
import { Slider } from './slider.ts';
import type { Ui } from './ui.ts';
import { button, links, panel, type UiProps, type View } from './widgets.ts';

const row = (label: string, ...controls: View[]): View =>
  h('label', { class: 'row' }, h('span', null, label), ...controls);

function slider(
  ui: Ui,
  name: keyof typeof RANGES,
  label: string,
  step: number,
  textOf: (value: number) => string,
): View {
  const [min, max] = RANGES[name];
  const value = ui.game.settings[name];
  const text = textOf(value);
  return row(
    label,
    h(Slider, {
      min,
      max,
      step,
      value,
      'aria-valuetext': text,
      onValue: (next: number) => ui.changeSettings({ [name]: next }),
    }),
    h('span', { class: 'value', 'aria-hidden': true }, text),
  );
}

function toggle(ui: Ui, name: 'invertLook' | 'leftHanded' | 'tilt' | 'stats' | 'ghost', label: string): View {
  async function onChange(event: Event): Promise<void> {
    const { checked } = event.target as HTMLInputElement;
    const refused = name === 'tilt' && checked && !(await allowTilt());
    if (refused)
      ui.notify('This browser gives no access to the motion sensors. They need a secure (https) address.');
    else ui.changeSettings({ [name]: checked });
  }
  return row(label, h('input', { type: 'checkbox', checked: ui.game.settings[name], onChange }));
}

function choice<Name extends keyof typeof CHOICES>(
  ui: Ui,
  name: Name,
  label: string,
  options: Record<Settings[Name], string>,
): View {
  const onChange = (event: Event) => ui.changeSettings({ [name]: (event.target as HTMLSelectElement).value });
  const value: string = ui.game.settings[name];
  return row(
    label,
    h(
      'select',
      { value, onChange },
      Object.entries<string>(options).map(([value, text]) => h('option', { value }, text)),
    ),
  );
}

/** Binds a press to an action, and returns what the player has to be told of that, if anything. */
function bind(ui: Ui, action: Action, press: KeyboardEvent): string {
  if (isChord(press)) return 'Ctrl, Alt and Cmd belong to the browser, so they cannot be bound.';
  if (press.key === 'Enter') return 'The menus need Enter, so it cannot be bound.';
  if (!press.code) return 'The browser does not say which key that is, so it cannot be bound.';
  const rivals = rivalsOf(ui.game.settings.keys, action, press);
  const keys = rebind(ui.game.settings.keys, action, press);
  ui.changeSettings({ keys });
  const report = (rival: Action) =>
    `${keyLabel(keys[action][0])} was the key for “${ACTION_LABELS[rival]}”, ` +
    `which now has ${keys[rival].map(keyLabel).join(', ') || 'none'}.`;
  return rivals.map(report).join(' ');
}

function KeyRows({ ui }: UiProps): View {
  const [listening, listenFor] = useState<Action | null>(null);
  const lastNotice = useRef('');

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening || event.repeat || event.key === 'Tab') return;
    if (!isChord(event)) event.preventDefault();
    event.stopPropagation();
    listenFor(null);
    ui.dismiss(lastNotice.current);
    lastNotice.current = event.key === 'Escape' ? '' : bind(ui, listening, event);
    if (lastNotice.current) ui.notify(lastNotice.current);
  }

  return ACTIONS.map((action) => {
    const label = ACTION_LABELS[action];
    const keys =
      action === listening
        ? 'Press a key…'
        : ui.game.settings.keys[action].map(keyLabel).join(', ') || 'None';
    function onClick(event: Event): void {
      // Safari does not focus a button that is clicked.
      (event.currentTarget as HTMLElement).focus();
      listenFor(action);
    }
    const attributes = {
      class: 'key',
      'aria-label': `${label}: ${keys}`,
      onClick,
      onKeyDown,
      onBlur: () => listenFor(null),
    };
    return h('div', { class: 'row' }, h('span', null, label), h('button', attributes, keys));
  });
}

export const settingsPanel = (ui: Ui): View =>
  panel(
    ui,
    'Settings',
    h('h3', null, 'Looking'),
    slider(ui, 'lookSpeed', 'Look speed', 0.05, (value) => `×${value.toFixed(2)}`),
    slider(ui, 'fieldOfView', 'Field of view', 1, (value) => `${value}°`),
    choice(ui, 'camera', 'Camera', { auto: 'Automatic (true pitch)', shear: 'Sheared', true: 'True pitch' }),
    toggle(ui, 'invertLook', 'Inverted look'),
    toggle(ui, 'leftHanded', 'Left-handed touch'),
    toggle(ui, 'tilt', 'Look by tilting the device'),
    h('h3', null, 'Picture'),
    choice(ui, 'quality', 'Quality', { auto: 'Automatic', fast: 'Fast', full: 'Full', best: 'Best' }),
    choice(ui, 'resolution', 'Resolution', { auto: 'Automatic', classic: 'Classic, 640×480' }),
    choice(ui, 'screenshot', 'Screenshots', { png: 'PNG', ktx2: 'KTX2' }),
    toggle(ui, 'ghost', 'Ghost of your best run'),
    toggle(ui, 'stats', 'Frame statistics'),
    h('h3', null, 'Sound'),
    slider(ui, 'volume', 'Volume', 0.05, (value) => `${Math.round(value * 100)}%`),
    h('h3', null, 'Keys'),
    h(KeyRows, { ui }),
    links(button('Usual keys', () => ui.changeSettings({ keys: DEFAULT_KEYS }))),
    links(button('Reset every setting', () => ui.changeSettings(DEFAULT_SETTINGS))),
  );
