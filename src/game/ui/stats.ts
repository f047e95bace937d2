// An overlay of what the frames cost: their rate and time, their size, and the work that the walk did.

import { h } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { UiProps, View } from './widgets.ts';

const SAMPLE_MS = 500;
const UNKNOWN = { Rate: '–', Frame: '–', Script: '–', Size: '–', Spans: '–', Nodes: '–' };

export function Stats({ ui: { game } }: UiProps): View {
  const [figures, setFigures] = useState(UNKNOWN);

  useLayoutEffect(() => {
    let [frames, elapsed, work] = [0, 0, 0];
    game.redraw();
    return game.events.on('frame', ({ frame: { width, height, quality, stats }, ms, scriptMs }) => {
      frames++;
      elapsed += ms;
      work += scriptMs;
      if (ms > 0 && elapsed < SAMPLE_MS) return;
      // A still has no rate.
      const times = ms > 0 && {
        Rate: `${Math.round((1000 * frames) / elapsed)} fps`,
        Frame: `${(elapsed / frames).toFixed(1)} ms`,
        Script: `${(work / frames).toFixed(2)} ms`,
      };
      const Size = `${width}×${height} ${quality}, ${game.presenter.display.backend.toUpperCase()}`;
      const counts = { Size, Spans: `${stats.spans}`, Nodes: `${stats.nodes}` };
      setFigures((shown) => ({ ...shown, ...times, ...counts }));
      frames = elapsed = work = 0;
    });
  }, []);

  return h(
    'dl',
    { class: 'stats' },
    Object.entries(figures).map(([name, value]) => [h('dt', null, name), h('dd', null, value)]),
  );
}
