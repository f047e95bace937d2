// The lab: does this GPU draw the right picture, and if not, where and why? This file lays out the page,
// and keeps it and its address in step with the experiment.

import { adoptStyles, h, messageOf } from '../../platform/dom.ts';
import { TOUCH_STYLES } from '../../platform/input/touch.ts';
import { readBackIsHonest } from '../../platform/read-back.ts';
import { STAGES, type Stage } from '../../engine/render/renderer.ts';
import { DEFAULT_SHOT } from '../../game/stills/studio.ts';
import { parseScene, sceneToQuery, type Scene } from '../../game/rules/scene.ts';
import cardStyles from './cards.css?inline';
import { DevicePanel } from './device-panel.ts';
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
  file: 'Pick a pixel to inspect it. The view stays on the saved frame until you choose Back to the CPU.',
};

/** Returns the function that closes it. */
export function openLab(element: HTMLElement, scene: Scene): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  const address = new URLSearchParams(location.search);
  const honest = readBackIsHonest();
  const touch = matchMedia('(pointer: coarse)').matches;
  const experiment = new Experiment(update, (canvas) => screens.showLive(canvas));
  let picked = pixelFrom(address.get('pixel'));

  const renderer = h('p', { class: 'renderer' });
  const verdict = h('output', { class: 'verdict' }, 'Loading…');
  const problem = h('p', { class: 'problem bad', role: 'alert', hidden: true });
  const hint = h('p', { class: 'hint' });
  const figures = h('div');
  const modes = new Tabs('Display', MODES, 'side', address.get('display'), update);
  const stages = new Tabs('Stage', STAGE_LABELS, 'final', address.get('stage'), update);
  const screens = new Screens((pixel) => {
    pick(pixel);
    if (touch) inspector.reveal();
  });
  const inspector = new Inspector(pick);
  const form = new SceneForm((entries) => attempt(() => show(parseScene(entries))));
  const page = h('main', { class: 'lab' });
  const files = new FrameFiles({ experiment, signal, target: page, stage, attempt });
  const device = new DevicePanel({ experiment, honest, signal, attempt });
  const cards = [card('figures', 'Figures', figures), card('scene', 'Scene', form.element), files.element];
  // On a small screen the cards are one long column, and a tap's answer belongs next to the frames.
  cards.splice(touch ? 0 : cards.length, 0, inspector.element);

  stages.element.classList.add('stages');
  page.append(
    h('header', {}, h('a', { href: location.pathname }, '← Rotunda'), h('h1', {}, 'Lab'), verdict, problem),
    h('div', { class: 'toolbar' }, modes.element, renderer, stages.element),
    screens.element,
    hint,
    h('div', { class: 'cards' }, ...cards, device.element),
  );
  const host = element.appendChild(h('div'));
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root, TOUCH_STYLES + styles + screenStyles + cardStyles);
  root.append(page);

  const allowWalking = addWalking(screens, {
    experiment,
    attempt,
    onMove: (canvas) => screens.showLive(canvas),
    onRest: (pose) => attempt(() => show({ ...experiment.setup!.scene, pose })),
  });
  update();
  attempt(() => show(scene));

  /** A saved frame stays open, to be compared with the new scene. */
  function show(wanted: Scene): Promise<void> {
    const { size, quality } = DEFAULT_SHOT;
    return experiment.show({ size, quality, ...wanted, backend: undefined }, experiment.file);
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
    const { setup, pairs, saved, file } = experiment;
    const pair = pairs[stage()];
    const reference = saved?.name ?? 'CPU';
    screens.setMode(modes.value);
    screens.show(pair, reference);
    allowWalking(!file);
    hint.textContent = HINTS[file ? 'file' : touch ? 'touch' : 'mouse'];
    files.update();
    if (!setup) return;

    const [mood, words] = verdictOf(experiment, honest);
    verdict.className = `verdict ${mood}`;
    verdict.textContent = words;
    renderer.textContent = setup.renderer;
    form.fill(setup, !!file);
    device.update(setup);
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
    allowWalking(false);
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
