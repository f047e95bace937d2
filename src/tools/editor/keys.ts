// Decides whether a key is a shortcut, or belongs to the field or the list that has the focus.

import { sourceOf } from '../../platform/dom.ts';
import { isChord } from '../../platform/input/keyboard.ts';
import { commandFor, COMMANDS, type Command } from './commands.ts';
import { isPlayKey } from './shortcuts.ts';
import { hasTyping } from './ui/controls.ts';
import type { Workspace } from './workspace.ts';

/** The field that an event came from, if it is one that takes typing. */
export const fieldOf = (event: Event): HTMLInputElement | null | undefined =>
  sourceOf(event)?.closest('input:not([type=checkbox], [type=color], [type=range]), textarea');

/** Whether a shortcut applies in a field. The field keeps undo and redo only while it has unsubmitted text. */
function worksIn(field: HTMLInputElement, command: Command, { session }: Workspace): boolean {
  if (command === COMMANDS.undo) return !hasTyping(field);
  if (command === COMMANDS.redo) return !hasTyping(field) && !!session.redoLabel;
  return command === COMMANDS.export || command === COMMANDS.open;
}

export function pressKey(workspace: Workspace, event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const { session, plan } = workspace;
  const command = commandFor(event);
  const field = fieldOf(event);
  const inList = !!sourceOf(event)?.matches('select');
  if ((field || inList) && command === COMMANDS.escape) return plan.canvas.focus();
  // A closed list would take a letter as the first of another choice.
  if (inList && (command || (/^\S$/u.test(event.key) && !isChord(event)))) plan.canvas.focus();

  if (!command || (session.beforeDrag && command !== COMMANDS.escape)) return;
  if (field && !worksIn(field, command, workspace)) return;
  event.preventDefault();
  if (event.repeat && isPlayKey(event)) return;
  if (field && command !== COMMANDS.undo && command !== COMMANDS.redo) plan.canvas.focus();
  // Once a tool has been given a point, Delete is meant for its last point, not for whatever was selected before.
  if (command !== COMMANDS.delete || !session.hasDrawn) command.run(workspace);
  else if (session.drawing) session.stepHistory('undo');
}
