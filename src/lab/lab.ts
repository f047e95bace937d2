// The lab: does this GPU draw the right picture, and if not, where and why? This file lays out the page,
// and keeps it and its address in step with the experiment.

import { adoptStyles, h, messageOf } from '../app/dom.ts';
import { TOUCH_STYLES } from '../app/input/touch.ts';
import { readBackIsHonest } from '../app/read-back.ts';
import { STAGES, type Stage } from '../render/renderer.ts';
import { DEFAULT_SHOT } from '../render/studio.ts';
import { parseScene, sceneToQuery, type Scene } from '../sim/scene.ts';
import cardStyles from './cards.css?inline';
import { devicePanel } from './device-panel.ts';
import { Experiment } from './experiment.ts';
import { figuresOf, verdictOf } from './figures.ts';
import { FrameFiles } from './frame-files.ts';
import { Inspector } from './inspector.ts';
import styles from './lab.css?inline';
import { card, Tabs } from './parts.ts';
import { SceneForm } from './scene-form.ts';
import screenStyles from './screens.css?inline';
import { MODES, Screens, type Pixel } from './screens.ts';
import { addWalking } from './walker.ts';

const STAGE_LABELS: Record<Stage, string> = {
  surface: 'Surface',
  depth: 'Depth',
  albedo: 'Albedo',
  light: 'Light',
  final: 'Final',
};
const HINTS = {
  mouse: 'Click a frame to inspect a pixel. Then walk with the game’s keys, or drag to look.',
  touch: 'Tap a frame to inspect a pixel. Drag on its left half to walk, and on its right half to look.',
};

/** Returns the function that closes it. */
export function openLab(element: HTMLElement, scene: Scene): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  const address = new URLSearchParams(location.search);
  const honest = readBackIsHonest();
  const experiment = new Experiment(update, (canvas) => screens.showLive(canvas));
  let picked = pixelFrom(address.get('pixel'));

  const renderer = h('p', { class: 'renderer' });
  const verdict = h('output', { class: 'verdict' }, 'Loading…');
  const problem = h('p', { class: 'problem bad', role: 'alert', hidden: true });
  const figures = h('div');
  const modes = new Tabs('Display', MODES, 'side', address.get('display'), update);
  const stages = new Tabs('Stage', STAGE_LABELS, 'final', address.get('stage'), update);
  const screens = new Screens(pick);
  const inspector = new Inspector(pick);
  const form = new SceneForm((entries) => attempt(() => show(parseScene(entries))));
  const page = h('main', { class: 'lab' });
  const files = new FrameFiles({ experiment, signal, target: page, stage, attempt });

  stages.element.classList.add('stages');
  page.append(
    h('header', {}, h('a', { href: location.pathname }, '← Rotunda'), h('h1', {}, 'Lab'), renderer, verdict),
    problem,
    h('div', { class: 'toolbar' }, modes.element, stages.element),
    screens.element,
    h('p', { class: 'hint' }, matchMedia('(pointer: coarse)').matches ? HINTS.touch : HINTS.mouse),
    h(
      'div',
      { class: 'cards' },
      card('figures', 'Figures', figures),
      card('scene', 'Scene', form.element),
      files.element,
      inspector.element,
      devicePanel({ experiment, honest, signal, attempt }),
    ),
  );
  const host = element.appendChild(h('div'));
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root, TOUCH_STYLES + styles + screenStyles + cardStyles);
  root.append(page);

  addWalking(screens, signal, {
    experiment,
    attempt,
    onMove: (canvas) => screens.showLive(canvas),
    onRest: (pose) => attempt(() => show({ ...experiment.setup!.scene, pose })),
  });
  update();
  attempt(() => show(scene));

  function show(wanted: Scene): Promise<void> {
    const { size, quality } = DEFAULT_SHOT;
    return experiment.show({ size, quality, ...wanted, backend: undefined });
  }

  function attempt(work: () => Promise<void>): void {
    problem.hidden = true;
    Promise.resolve()
      .then(work)
      .catch((error) => {
        problem.textContent = messageOf(error);
        problem.hidden = false;
        if (!experiment.pairs.final) verdict.textContent = 'No frame';
      });
  }

  /** A saved frame has no stages but the last. */
  function stage(): Stage {
    return experiment.saved ? 'final' : stages.value;
  }

  function pick(pixel: Pixel): void {
    picked = pixel;
    update();
  }

  function update(): void {
    if (signal.aborted) return;
    const { setup, pairs, saved } = experiment;
    const pair = pairs[stage()];
    const reference = saved?.name ?? 'CPU';
    screens.setMode(modes.value);
    screens.show(pair, reference);
    files.update();
    if (!setup) return;

    const [mood, words] = verdictOf(experiment, honest);
    verdict.className = `verdict ${mood}`;
    verdict.textContent = words;
    renderer.textContent = setup.renderer;
    form.fill(setup);
    stages.inputs[stage()].checked = true;
    for (const name of STAGES) {
      const difference = honest && pairs[name]?.difference;
      stages.inputs[name].className = !difference ? '' : difference.withinBudget ? 'good' : 'bad';
      stages.inputs[name].disabled = !!saved && name !== 'final';
    }
    writeAddress(setup.scene, {
      display: modes.value,
      stage: stage(),
      pixel: picked && `${picked.x},${picked.y}`,
    });
    if (!pair) return;

    const pixel =
      picked && picked.x < pair.gpu.width && picked.y < pair.gpu.height ? picked : pair.difference.worstPixel;
    figures.replaceChildren(...figuresOf(pair.difference));
    screens.mark(pixel);
    inspector.show(setup, pair, pixel, reference);
  }

  return () => {
    closing.abort();
    host.remove();
    void experiment.close();
  };
}

function pixelFrom(text: string | null): Pixel | null {
  const [, x, y] = /^(\d+),(\d+)$/.exec(text ?? '') ?? [];
  return x === undefined ? null : { x: Number(x), y: Number(y) };
}

function writeAddress(scene: Scene, choices: Record<string, string | null>): void {
  const chosen = Object.entries(choices).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  const search = `?${[sceneToQuery(scene), ...chosen].join('&')}`;
  // Safari allows only so many changes of address a minute.
  if (search !== location.search) history.replaceState(history.state, '', search + location.hash);
}
