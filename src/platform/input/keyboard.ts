// Turns key events into held actions and commands.

import { listen, sourceOf } from '../dom.ts';
import { actionOf, isCommand, type Action } from '../../game/input/bindings.ts';
import { onLeaving, type Sink } from './source.ts';

/** Ctrl, Cmd and Alt chords belong to the browser. */
export const isChord = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether the focused control has its own use for this key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const source = sourceOf(event);
  if (source?.matches('input, select, textarea'))
    return !source.matches('[type=range]') || !/^Key/.test(event.code);
  return event.code === 'Space' && !!source?.matches('button, summary');
}

export function listenToKeys(target: EventTarget, sink: Sink): void {
  const held = sink.hold();
  const down = new Map<string, Action>();

  function update(): void {
    const actions = [...down.values()];
    const axis = (more: Action, less: Action) => +actions.includes(more) - +actions.includes(less);
    held.forward = axis('forward', 'back');
    held.strafe = axis('right', 'left');
    held.turn = axis('turnRight', 'turnLeft');
    held.tilt = axis('lookUp', 'lookDown');
    held.jump = actions.includes('jump');
  }

  function releaseAll(): void {
    down.clear();
    update();
  }

  listen(target, 'keydown', sink.signal, (event: KeyboardEvent) => {
    // macOS reports no key as let go while Cmd is down.
    if (event.metaKey) releaseAll();
    if (isChord(event) || belongsToControl(event)) return;
    const action = actionOf(sink.preferences.keys, event);
    if (!action) return;
    event.preventDefault();
    if (isCommand(action)) {
      if (!event.repeat) sink.command(action);
    } else if (action !== 'jump' || !event.repeat) {
      // The Space that starts a game goes on repeating, and is no jump.
      down.set(event.code, action);
      if (action === 'jump') sink.jump();
      update();
    }
    sink.use('keyboard');
  });
  // A key may be let go after the focus has moved on, so this listens everywhere, and takes nothing.
  listen(window, 'keyup', sink.signal, (event: KeyboardEvent) => {
    if (event.key === 'Meta') releaseAll();
    else if (down.delete(event.code)) update();
  });
  onLeaving(sink.signal, releaseAll);
  // The browser's own menu takes the keys without a blur.
  listen(window, 'contextmenu', sink.signal, (event) => event.defaultPrevented || releaseAll());
}
