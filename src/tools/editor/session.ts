// The level being edited and everything that the views share about it. They change it only through here, and
// redraw on its events: `change` for anything that a panel shows, `point` for the cursor and the eye alone, and
// `save` for the state of the draft alone.

import { messageOf } from '../../platform/dom.ts';
import type { Painted, Point, Volume } from '../../engine/level/format.ts';
import type { Level, World } from '../../game/levels/format.ts';
import { LevelError, type Problem } from '../../engine/level/problem.ts';
import { distance } from '../../engine/math/polygon.ts';
import { vector } from '../../engine/math/vector.ts';
import { History, type Version } from './model/history.ts';
import { boundsOf, centreOf, chosenItems, isGlass, itemsOf } from './model/items.ts';
import { withShaftsInStep } from './model/oculus.ts';
import { sameValue, valueAt } from './model/paths.ts';
import { Recompiler } from './model/recompile.ts';
import { CUT_HEIGHT } from './model/spaces.ts';
import { inheritedPaints, isPart, paintsOf, type Target } from './model/targets.ts';
import { DEFAULT_PAINTS } from './model/templates.ts';
import type { Shape, Tool, ToolContext } from './model/tool.ts';
import { TOOLS, type ToolName } from './model/tools.ts';
import { validateEdit } from './model/validate-edit.ts';

export type SessionEvent = 'open' | 'commit' | 'select' | 'change' | 'point' | 'save';

/** A tool that has some of its points. */
export interface Drawing {
  readonly tool: ToolName;
  readonly shape: Shape;
  readonly storey: number;
  readonly points: Point[];
}

/** Text in a field that has not been submitted yet. */
interface Typing {
  readonly submit: () => void;
  /** The level that submitting it would give, or null if it would be refused. */
  level: Level | null;
}

const reasonOf = (error: unknown): string =>
  error instanceof LevelError ? error.problems[0].message : messageOf(error);

export class Session extends EventTarget implements ToolContext, Version {
  level!: Level;
  selection: readonly Target[] = [];
  history!: History;
  /** The version from before a drag that is still going on. */
  beforeDrag: Version | null = null;
  typing: Typing | null = null;
  /** While this is set, `edit` stores its result here and changes nothing. */
  private dryRun: Typing | null = null;

  tool: ToolName | null = null;
  shape: Shape = 'rectangle';
  /** The points that the tool has so far, and where its next would be. */
  points: Point[] = [];
  cursor: Point | null = null;
  /** Points that were undone, the last to go at the end. */
  private undonePoints: Point[] = [];
  /** New volumes are painted like the last one of their kind that was selected. */
  readonly paints: Record<Volume['fill'], Painted> = { ...DEFAULT_PAINTS };

  /** Metres, or 0 for no snapping. */
  grid = 0.5;
  /** The height of the floor that the plan shows and new rooms stand on. */
  storey = 0;
  /** The section runs along this axis, through this point. */
  section: { axis: 0 | 1; through: Point } = { axis: 0, through: [0, 0] };
  /** The 3D view's camera. Its position is that of its feet, as a player's is. */
  readonly eye = { position: vector(), heading: 0, pitch: 0 };

  /** Null until the level has been checked. */
  problems: Problem[] | null = null;
  /** Pending while the checker is at work. */
  checked = Promise.resolve();
  /** Pending while images that were dropped or chosen are being read into the level. */
  imagesRead: Promise<unknown> = Promise.resolve();
  notice: { text: string; bad: boolean } | null = null;
  compiler!: Recompiler;

  constructor(level: Level) {
    super();
    this.open(level);
  }

  /** Compiled when it is first asked for. */
  get world(): World {
    return this.compiler.worldOf(this.level);
  }

  get drawing(): Drawing | undefined {
    const { tool, shape, storey, points } = this;
    return tool && points.length > 0 ? { tool, shape, storey, points } : undefined;
  }

  /** Whether the tool in hand has been given a point, even one that has been undone since. */
  get hasDrawn(): boolean {
    return this.points.length + this.undonePoints.length > 0;
  }

  /** While a tool has points, undo and redo act on those alone. */
  get undoLabel(): string | undefined {
    return this.drawing ? 'Point' : this.history.undoLabel;
  }

  get redoLabel(): string | undefined {
    if (this.undonePoints.length > 0) return 'Point';
    return this.drawing ? undefined : this.history.redoLabel;
  }

  emit(...events: SessionEvent[]): void {
    for (const event of events) this.dispatchEvent(new Event(event));
  }

  set(change: Partial<Pick<Session, 'shape' | 'grid' | 'storey' | 'section' | 'problems' | 'notice'>>): void {
    Object.assign(this, change);
    this.emit('change');
  }

  say(text: string, bad = false): void {
    this.set({ notice: { text, bad } });
  }

  open(level: Level, drawing?: Drawing): void {
    const start = centreOf(itemsOf(level).at(-1)!);
    Object.assign(this, {
      level,
      selection: [],
      history: new History(),
      beforeDrag: null,
      tool: null,
      points: [],
    });
    Object.assign(this, {
      storey: start[2],
      section: { axis: 1, through: start.slice(0, 2) },
      problems: null,
      notice: null,
      typing: null,
      undonePoints: [],
    });
    if (drawing) Object.assign(this, drawing, { cursor: drawing.points.at(-1) });
    // A level's stored light fits only a world that was compiled from nothing.
    this.compiler = new Recompiler();
    this.eye.position.set(start);
    [, , this.eye.heading, this.eye.pitch] = level.start;
    this.emit('open', 'change');
  }

  select(selection: readonly Target[]): void {
    this.finishTyping();
    this.show({ level: this.level, selection });
    this.emit('select');
  }

