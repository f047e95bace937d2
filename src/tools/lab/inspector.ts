// One pixel, close up: its neighbours and its colour in both pictures, what it shows, and its column's spans.

import { h } from '../../platform/dom.ts';
import type { Picture } from '../../engine/image/picture.ts';
import { describePath } from '../../engine/level/problem.ts';
import { clamp } from '../../engine/math/vector.ts';
import { inspectPixel, type PixelReport } from '../../engine/render/inspect.ts';
import type { Pair } from '../../game/stills/parity.ts';
import type { Surface } from '../../engine/world/surface.ts';
import type { Setup } from './experiment.ts';
import { card, facts, table, tableRow } from './parts.ts';
import { drawRayPlan } from './ray-plan.ts';
import type { Pixel } from './screens.ts';

/** A loupe shows this many pixels on each side of the chosen one, each this many canvas pixels wide. */
const REACH = 5;
const CELL = 32;
const CELLS = 2 * REACH + 1;

function colourAt({ width, height, data }: Picture, x: number, y: number): number[] | null {
  const at = 4 * (y * width + x);
  return x < 0 || y < 0 || x >= width || y >= height ? null : [...data.subarray(at, at + 3)];
}

const nameOf = ({ id, finish, face }: Surface): string =>
  id === 0 ? 'sky' : `${id} ${finish.material} ${face}`;

function colourFact(label: string, picture: Picture, { x, y }: Pixel): [string, string, HTMLElement] {
  const colour = colourAt(picture, x, y)!;
  const swatch = h('span', { class: 'swatch' });
  swatch.style.background = `rgb(${colour.join()})`;
  return [label, colour.join(', '), swatch];
}

function placeFacts({ surface, view, depth, point }: PixelReport): [string, string][] {
  const owner: [string, string][] = [
    ['Surface', nameOf(surface)],
    ['View', view === 0 ? 'the eye’s own' : `${view}, beyond a link`],
  ];
  if (surface.id === 0) return owner;
  return [
    ...owner,
    ['Volume', describePath([...surface.prism.path])],
    ['Depth', `${depth.toFixed(3)} m`],
    ['Point', [...point].map((metres) => metres.toFixed(2)).join(', ')],
  ];
}

export class Inspector {
  readonly element: HTMLElement;
  private readonly details = h('div');
  private readonly spans = h('tbody');
  private readonly list = table('The column’s spans', ['Span', 'Rows', 'Surface', 'View'], this.spans);
  private readonly plan = h('canvas', { role: 'img', 'aria-label': 'The ray on the plan' });
  private readonly legend = h('p');

  constructor(private readonly onPick: (pixel: Pixel) => void) {
    const plan = h('div', { class: 'plan' }, this.plan, this.legend);
    this.element = card('pixel', 'Pixel', h('div', { class: 'inspection' }, this.details, this.list, plan));
  }

  show({ studio, state, scene }: Setup, { gpu, cpu }: Pair, pixel: Pixel, reference: string): void {
    const frame = studio.look(state, scene, true);
    const report = inspectPixel(frame, pixel.x, pixel.y);
    this.details.replaceChildren(
      h('div', { class: 'loupes' }, this.loupe('GPU', gpu, pixel), this.loupe(reference, cpu, pixel)),
      facts([
        ['Pixel', `${pixel.x}, ${pixel.y}`],
        colourFact('GPU', gpu, pixel),
        colourFact(reference, cpu, pixel),
        ...placeFacts(report),
      ]),
    );

    const centre = pixel.y + 0.5;
    const rows = report.spans.map(({ top, bottom, surface, view }, index) =>
      tableRow(
        [`${index + 1}`, `${top.toFixed(1)} – ${bottom.toFixed(1)}`, nameOf(surface), `${view}`],
        top <= centre && centre < bottom ? 'chosen' : undefined,
      ),
    );
    this.spans.replaceChildren(...rows);
    const chosen = rows.find((row) => row.className);
    // Not scrollIntoView, which would move the page as well.
    if (chosen) this.list.scrollTop = chosen.offsetTop - this.list.clientHeight / 2;

    const along = drawRayPlan(this.plan, frame, report.ray);
    this.legend.textContent = `The ray, in gold, and the ${along} BSP nodes along it, in blue. The whole frame visited ${frame.stats.nodes}.`;
  }

  /** Scrolls no further than it takes to show the loupes and the colours, so that the frames stay in reach. */
  reveal(): void {
    this.details.querySelector('.loupes')?.scrollIntoView({ block: 'nearest' });
  }

  private loupe(name: string, picture: Picture, { x, y }: Pixel): HTMLElement {
    const click = ({ offsetX, offsetY }: MouseEvent): void => {
      const cell = (offset: number): number => Math.floor((CELLS * offset) / canvas.clientWidth) - REACH;
      this.onPick({
        x: clamp(x + cell(offsetX), 0, picture.width - 1),
        y: clamp(y + cell(offsetY), 0, picture.height - 1),
      });
    };
    const side = CELLS * CELL;
    const canvas = h('canvas', {
      width: side,
      height: side,
      role: 'img',
      'aria-label': `${name}, magnified`,
      click,
    });
    const context = canvas.getContext('2d')!;
    for (let row = 0; row < CELLS; row++) {
      for (let column = 0; column < CELLS; column++) {
        context.fillStyle = `rgb(${(colourAt(picture, x + column - REACH, y + row - REACH) ?? [0, 0, 0]).join()})`;
        context.fillRect(column * CELL, row * CELL, CELL, CELL);
      }
    }
    for (const [strokeStyle, lineWidth] of [
      ['#000', 7],
      ['#fff', 3],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth }).strokeRect(REACH * CELL, REACH * CELL, CELL, CELL);
    }
    return canvas;
  }
}
