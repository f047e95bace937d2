// The hours of sun in the lab's scene. No back end draws them, so there is one picture and no verdict.

import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Comparison, Setup } from './comparison.ts';
import { button, card, type Attempt, type View } from './controls.ts';
import { paint } from './screens.ts';

export function SunHoursPanel({ comparison, attempt }: { comparison: Comparison; attempt: Attempt }): View {
  const { setup } = comparison;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drawn, setDrawn] = useState<Setup | null>(null);
  const [isBusy, setBusy] = useState(false);

  useLayoutEffect(() => {
    if (!isBusy) return;
    attempt(() =>
      comparison
        .borrow(async (used) => {
          const picture = await used.studio.draw(used.state, { ...used.scene, stage: 'sunhours' });
          if (canvas.current) paint(canvas.current, picture);
          setDrawn(used);
        })
        .finally(() => setBusy(false)),
    );
  }, [isBusy]);

  return card(
    'sun-hours',
    'Sun hours',
    h('p', null, 'Hours of direct sun on the scene’s date, measured by rays. Grey has none.'),
    h(
      'div',
      { class: 'row' },
      button(isBusy ? 'Measuring…' : 'Measure', () => setBusy(true), { disabled: !setup || isBusy }),
    ),
    h(
      'div',
      null,
      h('canvas', {
        ref: canvas,
        hidden: !drawn || drawn !== setup,
        role: 'img',
        'aria-label': 'Hours of sun',
      }),
    ),
  );
}
