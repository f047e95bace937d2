// Turns the pointer, the wheel and the arrow keys on a 2D view into gestures, panning and zooming.

import { listen } from '../../../platform/dom.ts';
import { isChord } from '../../../platform/input/keyboard.ts';
import type { Point } from '../../../engine/level/format.ts';
import { distance } from '../../../engine/math/polygon.ts';
import { placement } from '../../../engine/math/transform.ts';
import { moved } from '../model/move.ts';
import { snap } from '../model/paths.ts';
import { begin, handleAt, snapped, type Gesture } from './gestures.ts';
import { Plan } from './plan.ts';
import type { OrthoView } from './ortho-view.ts';

/** Pixels that a press may wander and still be a click. */
const SLACK = 4;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const onScreen = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];

/** An arrow steps the tool's cursor, or else the selection, or else the view. Enter is a click of the tool. */
function pressKey(ortho: OrthoView, event: KeyboardEvent): void {
  const { session, view } = ortho;
  const aiming = session.tool && ortho instanceof Plan;
  const arrow = ARROWS[event.key];
  if (isChord(event) || session.beforeDrag || !(arrow || (aiming && event.key === 'Enter'))) return;
  event.preventDefault();
  const step = (session.grid || 0.05) * (event.shiftKey ? 4 : 1);
  const [right, up] = (arrow ?? [0, 0]).map((sign) => sign * step);
  if (aiming) {
    const [x, y] = session.cursor ?? [view.x, view.y];
    session.cursor = [snap(x + right, session.grid), snap(y + up, session.grid)];
    if (arrow) session.emit('point');
    else session.addPoint(session.cursor);
  } else if (session.selection.length > 0) {
    session.edit('Move', ({ level, selection }) =>
      moved(level, selection, placement(...ortho.lift([right, up]))),
    );
  } else ortho.pan((40 * arrow![0]) / view.scale, (40 * arrow![1]) / view.scale);
}

export function addPointerInput(ortho: OrthoView, signal: AbortSignal): void {
  const { canvas, session } = ortho;
  const down = new Map<number, PointerEvent>();
  let press: { gesture: Gesture; from: Point; dragged: boolean } | null = null;
  let spaceHeld = false;

  function abandon(): void {
    press = ortho.marquee = null;
    session.cancelDrag();
  }

  /** One pointer drags the 2D view, and with a second it pinches. */
  function pan(last: PointerEvent, event: PointerEvent): void {
    const [from, to] = [ortho.pointOf(last), ortho.pointOf(event)];
    ortho.pan((from[0] - to[0]) / down.size, (from[1] - to[1]) / down.size);
    const other = [...down.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (!other) return;
    const [before, after] = [last, event].map((finger) => distance(onScreen(finger), onScreen(other)) + 1);
    ortho.zoom(after / before, ortho.pointOf(event));
  }

  function hover(event: PointerEvent): void {
    const point = ortho.pointOf(event);
    const aiming = session.tool && ortho instanceof Plan;
    canvas.style.cursor = spaceHeld ? 'grab' : aiming ? 'crosshair' : handleAt(ortho, point) ? 'pointer' : '';
    if (!aiming) return;
    session.cursor = snapped(ortho, point, event.altKey);
    session.emit('point');
  }

  listen(canvas, 'pointerdown', signal, (event: PointerEvent) => {
    // A field that is being typed in must hand over its value before the selection changes.
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    if (down.size > 1) abandon();
    else if (event.button === 0 && !spaceHeld) {
      press = { gesture: begin(ortho, ortho.pointOf(event), event), from: onScreen(event), dragged: false };
    }
  });
  listen(canvas, 'pointermove', signal, (event: PointerEvent) => {
    const last = down.get(event.pointerId);
    if (!last) return hover(event);
    down.set(event.pointerId, event);
    if (!press) return pan(last, event);
    press.dragged ||= distance(press.from, onScreen(event)) > SLACK;
    if (press.dragged) press.gesture.move(ortho.pointOf(event), event.altKey);
  });
  listen(canvas, 'pointerup pointercancel', signal, (event: PointerEvent) => {
    down.delete(event.pointerId);
    if (event.type === 'pointerup') press?.gesture.end(press.dragged);
    abandon();
  });
  listen(canvas, 'wheel', signal, (event: WheelEvent) => {
    event.preventDefault();
    // A trackpad's pinch comes as small steps with Ctrl, and some wheels count lines.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    ortho.zoom(Math.exp(-0.002 * pixels), ortho.pointOf(event));
  });
  listen(canvas, 'contextmenu', signal, (event) => event.preventDefault());
  listen(canvas, 'keydown keyup blur', signal, (event: KeyboardEvent) => {
    if (event.code === 'Space' || event.type === 'blur') spaceHeld = event.type === 'keydown';
    if (event.type === 'keydown') pressKey(ortho, event);
  });
}
