// Lays out the lab: the verdict, the tabs, the frames and the cards. All of it is rendered afresh from the
// comparison after each change, and the page's address is kept in step.

import { h } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../platform/dom.ts';
import { readBackIsHonest } from '../../platform/read-back.ts';
import type { ComparedStage } from '../../game/stills/parity.ts';
import { DEFAULT_SHOT } from '../../game/stills/studio.ts';
import { parseScene, sceneToQuery, type Scene } from '../../game/rules/scene.ts';
import { Comparison } from './comparison.ts';
import { card, tabs, type Attempt, type View } from './controls.ts';
import { DevicePanel } from './device-panel.ts';
import { figuresOf, STAGE_LABELS, verdictOf } from './figures.ts';
import { FrameFiles, openFile } from './frame-files.ts';
import { Inspector, type Inspected } from './inspector.ts';
import { SceneForm } from './scene-form.ts';
import { MODES, Screens, type Pixel, type ScreensProps } from './screens.ts';
import { SunHoursPanel } from './sun-hours-panel.ts';
import { TracePanel } from './trace-panel.ts';
import { addWalking } from './walker.ts';

const HINTS = {
  mouse: 'Click a frame to inspect a pixel. Then walk with the game’s keys, or drag to look.',
  touch: 'Tap a frame to inspect a pixel. Drag on its left half to walk, and on its right half to look.',
  file: 'Pick a pixel to inspect it. The view stays on the saved frame until you choose Back to the CPU.',
};

export function Layout({ scene, signal }: { scene: Scene; signal: AbortSignal }): View {
  const [, refresh] = useState({});
  const [comparison] = useState(() => new Comparison(() => refresh({})));
  const [mode, setMode] = useState(() => choiceInAddress('display', MODES) ?? 'side');
  const [chosenStage, setStage] = useState(() => choiceInAddress('stage', STAGE_LABELS) ?? 'final');
  const [picked, setPicked] = useState(pixelInAddress);
  const [problem, setProblem] = useState('');
  const honest = useMemo(readBackIsHonest, []);
  const touch = useMemo(() => matchMedia('(pointer: coarse)').matches, []);
  const page = useRef<HTMLElement>(null);

  const { setup, pairs, saved, file } = comparison;
  // A saved frame has no stages but the last.
  const stage = saved ? 'final' : chosenStage;
  const pair = pairs[stage];
  // While a pair is being drawn, the last one stays on show.
  const last = useRef<Inspected>(undefined);
  if (setup && pair) {
    const inside = picked && picked.x < pair.gpu.width && picked.y < pair.gpu.height;
    const pixel = inside ? picked : (pair.difference.firstUnexplained ?? pair.difference.worstPixel);
    last.current = { setup, pair, pixel, reference: saved?.name ?? 'CPU' };
  }
  const shown = last.current;

  const attempt: Attempt = (work) => {
    setProblem('');
    Promise.resolve()
      .then(work)
      .catch((error) => setProblem(messageOf(error)));
  };
  /** A saved frame stays open, to be compared with the new scene. */
  const show = (wanted: Scene): Promise<void> => {
    const { size, quality } = DEFAULT_SHOT;
    return comparison.show({ size, quality, ...wanted, backend: undefined }, comparison.file);
  };
  const walking: ScreensProps['addWalking'] = (surface, layer, until) =>
    addWalking(surface, layer, until, {
      comparison,
      attempt,
      onRest: (pose) => attempt(() => show({ ...comparison.setup!.scene, pose })),
    });
  const pickInFrame = (pixel: Pixel): void => {
    setPicked(pixel);
    // No further than it takes to show the loupes and the colours, so that the frames stay in reach.
    if (touch) page.current!.querySelector('.loupes')?.scrollIntoView({ block: 'nearest' });
  };
  const onDragOver = (event: DragEvent): void => event.preventDefault();
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const files = [...(event.dataTransfer?.files ?? [])];
    const entries = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry());
    if (files[0]) attempt(() => openFile(comparison, { files, entries }));
  };

  useLayoutEffect(() => {
    attempt(() => show(scene));
    return () => void comparison.close();
  }, []);
  useLayoutEffect(() => {
    if (setup)
      writeAddress(setup.scene, { display: mode, stage, pixel: picked && `${picked.x},${picked.y}` });
  }, [setup, mode, stage, picked]);

  const [status, verdict] =
    problem && !pairs.final && !comparison.pending ? ['bad', 'No frame'] : verdictOf(comparison, honest);
  const stageAttributes = (name: ComparedStage): object => {
    const difference = honest && pairs[name]?.difference;
    return {
      class: !difference ? '' : difference.withinBudget ? 'good' : 'bad',
      disabled: !!saved && name !== 'final',
    };
  };
  const inspector = card('pixel', 'Pixel', shown && h(Inspector, { ...shown, onPick: setPicked }));

  return h(
    'main',
    { ref: page, class: 'lab', onDragOver, onDrop },
    h(
      'header',
      null,
      h('a', { href: location.pathname }, '← Rotunda'),
      h('h1', null, 'Lab'),
      h('output', { class: `verdict ${status}` }, verdict),
      h('p', { class: 'problem bad', role: 'alert', hidden: !problem }, problem),
    ),
    h(
      'div',
      { class: 'toolbar' },
      tabs({ title: 'Display', labels: MODES, value: mode, onValue: setMode }),
      h('p', { class: 'renderer' }, setup?.renderer),
      tabs({
        title: 'Stage',
        labels: STAGE_LABELS,
        value: stage,
        onValue: setStage,
        className: 'stages',
        attributesOf: stageAttributes,
      }),
    ),
    h(Screens, {
      mode,
      pair: shown?.pair,
      reference: shown?.reference ?? 'CPU',
      pixel: shown?.pixel,
      onPick: pickInFrame,
      stale: !pair,
      preview: comparison.preview,
      addWalking: file ? undefined : walking,
    }),
    h('p', { class: 'hint' }, HINTS[file ? 'file' : touch ? 'touch' : 'mouse']),
    h(
      'div',
      { class: 'cards' },
      // On a small screen the cards are one long column, and a tap's answer belongs next to the frames.
      touch && inspector,
      card('figures', 'Figures', h('div', null, shown && figuresOf(shown.pair.difference))),
      card(
        'scene',
        'Scene',
        h(SceneForm, {
          setup,
          fixedSize: !!file,
          onEnter: (entries) => attempt(() => show(parseScene(entries))),
        }),
      ),
      h(FrameFiles, { comparison, stage, attempt }),
      !touch && inspector,
      h(TracePanel, { comparison, attempt }),
      h(SunHoursPanel, { comparison, attempt }),
      h(DevicePanel, { comparison, honest, signal, attempt }),
    ),
  );
}

function choiceInAddress<Value extends string>(name: string, labels: Record<Value, string>): Value | null {
  const value = new URLSearchParams(location.search).get(name) ?? '';
  return Object.hasOwn(labels, value) ? (value as Value) : null;
}

function pixelInAddress(): Pixel | null {
  const [, x, y] = /^(\d+),(\d+)$/.exec(new URLSearchParams(location.search).get('pixel') ?? '') ?? [];
  return x === undefined ? null : { x: Number(x), y: Number(y) };
}

function writeAddress(scene: Scene, choices: Record<string, string | null>): void {
  const chosen = Object.entries(choices).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  const search = `?${[sceneToQuery(scene), ...chosen].join('&')}`;
  // Safari allows only so many changes of address a minute.
  if (search !== location.search) history.replaceState(history.state, '', search + location.hash);
}
