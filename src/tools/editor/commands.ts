// Everything that a key or a button can do, in one table. The list of shortcuts is made from it too.

import { pickFiles } from '../../platform/download.ts';
import { placement } from '../../engine/math/transform.ts';
import { deleted, duplicated, grouped, reordered, ungrouped } from './model/arrange.ts';
import type { Version } from './model/history.ts';
import { itemsOf } from './model/items.ts';
import { moved, turned } from './model/move.ts';
import { outermost, parentOf, targetAt } from './model/targets.ts';
import type { ToolName } from './model/tools.ts';
import { addMaterials, addUnderlays } from './pictures.ts';
import type { Session } from './session.ts';
import { PLAY_KEYS, shortcutOf, type KeyPress } from './shortcuts.ts';
import type { Workspace } from './workspace.ts';

export interface Command {
  readonly label: string;
  /** As `Ctrl+Shift+Z`, where Ctrl also stands for Cmd. */
  readonly keys: readonly string[];
  readonly run: (workspace: Workspace) => unknown;
}

export const GRIDS = [0, 0.05, 0.125, 0.25, 0.5, 1, 2, 4];

export const TOOL_KEYS: Record<Exclude<ToolName, 'scale'>, string> = {
  room: '1',
  solid: '2',
  ramp: '3',
  glass: 'Shift+G',
  portal: '4',
  mirror: '5',
  well: '6',
  oculus: '9',
  skylight: 'Y',
  sunbeam: 'Shift+Y',
  heliostat: 'H',
  receiver: 'C',
  door: 'K',
  gnomon: 'Z',
  start: '8',
  sigil: '7',
  goal: 'G',
  hint: 'Shift+H',
  caption: 'T',
  birds: '0',
  orb: 'O',
  lamp: 'L',
  fountain: 'N',
  jet: 'J',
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
  ({ session }: Workspace) =>
    session.set({ grid: GRIDS[GRIDS.indexOf(session.grid) + by] ?? session.grid });

function escape({ session }: Workspace): void {
  session.set({ notice: null });
  if (session.beforeDrag) session.cancelDrag();
  else if (session.tool) session.use(null);
  else session.select([]);
}

function selectAll({ session }: Workspace): void {
  const paths = itemsOf(session.level)
    .filter(({ kind }) => kind !== 'underlay')
    .map(({ path }) => (path[0] === 'parts' ? path.slice(0, 2) : path));
  session.select([...new Map(paths.map((path) => [path.join(), targetAt(path)])).values()]);
}

function selectGroup({ session }: Workspace): void {
  session.select(outermost(session.selection.map((target) => parentOf(session.level, target) ?? target)));
}

export const COMMANDS = {
  play: command('Play from here, and return', [PLAY_KEYS.fromHere], (workspace) => workspace.play(false)),
  playFromStart: command('Play from the start', [PLAY_KEYS.fromStart], (workspace) => workspace.play(true)),
  undo: command('Undo', ['Ctrl+Z'], ({ session }) => session.stepHistory('undo')),
  redo: command('Redo', ['Ctrl+Shift+Z', 'Ctrl+Y'], ({ session }) => session.stepHistory('redo')),
  open: command('Open', ['Ctrl+O'], (workspace) => workspace.show('open')),
  export: command('Export', ['Ctrl+S'], ({ documents }) => documents.export()),
  underlay: command('Add a scanned plan to trace', ['I'], (workspace) =>
    pickFiles((files) => void addUnderlays(workspace, files), { accept: 'image/*' }),
  ),
  material: command('Make a material from an image', ['Shift+I'], ({ session }) =>
    pickFiles((files) => void addMaterials(session, files), { accept: 'image/*' }),
  ),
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
  frame: command('Frame the selection, or the level', ['F'], (workspace) => workspace.frame()),
  zoomIn: command('Zoom in', ['+', '='], (workspace) => workspace.ortho.zoom(1.4)),
  zoomOut: command('Zoom out', ['-'], (workspace) => workspace.ortho.zoom(1 / 1.4)),
  finer: command('Finer grid', ['['], stepGrid(-1)),
  coarser: command('Coarser grid', [']'], stepGrid(1)),
  turnSection: command('Turn the section', ['X'], (workspace) => workspace.turnSection()),
  help: command('Shortcuts', ['?'], (workspace) => workspace.show('help')),
} satisfies Record<string, Command>;

const toolCommands = Object.entries(TOOL_KEYS).map(([tool, key]) =>
  command(tool, [key], (workspace) => workspace.use(tool as ToolName)),
);

export function commandFor(press: KeyPress): Command | undefined {
  const shortcut = shortcutOf(press);
  return [...Object.values(COMMANDS), ...toolCommands].find(({ keys }) => keys.includes(shortcut));
}
