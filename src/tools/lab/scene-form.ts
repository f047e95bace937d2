// A field for each of a scene's parameters. An empty one leaves it to the level.

import { h } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DEFAULT_LEVEL, LEVEL_NAMES } from '../../game/levels/builtin.ts';
import type { Level } from '../../engine/level/format.ts';
import { viewsOf } from '../../game/stills/views.ts';
import { DEFAULT_SHOT } from '../../game/stills/studio.ts';
import { civilTimeIn, merged } from '../../game/rules/scene-clock.ts';
import { sceneToQuery, timeOf, type Scene } from '../../game/rules/scene.ts';
import type { Setup } from './comparison.ts';
import type { View } from './controls.ts';

/** What the fields say, unchecked. */
type Entries = Record<string, string>;

const FIELDS = 'level view pose time clock date rain seed fov exposure size quality camera'.split(' ');

/** The level field's value for a level that was opened from a file. No path looks like it. */
const OPENED = ':opened';

const entriesOf = (scene: Scene): Entries => Object.fromEntries(new URLSearchParams(sceneToQuery(scene)));

function entriesFor({ scene, world, state }: Setup): Entries {
  const entries: Entries = { level: DEFAULT_LEVEL, camera: state.camera, ...entriesOf(scene) };
  if (typeof scene.level === 'object') entries.level = OPENED;
  const view = viewsOf(scene, world.level).find((standard) =>
    Object.entries(entriesOf(standard.scene)).every(([name, value]) => value === entries[name]),
  );
  return { ...entries, view: view?.name ?? '' };
}

const placeholdersFor = ({ world, state }: Setup): Entries => ({
  pose: world.level.start.join(),
  time: timeOf(state.hour),
  clock: timeOf(civilTimeIn(world.level, state.date, state.hour).hours),
  date: state.date,
  rain: '0',
  seed: `${state.seed}`,
  fov: '70.4',
  exposure: '0',
});

interface SceneFormProps {
  setup: Setup | null;
  /** True while a saved frame is on show. */
  fixedSize: boolean;
  onEnter: (entries: Record<string, unknown>) => void;
}

export function SceneForm({ setup, fixedSize, onEnter }: SceneFormProps): View {
  const [entries, setEntries] = useState<Entries>({
    level: DEFAULT_LEVEL,
    quality: DEFAULT_SHOT.quality,
    camera: 'shear',
  });
  const [levels, setLevels] = useState<readonly string[]>(LEVEL_NAMES);
  const [opened, setOpened] = useState<Level>();
  useLayoutEffect(() => {
    if (!setup) return;
    const next = entriesFor(setup);
    setEntries(next);
    setLevels([...new Set([...levels, next.level])]);
    if (typeof setup.scene.level === 'object') setOpened(setup.scene.level);
  }, [setup]);

  const views = setup ? viewsOf(setup.scene, setup.world.level) : [];
  const placeholders = setup ? placeholdersFor(setup) : {};
  const choices: Record<string, readonly string[]> = {
    level: levels,
    view: ['', ...views.map(({ name }) => name)],
    quality: ['fast', 'full', 'best'],
    camera: ['shear', 'true'],
  };

  function enter(name: string, value: string): void {
    const { view, ...all }: Entries = merged(entries, { [name]: value });
    // A pose in one level means nothing in another.
    const kept = name === 'level' ? { level: value, size: all.size, quality: all.quality } : all;
    const filled = Object.entries(kept).flatMap(([key, text]) => (text?.trim() ? [[key, text.trim()]] : []));
    const chosen = name === 'view' && views.find((standard) => standard.name === view);
    onEnter({
      ...merged(Object.fromEntries(filled), chosen ? entriesOf(chosen.scene) : {}),
      ...(all.level === OPENED && { level: opened }),
    });
  }

  function field(name: string): View {
    const textOf = (event: Event): string => (event.target as HTMLInputElement).value;
    const common = {
      name,
      value: entries[name] ?? '',
      onInput: (event: Event) => setEntries({ ...entries, [name]: textOf(event) }),
      onChange: (event: Event) => enter(name, textOf(event)),
    };
    const option = (value: string): View =>
      h('option', { value }, value === OPENED ? opened?.name : value || '–');
    if (choices[name]) return h('select', common, choices[name].map(option));
    return h('input', {
      ...common,
      placeholder: placeholders[name],
      disabled: name === 'size' && fixedSize,
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
    });
  }

  return h(
    'form',
    { onSubmit: (event: Event) => event.preventDefault() },
    FIELDS.map((name) => h('label', { class: name }, h('span', null, name), field(name))),
  );
}
