// Everything that a key or a button can ask for, in one table, from which the list of shortcuts is made too.

import { placement } from '../../engine/math/transform.ts';
import { deleted, duplicated, grouped, reordered, ungrouped } from './model/arrange.ts';
import type { Version } from './model/history.ts';
import { itemsOf } from './model/items.ts';
import { moved, turned } from './model/move.ts';
import { outermost, parentOf, targetAt } from './model/targets.ts';
import type { ToolName } from './model/tools.ts';
import type { Session } from './session.ts';
import type { Workbench } from './workbench.ts';

export interface Command {
  readonly label: string;
  /** As `Ctrl+Shift+Z`, where Ctrl also stands for Cmd. */
  readonly keys: readonly string[];
  readonly run: (bench: Workbench) => unknown;
}

export const GRIDS = [0, 0.05, 0.125, 0.25, 0.5, 1, 2, 4];

export const TOOL_KEYS: Record<ToolName, string> = {
  room: '1',
  solid: '2',
  ramp: '3',
  portal: '4',
  mirror: '5',
  well: '6',
  sigil: '7',
  start: '8',
  oculus: '9',
  birds: '0',
  orb: 'O',
  goal: 'G',
  caption: 'T',
  fountain: 'N',
};

const command = (label: string, keys: string[], run: Command['run']): Command => ({ label, keys, run });

const onSelection = (
  label: string,
  keys: string[],
  work: (session: Session) => Version | Version['level'],
): Command =>
  command(
    label,
    keys,
    ({ session }) => session.selection.length > 0 && session.edit(label, () => work(session)),
  );

const lift =
  (sign: number) =>
  ({ level, selection, grid }: Session) =>
    moved(level, selection, placement(0, 0, sign * (grid || 0.05)));

const stepGrid =
  (by: number) =>
  ({ session }: Workbench) =>
    session.set({ grid: GRIDS[GRIDS.indexOf(session.grid) + by] ?? session.grid });

function escape({ session }: Workbench): void {
  session.set({ notice: null });
  if (session.held) session.letGo();
  else if (session.tool) session.use(null);
  else session.select([]);
}

function selectAll({ session }: Workbench): void {
  const paths = itemsOf(session.level).map(({ path }) => (path[0] === 'parts' ? path.slice(0, 2) : path));
  session.select([...new Map(paths.map((path) => [path.join(), targetAt(path)])).values()]);
}

function selectGroup({ session }: Workbench): void {
  session.select(outermost(session.selection.map((target) => parentOf(session.level, target) ?? target)));
}

export const COMMANDS = {
  play: command('Play from here, and return', ['P'], (bench) => bench.play(false)),
  playFromStart: command('Play from the start', ['Shift+P'], (bench) => bench.play(true)),
  undo: command('Undo', ['Ctrl+Z'], ({ session }) => session.travel('undo')),
  redo: command('Redo', ['Ctrl+Shift+Z', 'Ctrl+Y'], ({ session }) => session.travel('redo')),
  open: command('Open', ['Ctrl+O'], (bench) => bench.show('open')),
  export: command('Export', ['Ctrl+S'], ({ library }) => library.export()),
  select: command('Select', ['V'], ({ session }) => session.use(null)),
  escape: command('Cancel, or select nothing', ['Escape'], escape),
  selectAll: command('Select all', ['Ctrl+A'], selectAll),
  selectGroup: command('Select its group', ['U'], selectGroup),
  duplicate: onSelection('Duplicate', ['Ctrl+D'], (session) => {
    const { level, selection } = duplicated(session);
    const step = 2 * (session.grid || 0.25);
    return { level: moved(level, selection, placement(step, -step, 0)), selection };
  }),
  delete: onSelection('Delete', ['Delete', 'Backspace'], deleted),
  turn: onSelection('Turn 90°', ['R'], ({ level, selection }) => turned(level, selection, 90)),
  turnFinely: onSelection('Turn 15°', ['Shift+R'], ({ level, selection }) => turned(level, selection, 15)),
  flip: onSelection('Flip', ['M'], ({ level, selection }) => turned(level, selection, 0, true)),
  raise: onSelection('Raise', ['PageUp'], lift(1)),
  lower: onSelection('Lower', ['PageDown'], lift(-1)),
  earlier: onSelection('Earlier', [','], (session) => reordered(session, -1)),
  later: onSelection('Later', ['.'], (session) => reordered(session, 1)),
  group: onSelection('Group', ['Ctrl+G'], grouped),
  ungroup: onSelection('Take apart', ['Ctrl+Shift+G'], ungrouped),
  frame: command('Frame the selection, or the level', ['F'], (bench) => bench.frame()),
  zoomIn: command('Zoom in', ['+', '='], (bench) => bench.sheet.zoom(1.4)),
  zoomOut: command('Zoom out', ['-'], (bench) => bench.sheet.zoom(1 / 1.4)),
  finer: command('Finer grid', ['['], stepGrid(-1)),
  coarser: command('Coarser grid', [']'], stepGrid(1)),
  turnSection: command('Turn the section', ['X'], (bench) => bench.turnSection()),
  help: command('Shortcuts', ['?'], (bench) => bench.show('help')),
} satisfies Record<string, Command>;

export const isPlay = (asked: Command | undefined): boolean =>
  asked === COMMANDS.play || asked === COMMANDS.playFromStart;

const toolCommands = Object.entries(TOOL_KEYS).map(([tool, key]) =>
  command(tool, [key], (bench) => bench.use(tool as ToolName)),
);

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** Digits go by position, and so do letters in scripts other than Latin. Shift counts only with a letter. */
export function commandFor({ key, code, ctrlKey, metaKey, shiftKey, altKey }: Press): Command | undefined {
  const byPosition =
    code.startsWith('Digit') && !shiftKey && !altKey
      ? code
      : /^[^ -~]$/.test(key) && code.startsWith('Key')
        ? code
        : '';
  const name = byPosition ? byPosition.at(-1)! : key.length === 1 ? key.toUpperCase() : key;
  const isLetter = /^[A-Z]$/.test(name);
  if (altKey && /^\w/.test(name)) return undefined;
  const pressed = `${(ctrlKey || metaKey) && !altKey ? 'Ctrl+' : ''}${shiftKey && isLetter ? 'Shift+' : ''}${name}`;
  return [...Object.values(COMMANDS), ...toolCommands].find(({ keys }) => keys.includes(pressed));
}
