// Paints the map on two canvases. The plan is drawn only when the storey or the view changes, and the marks over it
// on every frame.

import type { Frame } from '../../../engine/view/frame.ts';
import type { Seg } from '../../../engine/world/world.ts';
import { resize } from '../../../platform/dom.ts';
import type { Run } from '../../rules/run.ts';
import { drawMarks } from './marks.ts';
import { drawPlan, enterPlan, fitPlan, storeyAt, strokeSegs, type PlanView } from './plan.ts';
import type { Storey } from './storey.ts';

/** From the first wall that the walk reached to the last. */
export const ORDER_COLOURS = [
  '#ffffff',
  '#fff0b3',
  '#ffd466',
  '#ffa93d',
  '#f07a35',
  '#d1503f',
  '#a63d5c',
  '#75407f',
];
/** CSS pixels to a metre. A level too large for the least is shown around the player. */
const SCALES = { least: 1.1, around: 4, most: 16 };
/** Mirrors and receivers need more room to be told apart. */
const PUZZLE_SCALES = { least: 5, around: 8, most: 16 };

export class MapPainter {
  /** The one that is drawn. Set it to null to have the plan drawn again. */
  storey: Storey | null = null;
  private view: PlanView = { x: 0, y: 0, scale: 1 };
  /** Whether the view has to follow the player. */
  private partial = false;
  private drawn = new Set<Seg>();

  constructor(
    private readonly plan: CanvasRenderingContext2D,
    private readonly marks: CanvasRenderingContext2D,
  ) {}

  /** Given `visits`, it also colours the walls in the order that the walk reached them. */
  paint(run: Run, visits?: Frame['visits']): void {
    const { marks } = this;
    const { position, grounded } = run.state.player;
    // A jump changes no storey.
    const storey = grounded || !this.storey ? storeyAt(run.world, position) : this.storey;
    if (storey !== this.storey || this.hasLeft(position))
      this.drawStorey(storey, position, run.state.mechanisms ? PUZZLE_SCALES : SCALES);

    const pixel = devicePixelRatio / this.view.scale;
    marks.resetTransform();
    marks.clearRect(0, 0, marks.canvas.width, marks.canvas.height);
    enterPlan(marks, this.view);
    if (visits) this.drawOrder(visits.segs, pixel);
    drawMarks(marks, run, storey, pixel);
  }

  private hasLeft([x, y]: Float64Array): boolean {
    const { view, plan } = this;
    const reach = 0.3 / view.scale;
    return (
      this.partial &&
      (Math.abs(x - view.x) > reach * plan.canvas.width || Math.abs(y - view.y) > reach * plan.canvas.height)
    );
  }

  private drawStorey(storey: Storey, [x, y]: Float64Array, scales: typeof SCALES): void {
    const { plan, marks } = this;
    const width = Math.round(plan.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(plan.canvas.clientHeight * devicePixelRatio);
    for (const { canvas } of [plan, marks]) resize(canvas, width, height);
    const whole = fitPlan(storey, width, height);
    this.partial = whole.scale < scales.least * devicePixelRatio;
    whole.scale = Math.min(whole.scale, scales.most * devicePixelRatio);
    this.view = this.partial ? { x, y, scale: scales.around * devicePixelRatio } : whole;
    plan.clearRect(0, 0, width, height);
    drawPlan(plan, storey, this.view);
    this.storey = storey;
    this.drawn = new Set([storey.walls, storey.steps, storey.portals, storey.mirrors].flat());
  }

  private drawOrder(visited: Seg[], pixel: number): void {
    // A seg that is met again through a portal keeps its first place.
    const reached = [...new Set(visited)].filter((seg) => this.drawn.has(seg));
    const share = reached.length / ORDER_COLOURS.length;
    for (let band = ORDER_COLOURS.length - 1; band >= 0; band--) {
      const segs = reached.slice(Math.ceil(band * share), Math.ceil((band + 1) * share));
      strokeSegs(this.marks, segs, ORDER_COLOURS[band], 2.25 * pixel);
    }
  }
}
