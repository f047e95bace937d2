// One pixel, close up: its neighbours and its colour in both pictures, what it shows, and its column's spans.

import { h } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeFacts, factsOf, inspectPixel } from '../../engine/render/inspect.ts';
import type { Pair } from '../../game/stills/parity.ts';
import type { Setup } from './comparison.ts';
import { facts, table, tableRow, type View } from './controls.ts';
import { colourFacts, Loupe } from './loupe.ts';
import { drawRayPlan } from './ray-plan.ts';
import type { Pixel } from './screens.ts';

/** A pixel of a pair of pictures. */
export interface Inspected {
  setup: Setup;
  pair: Pair;
  pixel: Pixel;
  /** The name of the picture that the GPU's is compared with. */
  reference: string;
}

export function Inspector(props: Inspected & { onPick: (pixel: Pixel) => void }): View {
  const { setup, pair, pixel, reference, onPick } = props;
  const { x, y } = pixel;
  const list = useRef<HTMLDivElement>(null);
  const plan = useRef<HTMLCanvasElement>(null);
  const [nodes, setNodes] = useState({ along: 0, visited: 0 });
  const { frame, report } = useMemo(() => {
    const frame = setup.studio.look(setup.state, setup.scene, true);
    return { frame, report: inspectPixel(frame, x, y) };
  }, [setup, x, y]);

  // The studio reuses its frame, so the plan is drawn in the same task as the report is made.
  useLayoutEffect(() => {
    setNodes({ along: drawRayPlan(plan.current!, frame, report.ray), visited: frame.stats.nodes });
    const scroller = list.current!;
    const chosen = scroller.querySelector<HTMLElement>('.chosen');
    // Not scrollIntoView, which would move the page as well.
    if (chosen) scroller.scrollTop = chosen.offsetTop - scroller.clientHeight / 2;
  }, [report]);

  const about = factsOf(report);
  const spans = about.spans.map(({ top, bottom, surface, view }, index) =>
    tableRow(
      [index + 1, `${top.toFixed(1)} – ${bottom.toFixed(1)}`, surface, view],
      top <= y + 0.5 && y + 0.5 < bottom ? 'chosen' : undefined,
    ),
  );
  return h(
    'div',
    { class: 'inspection' },
    h(
      'div',
      null,
      h(
        'div',
        { class: 'loupes' },
        h(Loupe, { name: 'GPU', picture: pair.gpu, pixel, onPick }),
        h(Loupe, { name: reference, picture: pair.cpu, pixel, onPick }),
      ),
      facts([['Pixel', `${x}, ${y}`], ...colourFacts(pair, pixel, reference), ...describeFacts(about)]),
    ),
    table('The column’s spans', ['Span', 'Rows', 'Surface', 'View'], spans, list),
    h(
      'div',
      { class: 'plan' },
      h('canvas', { ref: plan, role: 'img', 'aria-label': 'The ray on the plan' }),
      h(
        'p',
        null,
        `The ray, in gold, and the ${nodes.along} BSP nodes along it, in blue. The whole frame visited ${nodes.visited}.`,
      ),
    ),
  );
}
