// Decides whether a key is a shortcut, or belongs to the field or the list that has the focus.

import { sourceOf } from '../../platform/dom.ts';
import { isChord } from '../../platform/input/keyboard.ts';
import { commandFor, COMMANDS, isPlay, type Command } from './commands.ts';
import { hasTyping } from './ui/controls.ts';
import type { Workbench } from './workbench.ts';

/** The field that an event came from, if it is one that takes typing. */
export const fieldOf = (event: Event): HTMLInputElement | null | undefined =>
  sourceOf(event)?.closest('input:not([type=checkbox], [type=color]), textarea');

/** A field's own undo knows nothing of the level, so it has only the text that is yet to be handed over. */
function worksIn(field: HTMLInputElement, command: Command, { session }: Workbench): boolean {
  if (command === COMMANDS.undo) return !hasTyping(field);
  if (command === COMMANDS.redo) return !hasTyping(field) && !!session.redoLabel;
  return command === COMMANDS.export || command === COMMANDS.open;
}

export function pressKey(bench: Workbench, event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const { session, plan } = bench;
  const command = commandFor(event);
  const field = fieldOf(event);
  const inList = !!sourceOf(event)?.matches('select');
  if ((field || inList) && command === COMMANDS.escape) return plan.canvas.focus();
  // A closed list would take a letter as the first of another choice.
  if (inList && (command || (/^\S$/u.test(event.key) && !isChord(event)))) plan.canvas.focus();

  if (!command || (session.held && command !== COMMANDS.escape)) return;
  if (field && !worksIn(field, command, bench)) return;
  event.preventDefault();
  if (event.repeat && isPlay(command)) return;
  if (field && command !== COMMANDS.undo && command !== COMMANDS.redo) plan.canvas.focus();
  // Once a tool has been given a point, Delete is meant for its last point, not for whatever was selected before.
  if (command !== COMMANDS.delete || !session.hasDrawn) command.run(bench);
  else if (session.drawing) session.travel('undo');
}
