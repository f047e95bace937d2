// Every action, and the keys that it has until the player rebinds them.

export const DEFAULT_KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  lookUp: ['KeyQ', 'PageUp'],
  lookDown: ['KeyE', 'PageDown'],
  jump: ['Space'],
  map: ['KeyM'],
  rain: ['KeyT'],
  pause: ['KeyP'],
  restart: ['KeyR'],
  screenshot: ['KeyC'],
  mute: ['KeyN'],
  sun: ['KeyU'],
  stats: ['KeyF'],
  use: ['KeyG'],
  hint: ['KeyH'],
};

export const ACTIONS = Object.keys(DEFAULT_KEYS) as (keyof typeof DEFAULT_KEYS)[];