  /** Selects what was chosen from a list, and brings it into view. */
  reveal(selection: readonly Target[]): void {
    const items = chosenItems(this.level, selection);
    const { low, high } = boundsOf(items);
    if (items.some(({ brush }) => brush) && (low > this.storey + CUT_HEIGHT || high < this.storey))
      this.storey = low;
    this.select(selection);
  }

  /** Makes one step of history. If `work` throws, or gives an invalid level, the status line says why. */
  edit(label: string, work: (version: Version) => Version | Level): boolean {
    this.finishTyping();
    const before = this.beforeDrag ?? { level: this.level, selection: this.selection };
    try {
      const result = work(this);
      const { level, selection } =
        'selection' in result ? result : { level: result, selection: this.selection };
      const after = { level: withShaftsInStep(before.level, level), selection };
      const changes = !sameValue(before.level, after.level);
      if (changes) validateEdit(before.level, after.level);
      if (this.dryRun) this.dryRun.level = after.level;
      if (this.dryRun || !changes) return this.cancelDrag();
      this.history.record(label, before, after);
      this.commit(after);
      return true;
    } catch (error) {
      this.say(`${label}: ${reasonOf(error)}`, true);
      return this.cancelDrag();
    }
  }

  /**
   * Finds what a field's edit would make of the level, without making it, so that the draft can hold text that is
   * still being typed. `submit` makes that edit, and is null once the field has nothing to submit.
   */
  type(submit: (() => void) | null): void {
    if (this.notice?.bad && submit) this.notice = null;
    const typing = submit && { submit, level: null };
    Object.assign(this, { typing: null, dryRun: typing });
    submit?.();
    Object.assign(this, { typing, dryRun: null });
    this.emit('change');
  }

  /** Makes the edit that is being typed, if there is one. */
  finishTyping(): void {
    const { typing, notice } = this;
    if (!typing) return;
    this.typing = null;
    typing.submit();
    // Keep a notice that came during the typing, such as that of a forked draft.
    if (!notice?.bad) this.notice ??= notice;
    this.emit('change');
  }

  /** Shows a level during a drag. `edit` keeps it, and `cancelDrag` drops it. */
  showDrag(level: Level): void {
    this.beforeDrag ??= { level: this.level, selection: this.selection };
    const next = withShaftsInStep(this.beforeDrag.level, level);
    // Most moves of the pointer snap to where it already was.
    if (!sameValue(this.level, next)) this.show({ level: next, selection: this.selection });
  }

  cancelDrag(): false {
    const { beforeDrag } = this;
    this.beforeDrag = null;
    if (beforeDrag) this.show(beforeDrag);
    return false;
  }

  stepHistory(direction: 'undo' | 'redo'): void {
    this.finishTyping();
    const { points, undonePoints } = this;
    const [from, to] = direction === 'undo' ? [points, undonePoints] : [undonePoints, points];
    if (from.length > 0) {
      const moved = [from.slice(0, -1), [...to, from.at(-1)!]];
      [this.points, this.undonePoints] = direction === 'undo' ? moved : moved.reverse();
      return this.set({ notice: null });
    }
    const version = this.beforeDrag || this.drawing ? undefined : this.history[direction]();
    if (version) this.commit(version);
  }

  use(tool: ToolName | null): void {
    Object.assign(this, { tool, points: [], undonePoints: [], cursor: null, notice: null });
    this.emit('change');
  }

  /** Gives the tool its next point. A polygon ends on its first corner, or on its last one again. */
  addPoint(point: Point): void {
    const { tool: name, points } = this;
    if (!name) return;
    const tool: Tool = TOOLS[name];
    const { make } = tool;
    if (!make) {
      Object.assign(this, { points: points.length < 2 ? [...points, point] : [point], undonePoints: [] });
      return this.set({ notice: null });
    }
    const polygon = tool.takes === 'outline' && this.shape === 'polygon';
    const closes =
      polygon && points.length > 0 && [points[0], points.at(-1)!].some((end) => distance(end, point) === 0);
    const all = closes ? points : [...points, point];
    try {
      tool.probe?.(this, point);
    } catch (error) {
      return this.say(`Add ${name}: ${reasonOf(error)}`, true);
    }
    this.notice = null;
    const done = polygon ? closes : all.length === tool.hints.length;
    this.points = done ? [] : all;
    this.undonePoints = [];
    if (done && this.edit(`Add ${name}`, () => make(this, all))) this.tool = null;
    // A polygon that is refused keeps its corners, so that only the wrong ones need be undone.
    else if (polygon) this.points = all;
    this.emit('change');
  }

  private commit(version: Version): void {
    const reselected = version.selection !== this.selection;
    Object.assign(this, { beforeDrag: null, notice: null, undonePoints: [] });
    this.show(version);
    this.emit('commit');
    if (reselected) this.emit('select');
  }

  private show({ level, selection }: Version): void {
    const items = chosenItems(level, selection);
    Object.assign(this, { level, selection });
    // The section stays where it is for as long as it cuts the selection.
    const { axis, through } = this.section;
    const across = 1 - axis;
    if (
      items.length > 0 &&
      !items.some(({ box }) => box[across] < through[across] && through[across] < box[across + 2])
    ) {
      this.section = { axis, through: centreOf(items[0]).slice(0, 2) as Point };
    }
    const [first] = selection;
    const part = first && isPart(first) && valueAt<Volume>(level, first.path);
    if (part && part.fill && !items.some(isGlass))
      this.paints[part.fill] = { ...inheritedPaints(level, first), ...paintsOf(part) };
    this.emit('change');
  }
}
