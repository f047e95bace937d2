// A field for each of a scene's parameters. An empty one leaves it to the level.

import { h } from '../../platform/dom.ts';
import { DEFAULT_LEVEL, LEVEL_NAMES } from '../../game/levels/builtin.ts';
import type { Level } from '../../engine/level/format.ts';
import { viewsOf, type View } from '../../game/stills/parity.ts';
import { sceneToQuery, timeOf, type Scene } from '../../game/rules/scene.ts';
import type { Setup } from './experiment.ts';

/** What the fields say, unchecked. */
export type Entries = Record<string, string>;

/** The level field's value for a level that was opened from a file. No path looks like it. */
const OPENED = ':opened';

const option = (value: string, label = value): HTMLElement => h('option', { value }, label);
const select = (name: string, values: readonly string[]): HTMLSelectElement =>
  h('select', { name }, ...values.map((value) => option(value)));
const input = (name: string): HTMLInputElement =>
  h('input', { name, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });

export class SceneForm {
  readonly element: HTMLFormElement;
  private readonly fields = {
    level: select('level', LEVEL_NAMES),
    pose: input('pose'),
    time: input('time'),
    date: input('date'),
    rain: input('rain'),
    seed: input('seed'),
    fov: input('fov'),
    exposure: input('exposure'),
    size: input('size'),
    quality: select('quality', ['fast', 'full']),
    camera: select('camera', ['shear', 'true']),
  };
  private readonly view = h('select');
  private readonly openedOption = option(OPENED);
  private opened: Level | undefined;
  private views: View[] = [];
  private filledFrom: Setup | null = null;

  constructor(onEnter: (entries: Record<string, unknown>) => void) {
    const { level, ...others } = this.fields;
    const labelled = Object.entries({ level, view: this.view, ...others }).map(([name, field]) =>
      h('label', { class: name }, h('span', {}, name), field),
    );
    const change = (event: Event): void => {
      const entries = this.entriesAfter(event.target);
      onEnter(entries.level === OPENED ? { ...entries, level: this.opened } : entries);
    };
    this.element = h('form', { change, submit: (event: Event) => event.preventDefault() }, ...labelled);
  }

  /** The size is fixed while a saved frame is on show. */
  fill(setup: Setup, fixedSize: boolean): void {
    this.fields.size.disabled = fixedSize;
    // Or each stage that arrives would wipe out what is being typed.
    if (setup === this.filledFrom) return;
    const { scene, world, state } = (this.filledFrom = setup);
    const { level, pose, time, date, rain, seed, fov, exposure } = this.fields;
    const values: Entries = { level: DEFAULT_LEVEL, camera: state.camera, ...entriesOf(scene) };
    if (typeof scene.level === 'object') {
      this.opened = scene.level;
      this.openedOption.textContent = scene.level.name;
      level.append(this.openedOption);
      values.level = OPENED;
    }
    if (![...level.options].some(({ value }) => value === values.level)) level.append(option(values.level));
    for (const [name, field] of Object.entries(this.fields)) field.value = values[name] ?? '';
    pose.placeholder = world.level.start.join();
    time.placeholder = timeOf(state.hour);
    date.placeholder = state.date;
    fov.placeholder = '70.4';
    rain.placeholder = exposure.placeholder = '0';
    seed.placeholder = `${state.seed}`;

    this.views = viewsOf(scene, world.level);
    this.view.replaceChildren(option('', '–'), ...this.views.map(({ name }) => option(name)));
    const isOnShow = (view: View) =>
      Object.entries(entriesOf(view.scene)).every(([name, value]) => value === values[name]);
    this.view.value = this.views.find(isOnShow)?.name ?? '';
  }

  private entriesAfter(changed: EventTarget | null): Entries {
    const { level, size, quality } = this.fields;
    // A place in one level means nothing in another.
    const fields = changed === level ? [level, size, quality] : Object.values(this.fields);
    const entries = fields.map(({ name, value }) => [name, value.trim()]).filter(([, value]) => value);
    const view = changed === this.view && this.views.find(({ name }) => name === this.view.value);
    return { ...Object.fromEntries(entries), ...(view && entriesOf(view.scene)) };
  }
}

const entriesOf = (scene: Scene): Entries => Object.fromEntries(new URLSearchParams(sceneToQuery(scene)));
