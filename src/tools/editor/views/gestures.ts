// What a drag in the plan or the section does: work a tool, pull a handle, move the selection, or draw a
// selection box. A press that does not move is a click, and selects.

import type { Level, Point } from '../../../engine/level/format.ts';
import { distance } from '../../../engine/math/polygon.ts';
import { placement } from '../../../engine/math/transform.ts';
import type { Handle } from '../model/handles.ts';
import { copyAround, itemsIn, itemsOf, type Item } from '../model/items.ts';
import { moved } from '../model/move.ts';
import { isWithin, samePath, snap, withValue } from '../model/paths.ts';
import { slidPane } from '../model/pane-fit.ts';
import { outermost, type Target } from '../model/targets.ts';
import type { Tool } from '../model/tool.ts';
import { TOOLS } from '../model/tools.ts';
import type { Session } from '../session.ts';
import { Plan } from './plan.ts';
import type { OrthoView } from './ortho-view.ts';

/** `free` is true while Alt turns snapping off. */
export interface Gesture {
  move(point: Point, free: boolean): void;
  end(dragged: boolean): void;
}

/** On the plan, a point snaps to another volume's corner in preference to the grid. */
export function snapped(ortho: OrthoView, point: Point, free: boolean): Point {
  const { level, selection, grid, tool } = ortho.session;
  if (tool && (TOOLS[tool] as Tool).unsnapped) return point;
  if (ortho instanceof Plan && !free) {
    const own = new Set(tool ? [] : itemsIn(level, selection));
    const corners = itemsOf(level).flatMap((item) =>
      item.brush && !own.has(item) && item.brush.prism.arcs.every((arc) => !arc) ? item.points : [],
    );
    const corner = corners.find((each) => distance(each, point) < ortho.reach * 0.7);
    if (corner) return corner.map((value) => snap(value, 0)) as Point;
  }
  return point.map((value) => snap(value, free ? 0.001 : grid || 0.001)) as Point;
}

const targetOf = ({ path, copy }: Target): Target => ({ path, copy });

/** Selects the first of these, or the one after whichever is selected, so that clicking again reaches what lies beneath. */
export function choose(session: Session, under: readonly Target[], adding: boolean): void {
  const { selection } = session;
  const without = ({ path }: Target): Target[] => selection.filter((target) => !samePath(target.path, path));
  if (under.length === 0) return adding ? undefined : session.select([]);
  if (adding) {
    const rest = without(under[0]);
    return session.select(rest.length < selection.length ? rest : [...rest, targetOf(under[0])]);
  }
  const current = selection.length === 1 ? under.findLastIndex((item) => without(item).length === 0) : -1;
  session.select([targetOf(under[(current + 1) % under.length])]);
}

/** Shows each level that `pull` gives, and keeps the last. Escape cancels the drag. */
function editing(
  session: Session,
  label: string,
  pull: (point: Point, free: boolean) => Level,
  click?: () => void,
): Gesture {
  let begun = false;
  return {
    move(point, free) {
      if (begun && !session.beforeDrag) return;
      begun = true;
      session.showDrag(pull(point, free));
    },
    end(dragged) {
      if (!dragged) click?.();
      else if (session.beforeDrag) session.edit(label, ({ level }) => level);
    },
  };
}

function drawing(ortho: OrthoView, from: Point, free: boolean): Gesture {
  const { session } = ortho;
  let to = snapped(ortho, from, free);
  const had = session.points.length;
  session.cursor = to;
  session.addPoint(to);
  const first = had !== 1;
  return {
    move(point, unsnapped) {
      session.cursor = to = snapped(ortho, point, unsnapped);
      session.emit('point');
    },
    end(dragged) {
      if (dragged && first && session.points.length === 1 && distance(session.points[0], to) > 0)
        session.addPoint(to);
    },
  };
}

function moving(ortho: OrthoView, from: Point, grabbed: Item, click: () => void): Gesture {
  const { session } = ortho;
  const { level, selection, storey, grid } = session;
  // A pane by itself slides along the walls, and turns their corners.
  const world =
    ortho instanceof Plan &&
    selection.length === 1 &&
    (grabbed.kind === 'portal' || grabbed.kind === 'mirror') &&
    session.world;
  const pull = (point: Point, free: boolean): Level => {
    const step = free ? 0.001 : grid || 0.001;
    const pane = world && !free && slidPane(world, grabbed, point, storey, step);
    if (pane) return withValue(level, grabbed.path, pane);
    const offset = ortho.lift(point.map((value, axis) => snap(value - from[axis], step)) as Point);
    return moved(level, selection, placement(...offset));
  };
  return editing(session, 'Move', pull, click);
}

function boxing(ortho: OrthoView, from: Point, adding: boolean, click: () => void): Gesture {
  const { session } = ortho;
  return {
    move(point) {
      ortho.marquee = [from, point];
      ortho.wake();
    },
    end() {
      const { marquee } = ortho;
      ortho.marquee = null;
      if (!marquee) return click();
      const inBox = (point: Point): boolean =>
        point.every((value, axis) => (value - marquee[0][axis]) * (value - marquee[1][axis]) <= 0);
      const inside = itemsOf(session.level).filter(
        (item) => item.kind !== 'underlay' && ortho.extentOf([item]).every(inBox),
      );
      session.select(outermost([...(adding ? session.selection : []), ...inside.map(targetOf)]));
    },
  };
}

export const handleAt = (ortho: OrthoView, point: Point): Handle | undefined =>
  ortho
    .handles()
    .map((handle) => ({ handle, away: distance(ortho.flatten(handle.at), point) }))
    .filter(({ away }) => away < ortho.reach)
    .sort((a, b) => a.away - b.away)[0]?.handle;

export function begin(ortho: OrthoView, point: Point, { shiftKey, altKey }: MouseEvent): Gesture {
  const { session } = ortho;
  if (session.tool && ortho instanceof Plan) return drawing(ortho, point, altKey);

  const under = ortho.itemsAt(point);
  const click = (): void => choose(session, under, shiftKey);
  const handle = handleAt(ortho, point);
  if (handle)
    return editing(
      session,
      'Reshape',
      (to, free) => handle.pull(ortho.lift(snapped(ortho, to, free || !!handle.unsnapped), handle.at)),
      click,
    );
  if (shiftKey) return boxing(ortho, point, true, click);

  // Small things can be dragged straight away. A volume must be selected first, or no box could start on one.
  const isChosen = ({ path }: Item): boolean =>
    session.selection.some((target) => isWithin(path, target.path));
  const [top] = under;
  if (top && !top.brush && !isChosen(top)) {
    session.select([targetOf(top)]);
    return moving(ortho, point, top, () => {});
  }
  const grabbed = under.find(isChosen);
  if (!grabbed) return boxing(ortho, point, false, click);
  // The copy that was taken hold of is the one that must follow the pointer.
  if (session.selection.length === 1)
    session.selection = [copyAround(session.level, grabbed, session.selection[0])];
  return moving(ortho, point, grabbed, click);
}
