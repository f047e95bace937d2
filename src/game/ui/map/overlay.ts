// The map over the view, and the same plan coloured by the order in which the walk reached its walls.
// The plan is drawn once onto a canvas of its own, and only the marks are drawn on every frame.

import { flatTreeOf } from '../../../engine/view/flat-tree.ts';
import type { Frame } from '../../../engine/view/frame.ts';
import type { Seg, World } from '../../../engine/world/world.ts';
import { h, resize } from '../../../platform/dom.ts';
import type { Game } from '../../game.ts';
import { addPanelStyles } from '../panel.ts';
import { drawMarks, MARK_COLOURS } from './marks.ts';
import { drawPlan, enterPlan, fitPlan, PLAN_COLOURS, storeyAt, strokeSegs, type PlanView } from './plan.ts';
import type { Storey } from './storey.ts';

const MODES = ['off', 'map', 'order'] as const;
type Mode = (typeof MODES)[number];
/** From the first wall reached to the last. */
const ORDER_COLOURS = [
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

function key(colour: string, label: string): HTMLElement {
  const swatch = h('i');
  swatch.style.background = colour;
  return h('span', {}, swatch, label);
}

export class MapOverlay {
  private mode: Mode = 'off';
  private readonly plan = h('canvas').getContext('2d')!;
  private readonly marks = h('canvas').getContext('2d')!;
  private readonly sheet = h('div', { class: 'sheet' }, this.plan.canvas, this.marks.canvas);
  private readonly title = h('h2');
  private readonly legend = h('p', { class: 'legend' });
  private readonly tally = h('span');
  private readonly element = h(
    'section',
    { class: 'chart', 'aria-label': 'Map' },
    this.title,
    this.sheet,
    this.legend,
  );
  private view: PlanView = { x: 0, y: 0, scale: 1 };
  /** Whether the view has to follow the player. */
  private partial = false;
  /** Null when the plan must be drawn again. */
  private storey: Storey | null = null;
  private drawn = new Set<Seg>();
  /** The world that it is open on. */
  private world: World | null = null;

  constructor(private readonly game: Game) {
    addPanelStyles(game);
    game.shell.layer.prepend(this.element);
    const observer = new ResizeObserver(() => this.invalidate());
    observer.observe(this.sheet);
    game.signal.addEventListener('abort', () => observer.disconnect());
  }

  cycle(): void {
    this.setMode(MODES[(MODES.indexOf(this.mode) + 1) % MODES.length]);
  }

  /** The map stays open through a pause or a restart, but not into a title or another level. */
  onScreen(): void {
    const { screen, run } = this.game;
    if (this.world && (screen === 'title' || run.world !== this.world)) this.setMode('off');
  }

  update(frame: Frame): void {
    if (this.mode === 'off') return;
    const { marks } = this;
    const { run } = this.game;
    const { position, grounded } = run.state.player;
    // A jump changes no storey.
    const storey = grounded || !this.storey ? storeyAt(run.world, position) : this.storey;
    if (storey !== this.storey || this.hasLeft(position[0], position[1])) this.drawStorey(storey, position);

    const pixel = devicePixelRatio / this.view.scale;
    marks.resetTransform();
    marks.clearRect(0, 0, marks.canvas.width, marks.canvas.height);
    enterPlan(marks, this.view);
    if (this.mode === 'order') this.drawOrder(frame, pixel);
    drawMarks(marks, run, storey, pixel);
  }

  private setMode(mode: Mode): void {
    this.element.dataset.mode = this.mode = mode;
    this.element.hidden = mode === 'off';
    this.world = mode === 'off' ? null : this.game.run.world;
    this.title.textContent = mode === 'map' ? 'Map' : 'BSP draw order';
    this.game.presenter.view.record = mode === 'order';
    this.invalidate();
  }

  private invalidate(): void {
    this.storey = null;
    this.game.loop.wake();
  }

  private hasLeft(x: number, y: number): boolean {
    const { view, plan } = this;
    const reach = 0.3 / view.scale;
    return (
      this.partial &&
      (Math.abs(x - view.x) > reach * plan.canvas.width || Math.abs(y - view.y) > reach * plan.canvas.height)
    );
  }

  private drawStorey(storey: Storey, [x, y]: Float64Array): void {
    const { world, state } = this.game.run;
    const { oculus } = world.level;
    const width = Math.round(this.sheet.clientWidth * devicePixelRatio);
    const height = Math.round(this.sheet.clientHeight * devicePixelRatio);
    for (const { canvas } of [this.plan, this.marks]) resize(canvas, width, height);
    const whole = fitPlan(storey, width, height);
    this.partial = whole.scale < SCALES.least * devicePixelRatio;
    whole.scale = Math.min(whole.scale, SCALES.most * devicePixelRatio);
    this.view = this.partial ? { x, y, scale: SCALES.around * devicePixelRatio } : whole;
    this.plan.clearRect(0, 0, width, height);
    drawPlan(this.plan, storey, this.view);

    this.storey = storey;
    this.drawn = new Set([storey.walls, storey.steps, storey.portals, storey.mirrors].flat());
    const keys = [
      storey.steps.length > 0 && key(PLAN_COLOURS.steps, 'Step'),
      storey.portals.length > 0 && key(PLAN_COLOURS.portals, 'Portal'),
      storey.mirrors.length > 0 && key(PLAN_COLOURS.mirrors, 'Mirror'),
      oculus && storey.covers(oculus.at[0], oculus.at[1]) && key(MARK_COLOURS.sun, 'Sun'),
      state.birds.length > 0 && key(MARK_COLOURS.bird, 'Bird'),
    ].filter((item) => item instanceof HTMLElement);
    const order = key(`linear-gradient(90deg, ${ORDER_COLOURS.join()})`, 'First to last');
    order.className = 'ramp';
    this.legend.replaceChildren(...(this.mode === 'map' ? keys : [order, this.tally]));
  }

  private drawOrder({ visits, stats, resources }: Frame, pixel: number): void {
    // A seg that is met again through a portal keeps its first place.
    const reached = [...new Set(visits.segs)].filter((seg) => this.drawn.has(seg));
    const share = reached.length / ORDER_COLOURS.length;
    for (let band = ORDER_COLOURS.length - 1; band >= 0; band--) {
      const segs = reached.slice(Math.ceil(band * share), Math.ceil((band + 1) * share));
      strokeSegs(this.marks, segs, ORDER_COLOURS[band], 2.25 * pixel);
    }
    this.tally.textContent = `${stats.nodes} of ${flatTreeOf(resources.world).nodes.length} nodes`;
  }
}
