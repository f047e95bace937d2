// The player's settings, and how they are kept. Storage may be denied, full or damaged, and none of that
// may stop the game. What cannot be read, perhaps because a later version wrote it, is never overwritten:
// the settings move along to the next free key instead.

import type { Level } from '../levels/format.ts';
import type { Scene } from '../rules/scene.ts';
import type { Action, Bindings } from '../input/bindings.ts';
import { ACTIONS, DEFAULT_KEYS } from '../input/default-keys.ts';
import { readVersioned, type LocalStore, type Stored } from '../../platform/storage/local-store.ts';
import { STORAGE_PREFIX } from '../../platform/published.ts';

export interface Settings {
  lookSpeed: number;
  invertLook: boolean;
  /** Degrees across the frame's shorter side. */
  fieldOfView: number;
  keys: Bindings;
  leftHanded: boolean;
  tilt: boolean;
  volume: number;
  muted: boolean;
  quality: 'auto' | 'fast' | 'full' | 'best';
  resolution: 'auto' | 'classic';
  /** `auto` is true pitch, unless the level or a pose in the scene calls for another. */
  camera: 'auto' | 'shear' | 'true';
  stats: boolean;
  /** Whether the player's best run goes beside them. */
  ghost: boolean;
  screenshot: 'png' | 'ktx2';
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  lookSpeed: 1,
  invertLook: false,
  fieldOfView: 70,
  keys: DEFAULT_KEYS,
  leftHanded: false,
  tilt: false,
  volume: 0.8,
  muted: false,
  quality: 'auto',
  resolution: 'auto',
  camera: 'auto',
  stats: false,
  ghost: true,
  screenshot: 'png',
};

export const RANGES = { lookSpeed: [0.25, 3], fieldOfView: [50, 100], volume: [0, 1] } as const;

export const CHOICES = {
  quality: ['auto', 'fast', 'full', 'best'],
  resolution: ['auto', 'classic'],
  camera: ['auto', 'shear', 'true'],
  screenshot: ['png', 'ktx2'],
} as const;

/** What the setting `auto` stands for. */
export const cameraInPlay = (level: Level): 'shear' | 'true' => level.camera ?? 'true';

const chosen = <Value>(value: Value | 'auto'): Value | undefined => (value === 'auto' ? undefined : value);

/** The scene, with the player's settings for what it does not name. */
export const withSettings = (
  scene: Scene,
  { camera, quality, resolution, fieldOfView }: Settings,
): Scene => ({
  ...scene,
  camera: scene.camera ?? chosen(camera),
  quality: scene.quality ?? chosen(quality),
  size: scene.size ?? (resolution === 'classic' ? '640x480' : undefined),
  // The default setting stands for the camera's own 70.4°.
  fov: scene.fov ?? (fieldOfView === DEFAULT_SETTINGS.fieldOfView ? undefined : fieldOfView),
});

const VERSION = 1;

function isValid(name: keyof Settings, value: unknown): boolean {
  if (typeof value !== typeof DEFAULT_SETTINGS[name] || value === null) return false;
  if (name in CHOICES) return (CHOICES[name as keyof typeof CHOICES] as readonly unknown[]).includes(value);
  if (name in RANGES) {
    const [low, high] = RANGES[name as keyof typeof RANGES];
    return (value as number) >= low && (value as number) <= high;
  }
  return true;
}

const isKeyList = (codes: unknown): codes is string[] =>
  Array.isArray(codes) && codes.every((code) => typeof code === 'string');

/** An action that is missing, or damaged, gets those of its usual keys that no other has taken, or else a spare one. */
function completeKeys(stored: Stored): Bindings {
  const taken = ACTIONS.map((action) => stored[action])
    .filter(isKeyList)
    .flat();
  const free = (codes: string[]): string[] => codes.filter((code) => !taken.includes(code));
  const spare = free(Array.from('VBXZYIJKLO', (letter) => `Key${letter}`));
  const keysOf = (action: Action): string[] => {
    const usual = free(DEFAULT_KEYS[action]);
    return isKeyList(stored[action]) ? stored[action] : usual.length > 0 ? usual : spare.splice(0, 1);
  };
  return Object.fromEntries(ACTIONS.map((action) => [action, keysOf(action)])) as Bindings;
}

/** The first key that is free or readable, and what it holds. */
function findSlot(storage: Storage): [key: string, stored: Stored] {
  for (let slot = 0; ; slot++) {
    const key = `${STORAGE_PREFIX}:settings:${slot}`;
    const stored =
      storage.getItem(key) === null ? { version: VERSION } : readVersioned(storage, key, VERSION);
    if (stored) return [key, stored];
  }
}

export function loadSettings(store: LocalStore): Settings {
  try {
    const [, stored] = findSlot(store());
    const entries = Object.entries(DEFAULT_SETTINGS) as [keyof Settings, unknown][];
    const values = entries.map(([name, fallback]) => [
      name,
      isValid(name, stored[name]) ? stored[name] : fallback,
    ]);
    const settings = Object.fromEntries(values) as Settings;
    return { ...settings, keys: completeKeys(settings.keys) };
  } catch {
    return { ...DEFAULT_SETTINGS };
  }
}

/** Writes only what changed, so that another tab's changes survive. Returns whether it was kept. */
export function saveSettings(store: LocalStore, change: Partial<Settings>): boolean {
  try {
    const [key, stored] = findSlot(store());
    store().setItem(key, JSON.stringify({ ...stored, ...change }));
    return true;
  } catch {
    return false;
  }
}
