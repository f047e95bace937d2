// The path tracer's picture of the lab's scene, converging beside the GPU's. It runs until it is stopped, or the
// scene changes.

import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_SAMPLES, toneMapped } from '../../engine/render/trace/progressive.ts';
import type { Comparison } from './comparison.ts';
import { button, card, type Attempt, type View } from './controls.ts';
import { paint } from './screens.ts';
import { traceInPage } from './trace-in-page.ts';

export function TracePanel({ comparison, attempt }: { comparison: Comparison; attempt: Attempt }): View {
  const gpu = useRef<HTMLCanvasElement>(null);
  const traced = useRef<HTMLCanvasElement>(null);
  const [running, setRunning] = useState<AbortController | null>(null);
  const [samples, setSamples] = useState(0);

  useLayoutEffect(() => {
    setRunning(null);
    setSamples(0);
  }, [comparison.setup]);
  useLayoutEffect(() => {
    if (!running) return;
    const { signal } = running;
    attempt(async () => {
      try {
        const { scene, picture, seed } = await comparison.borrow(async ({ studio, state, scene: shot }) => ({
          picture: await studio.draw(state, { ...shot, backend: 'gpu' }),
          scene: studio.traceScene(state, shot, true),
          seed: state.seed,
        }));
        await traceInPage(scene, {
          samples: MAX_SAMPLES,
          seed,
          signal,
          onPass(radiance, done) {
            paint(gpu.current!, picture);
            paint(traced.current!, toneMapped(radiance, scene));
            setSamples(done);
          },
        });
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        if (!signal.aborted) setRunning(null);
      }
    });
    return () => running.abort();
  }, [running]);

  const figure = (ref: typeof gpu, caption: string): View =>
    h('figure', null, h('canvas', { ref }), h('figcaption', null, caption));
  const toggle = (): void => setRunning(running ? null : new AbortController());
  return card(
    'trace',
    'Path tracer',
    h('p', null, 'The ground truth for the light, on every core. It has no dust, mist or billboards.'),
    h('div', { class: 'row' }, button(running ? 'Stop' : 'Trace', toggle, { disabled: !comparison.setup })),
    h(
      'div',
      { class: 'converging', hidden: samples === 0 },
      figure(gpu, 'GPU'),
      figure(traced, `Traced: ${samples} ${samples === 1 ? 'path' : 'paths'} a pixel`),
    ),
  );
}
