// The map over the view, with its legend, and the same plan coloured by the order in which the walk reached its walls.

import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { flatTreeOf } from '../../../engine/view/flat-tree.ts';
import { badgeOf } from '../../props/receiver-badges.ts';
import type { Run } from '../../rules/run.ts';
import type { UiProps, View } from '../widgets.ts';
import { MARK_COLOURS } from './marks.ts';
import { BEAM_COLOUR, GNOMON_COLOUR } from './mechanisms.ts';
import { MapPainter, ORDER_COLOURS } from './painter.ts';
import { PLAN_COLOURS } from './plan.ts';
import type { Storey } from './storey.ts';

const swatch = (background: string, label: string, kind?: string): View =>
  h('span', { class: kind }, h('i', { style: { background } }), label);

const mapLegend = ({ world: { level }, state }: Run, storey: Storey): View => [
  storey.steps.length > 0 && swatch(PLAN_COLOURS.steps, 'Step'),
  storey.portals.length > 0 && swatch(PLAN_COLOURS.portals, 'Portal'),
  (storey.mirrors.length > 0 || level.heliostats) && swatch(PLAN_COLOURS.mirrors, 'Mirror'),
  level.receivers &&
    swatch(
      `linear-gradient(90deg, ${[1, 2, 3].map((i) => badgeOf(i).colour).join()})`,
      'Doors and receivers',
    ),
  state.mechanisms && swatch(BEAM_COLOUR, 'Beam'),
  level.gnomons && swatch(GNOMON_COLOUR, 'Sundial'),
  level.oculus && storey.covers(level.oculus.at[0], level.oculus.at[1]) && swatch(MARK_COLOURS.sun, 'Sun'),
  state.birds.length > 0 && swatch(MARK_COLOURS.bird, 'Bird'),
];

const orderLegend = ({ world }: Run, nodes: number): View => [
  swatch(`linear-gradient(90deg, ${ORDER_COLOURS.join()})`, 'First to last', 'ramp'),
  nodes > 0 && h('span', null, `${nodes} of ${flatTreeOf(world).nodes.length} nodes`),
];

export function MapOverlay({ ui: { game, map } }: UiProps): View {
  const sheet = useRef<HTMLDivElement>(null);
  const [storey, setStorey] = useState<Storey | null>(null);
  const [nodes, setNodes] = useState(0);
  const ordered = map === 'order';

  useLayoutEffect(() => {
    const [plan, marks] = sheet.current!.querySelectorAll('canvas');
    const painter = new MapPainter(plan.getContext('2d')!, marks.getContext('2d')!);
    const observer = new ResizeObserver(() => {
      painter.storey = null;
      game.redraw();
    });
    observer.observe(plan);
    game.presenter.record = ordered;
    game.redraw();
    const stopPainting = game.events.on('frame', ({ frame }) => {
      painter.paint(game.run, ordered ? frame.visits : undefined);
      setStorey(painter.storey);
      if (ordered) setNodes(frame.stats.nodes);
    });
    return () => {
      stopPainting();
      observer.disconnect();
      game.presenter.record = false;
    };
  }, [ordered]);

  return h(
    'section',
    { class: 'chart', 'aria-label': 'Map', 'data-mode': map },
    h('h2', null, ordered ? 'BSP draw order' : 'Map'),
    h('div', { class: 'sheet', ref: sheet }, h('canvas', null), h('canvas', null)),
    h(
      'p',
      { class: 'legend' },
      ordered ? orderLegend(game.run, nodes) : storey && mapLegend(game.run, storey),
    ),
  );
}
