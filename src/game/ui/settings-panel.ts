// The settings, as native form controls. Each takes effect, and is stored, as soon as it changes.

import { h } from '../../platform/dom.ts';
import type { Game } from '../game.ts';
import { keyLabel, rebind, rivalsOf, type Action } from '../input/bindings.ts';
import { ACTIONS, DEFAULT_KEYS } from '../input/default-keys.ts';
import { isChord } from '../../platform/input/keyboard.ts';
import { allowTilt } from '../../platform/input/tilt.ts';
import { DEFAULT_SETTINGS, RANGES, type CHOICES, type Settings } from '../storage/settings.ts';
import { button, links } from './buttons.ts';
import { ACTION_LABELS } from './help-panel.ts';
import { showPanel } from './panel.ts';
import { rangeInput } from './slider.ts';

type Switch = 'invertLook' | 'leftHanded' | 'tilt' | 'stats';

const row = (label: string, ...controls: Node[]): HTMLElement =>
  h('label', { class: 'row' }, h('span', {}, label), ...controls);

function slider(
  game: Game,
  name: keyof typeof RANGES,
  label: string,
  step: number,
  shown: (value: number) => string,
) {
  const [min, max] = RANGES[name];
  const readout = h('span', { class: 'value', 'aria-hidden': 'true' });
  const input = rangeInput({ min, max, step, value: game.settings[name] }, () => {
    game.extras.change({ [name]: input.valueAsNumber });
    show();
  });
  const show = (): string => (readout.textContent = input.ariaValueText = shown(game.settings[name]));
  show();
  return row(label, input, readout);
}

function toggle(game: Game, name: Switch, label: string): HTMLElement {
  const input = h('input', { type: 'checkbox', checked: game.settings[name] });
  async function change(): Promise<void> {
    if (name === 'tilt' && input.checked && !(await allowTilt())) {
      input.checked = false;
      game.shell.notify(
        'This browser gives no access to the motion sensors. They need a secure (https) address.',
      );
    }
    game.extras.change({ [name]: input.checked });
  }
  input.addEventListener('change', () => void change());
  return row(label, input);
}

function choice<Name extends keyof typeof CHOICES>(
  game: Game,
  name: Name,
  label: string,
  options: Record<Settings[Name], string>,
): HTMLElement {
  const select: HTMLSelectElement = h(
    'select',
    { change: () => game.extras.change({ [name]: select.value }) },
    ...Object.entries<string>(options).map(([value, text]) =>
      h('option', { value, selected: value === game.settings[name] }, text),
    ),
  );
  return row(label, select);
}

/** Binds a press to an action, and returns what the player has to be told of that, if anything. */
function bind(game: Game, action: Action, press: KeyboardEvent): string {
  if (isChord(press)) return 'Ctrl, Alt and Cmd belong to the browser, so they cannot be bound.';
  if (press.key === 'Enter') return 'The menus need Enter, so it cannot be bound.';
  if (!press.code) return 'The browser does not say which key that is, so it cannot be bound.';
  const rivals = rivalsOf(game.settings.keys, action, press);
  const keys = rebind(game.settings.keys, action, press);
  game.extras.change({ keys });
  const report = (rival: Action) =>
    `${keyLabel(keys[action][0])} was the key for “${ACTION_LABELS[rival]}”, ` +
    `which now has ${keys[rival].map(keyLabel).join(', ') || 'none'}.`;
  return rivals.map(report).join(' ');
}

function keyRows(game: Game): HTMLElement[] {
  let listening: Action | null = null;
  let dismiss = (): void => {};

  function show(): void {
    ACTIONS.forEach((action, index) => {
      const keys =
        action === listening ? 'Press a key…' : game.settings.keys[action].map(keyLabel).join(', ');
      buttons[index].textContent = keys || 'None';
      buttons[index].ariaLabel = `${ACTION_LABELS[action]}: ${keys || 'None'}`;
    });
  }

  function listenFor(action: Action | null): void {
    listening = action;
    show();
  }

  function onKey(event: KeyboardEvent): void {
    if (!listening || event.repeat || event.key === 'Tab') return;
    if (!isChord(event)) event.preventDefault();
    event.stopPropagation();
    const news = event.key === 'Escape' ? '' : bind(game, listening, event);
    dismiss();
    if (news) dismiss = game.shell.notify(news);
    listenFor(null);
  }

  const buttons = ACTIONS.map((action) => {
    // Safari does not focus a button that is clicked.
    const click = () => (control.focus(), listenFor(action));
    const control: HTMLElement = h('button', {
      class: 'key',
      click,
      keydown: onKey,
      blur: () => listenFor(null),
    });
    return control;
  });
  show();
  const reset = button('Usual keys', () => {
    game.extras.change({ keys: DEFAULT_KEYS });
    show();
  });
  return [
    ...ACTIONS.map((action, index) =>
      h('div', { class: 'row' }, h('span', {}, ACTION_LABELS[action]), buttons[index]),
    ),
    links(reset),
  ];
}

export function showSettings(game: Game): void {
  const reset = button('Reset every setting', () => {
    game.extras.change(DEFAULT_SETTINGS);
    showSettings(game);
  });
  showPanel(
    game,
    'Settings',
    h('h3', {}, 'Looking'),
    slider(game, 'lookSpeed', 'Look speed', 0.05, (value) => `×${value.toFixed(2)}`),
    slider(game, 'fieldOfView', 'Field of view', 1, (value) => `${value}°`),
    choice(game, 'camera', 'Camera', { auto: 'As the level has it', shear: 'Sheared', true: 'True pitch' }),
    toggle(game, 'invertLook', 'Inverted look'),
    toggle(game, 'leftHanded', 'Left-handed touch'),
    toggle(game, 'tilt', 'Look by tilting the device'),
    h('h3', {}, 'Picture'),
    choice(game, 'quality', 'Quality', { auto: 'Automatic', fast: 'Fast', full: 'Full' }),
    choice(game, 'resolution', 'Resolution', { auto: 'Automatic', classic: 'Classic, 640×480' }),
    choice(game, 'screenshot', 'Screenshots', { png: 'PNG', ktx2: 'KTX2' }),
    toggle(game, 'stats', 'Frame statistics'),
    h('h3', {}, 'Sound'),
    slider(game, 'volume', 'Volume', 0.05, (value) => `${Math.round(value * 100)}%`),
    h('h3', {}, 'Keys'),
    ...keyRows(game),
    links(reset),
  );
}
