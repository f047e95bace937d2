// Turns key events into held actions and commands.

import { listen, sourceOf } from '../dom.ts';
import { onLeaving, type Sink } from './device.ts';
import { keymapOf } from './scheme.ts';

/** Ctrl, Cmd and Alt chords belong to the browser. */
export const isChord = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether the focused control has its own use for this key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const source = sourceOf(event);
  if (source?.matches('input, select, textarea'))
    return !source.matches('[type=range]') || !/^Key/.test(event.code);
  return event.code === 'Space' && !!source?.matches('button, summary');
}

export function listenToKeys<Action extends string>(target: EventTarget, sink: Sink<Action>): void {
  const { commands, primary } = sink.scheme;
  const { actionOf } = keymapOf(sink.scheme);
  const held = sink.hold();
  const down = new Map<string, Action>();

  function update(): void {
    held.clear();
    for (const action of down.values()) held.set(action, 1);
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
    if (commands?.includes(action)) {
      if (!event.repeat) sink.command(action);
    } else if (action !== primary || !event.repeat) {
      // The Space that chose Play goes on repeating, and must not count as a press.
      down.set(event.code, action);
      if (!event.repeat) sink.press(action);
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
