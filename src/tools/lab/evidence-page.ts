// The script of the page that `parity --save` writes for a mismatch: the lab's wipe, loupes and figures, over
// frames that the page itself holds, so that it opens from disk.

import { unzlibSync } from 'fflate';
import { h, render } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fromBase64 } from '../../engine/image/base64.ts';
import type { Pixel } from '../../engine/image/difference.ts';
import { readPicture } from '../../engine/image/formats.ts';
import type { FloatPicture, Picture } from '../../engine/image/picture.ts';
import { floatPair, type ComparedStage, type Figures, type Pair } from '../../game/stills/parity.ts';
import { adoptStyles } from '../../platform/dom.ts';
import cardStyles from './cards.css?inline';
import { card, facts, tabs, type View } from './controls.ts';
import { figuresOf, STAGE_LABELS } from './figures.ts';
import styles from './lab.css?inline';
import { colourFacts, Loupe } from './loupe.ts';
import screenStyles from './screens.css?inline';
import { MODES, Screens, type Mode } from './screens.ts';

export interface Evidence {
  name: string;
  renderer: string;
  command: string;
  figures: Figures;
  /** The GPU's file and the CPU's, deflated and in base64. */
  frames: Partial<Record<ComparedStage, string[]>>;
}

const OWN_STYLES = `
  .cards { display: flex; flex-wrap: wrap; align-items: stretch; }
  .cards .card { flex: 1 1 320px; }
  code { overflow-wrap: anywhere; user-select: all; }`;

function pairOf({ frames, figures }: Evidence, stage: ComparedStage): Pair {
  const [gpu, cpu] = frames[stage]!.map((text) => readPicture(unzlibSync(fromBase64(text))));
  const difference = figures.stages[stage]!;
  if (stage !== 'depth' && stage !== 'radiance')
    return { gpu: gpu as Picture, cpu: cpu as Picture, difference };
  return floatPair(stage, { gpu: gpu as FloatPicture, cpu: cpu as FloatPicture }, difference);
}

function EvidencePage(evidence: Evidence): View {
  const { name, renderer, command, figures, frames } = evidence;
  const [mode, setMode] = useState<Mode>('wipe');
  const [stage, setStage] = useState(frames[figures.firstStage!] ? figures.firstStage! : 'final');
  const [picked, onPick] = useState<Pixel | null>(null);
  const pair = useMemo(() => pairOf(evidence, stage), [stage]);
  const pixel = picked ?? pair.difference.firstUnexplained ?? pair.difference.worstPixel;
  const attributesOf = (each: ComparedStage): object => ({
    class: figures.stages[each]!.withinBudget ? 'good' : 'bad',
    disabled: !frames[each],
  });
  return h(
    'main',
    { class: 'lab' },
    h(
      'header',
      null,
      h('h1', null, name),
      h('output', { class: 'verdict bad' }, `Mismatch, first in ${figures.firstStage}`),
    ),
    h(
      'div',
      { class: 'toolbar' },
      tabs({ title: 'Display', labels: MODES, value: mode, onValue: setMode }),
      h('p', { class: 'renderer' }, renderer),
      tabs({
        title: 'Stage',
        labels: STAGE_LABELS,
        value: stage,
        onValue: setStage,
        className: 'stages',
        attributesOf,
      }),
    ),
    h(Screens, { mode, pair, reference: 'CPU', pixel, onPick }),
    h(
      'div',
      { class: 'cards' },
      card('figures', 'Figures', h('div', null, figuresOf(pair.difference))),
      card(
        'pixel',
        'Pixel',
        h(
          'div',
          { class: 'loupes' },
          h(Loupe, { name: 'GPU', picture: pair.gpu, pixel, onPick }),
          h(Loupe, { name: 'CPU', picture: pair.cpu, pixel, onPick }),
        ),
        facts([['Pixel', `${pixel.x}, ${pixel.y}`], ...colourFacts(pair, pixel, 'CPU')]),
      ),
      card('repeat', 'To repeat it', h('code', null, command)),
    ),
  );
}

const evidence = JSON.parse(document.getElementById('evidence')!.textContent) as Evidence;
document.title = `${evidence.name}: Rotunda parity`;
const root = document.body.attachShadow({ mode: 'open' });
adoptStyles(root, styles + screenStyles + cardStyles + OWN_STYLES);
render(h(EvidencePage, evidence), root);
