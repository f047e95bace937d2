// An orthographic view: a canvas that shows two of the world's axes over a grid, and can be panned and zoomed.
// The plan and the section extend it with what to paint, what lies under a point, and which handles to offer.

import { listen, resize } from '../../../platform/dom.ts';
import { Loop } from '../../../platform/loop.ts';
import { enterPlan, type PlanView } from '../../../game/ui/map/plan.ts';
import type { Point, Point3 } from '../../../engine/level/format.ts';
import { clamp } from '../../../engine/math/vector.ts';
import type { Handle } from '../model/handles.ts';
import { boundsOf, type Item } from '../model/items.ts';
import type { Session } from '../session.ts';
import { contextOf, Painter } from './painter.ts';

/** CSS pixels to a metre. */
const SCALES = [0.02, 600] as const;
/** The least metres that a fitted view shows each way, and the share of the canvas that they fill. */
const LEAST_SPAN = 9;
const FILL = 0.8;

export abstract class OrthoView {
  readonly canvas: HTMLCanvasElement;
  /** The scale is in CSS pixels to a metre. */
  readonly view: PlanView = { x: 0, y: 0, scale: 20 };
  /** A selection box that is being drawn. */
  marquee: [Point, Point] | null = null;
  private readonly loop = new Loop(() => this.draw());
  /** What to fit once the canvas has a size. */
  private fitting: [items: readonly Item[], span: number] | null = null;

  constructor(
    readonly session: Session,
    label: string,
    signal: AbortSignal,
  ) {
    this.canvas = Object.assign(document.createElement('canvas'), {
      tabIndex: 0,
      role: 'application',
      ariaLabel: label,
    });
    const observer = new ResizeObserver(() => this.draw());
    observer.observe(this.canvas);
    listen(session, 'change point', signal, () => this.wake());
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.loop.end();
    });
  }

  /** The world's axes that run right and up. */
  abstract get axes(): readonly [number, number];
  /** The items under a point, the likeliest first. */
  abstract itemsAt(point: Point): Item[];
  abstract handles(): Handle[];
  protected abstract paint(painter: Painter): void;

  /** Metres within which the pointer is on something. */
  get reach(): number {
    return 9 / this.view.scale;
  }

  flatten(point: readonly number[]): Point {
    return [point[this.axes[0]], point[this.axes[1]]];
  }

  /** A point of the 2D view in the world, with its third coordinate from `behind`. */
  lift([right, up]: Point, behind: Point3 = [0, 0, 0]): Point3 {
    return behind.with(this.axes[0], right).with(this.axes[1], up) as Point3;
  }

  /** The opposite corners of the box around items. */
  extentOf(items: readonly Item[]): [Point, Point] {
    const { box, low, high } = boundsOf(items);
    return [this.flatten([box[0], box[1], low]), this.flatten([box[2], box[3], high])];
  }

  pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { x, y, scale } = this.view;
    return [x + (clientX - left - width / 2) / scale, y - (clientY - top - height / 2) / scale];
  }

  pan(right: number, up: number): void {
    this.view.x += right;
    this.view.y += up;
    this.wake();
  }

  zoom(factor: number, [x, y]: Point = [this.view.x, this.view.y]): void {
    const { view } = this;
    const scale = clamp(view.scale * factor, ...SCALES);
    const share = 1 - view.scale / scale;
    view.scale = scale;
    this.pan((x - view.x) * share, (y - view.y) * share);
  }

  fit(items: readonly Item[], leastSpan = LEAST_SPAN): void {
    if (items.length > 0) this.fitting = [items, leastSpan];
    this.wake();
  }

  wake(): void {
    this.loop.wake();
  }

  private draw(): void {
    const { canvas, view, fitting } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return;
    if (fitting) {
      const [[x0, y0], [x1, y1]] = this.extentOf(fitting[0]);
      const scale =
        FILL * Math.min(width / Math.max(x1 - x0, fitting[1]), height / Math.max(y1 - y0, fitting[1]));
      Object.assign(view, { x: (x0 + x1) / 2, y: (y0 + y1) / 2, scale: clamp(scale, ...SCALES) });
      this.fitting = null;
    }
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    resize(canvas, across, down);
    // The view is written on the element, so that a script can work out where to point.
    canvas.dataset.view = [view.x, view.y, view.scale].join();
    const context = contextOf(canvas);
    enterPlan(context, { ...view, scale: view.scale * devicePixelRatio });
    const painter = new Painter(context, view, width, height);
    this.paint(painter);
    if (!this.session.tool) for (const { at, adds } of this.handles()) painter.handle(this.flatten(at), adds);
    if (this.marquee) painter.marquee(...this.marquee);
    painter.rulers();
  }
}
