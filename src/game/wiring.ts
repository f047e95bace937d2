// Connects what the player and the browser do to the game's flow.

import { listen, sourceOf } from '../platform/dom.ts';
import type { Game } from './game.ts';
import type { Action } from './input/bindings.ts';
import { onLeaving } from '../platform/input/device.ts';
import { clickOnTaps, dropSecondTaps } from '../platform/input/taps.ts';
import { isControl } from './ui/shell.ts';
import { BEGIN_HINTS } from './ui/words.ts';

/** Some browsers pass on the Escape that released the lock, which must not then undo the pause. */
const ECHO_MS = 100;

function obey(game: Game, command: Action): void {
  const { extras, settings, screen } = game;
  if (!game.run || game.shell.panel) return;
  if (command === 'pause') return screen === 'playing' ? game.pause() : game.play();
  if (command === 'restart') return game.restart();
  if (command === 'mute') return extras.change({ muted: !settings.muted });
  if (command === 'stats') return extras.change({ stats: !settings.stats });
  if (command === 'screenshot') return extras.screenshot();
  if (screen === 'title' || screen === 'won') return;
  if (command === 'map') extras.cycleMap();
  if (command === 'sun') extras.toggleSunStudy();
}

export function wire(game: Game): void {
  const { shell, controls, extras, signal } = game;
  const { root } = shell;
  const { mouse } = controls;
  let lostLockAt = -Infinity;
  /** Whether the player has taken to the mouse, and so wants the lock back after a pause by key. */
  let hasLocked = false;

  function showDevice(): void {
    root.dataset.device = controls.device;
    root.querySelector('.begin')?.replaceChildren(BEGIN_HINTS[controls.device]);
    if (controls.device === 'touch') extras.addTouch();
    extras.showHint();
  }

  function lock(): void {
    if (game.screen === 'playing' && !game.run.watching && !extras.studying) void mouse.lock();
  }

  controls.onDevice = showDevice;
  controls.onCommand = (command) => obey(game, command);
  shell.onBack = () => {
    if (extras.studying) extras.toggleSunStudy();
    else if (game.screen === 'playing') game.pause();
    else if (game.screen === 'paused' && performance.now() - lostLockAt > ECHO_MS) game.play();
  };
  mouse.onLockChange = (lost) => {
    hasLocked ||= mouse.locked;
    root.classList.toggle('locked', mouse.locked);
    extras.showHint();
    if (!lost) return;
    // The browser keeps that Escape to itself.
    lostLockAt = performance.now();
    game.pause();
  };

  clickOnTaps(root, signal);
  dropSecondTaps(root, signal, () => !!shell.top);
  listen(root, 'pointerdown', signal, (event: PointerEvent) => {
    controls.use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
  });
  listen(root, 'click', signal, (event: MouseEvent) => {
    const source = sourceOf(event);
    if (source?.closest('.panel, .tool, .study, .loading')) return;
    if (!isControl(source) && !source?.closest('.card')) {
      if (shell.panel) return shell.back();
      game.play();
    }
    // A click from a key or a gamepad has no count.
    if (controls.device === 'keyboard' && (event.detail > 0 || hasLocked)) lock();
  });
  listen(shell.keysFrom, 'keyup', signal, (event: KeyboardEvent) => {
    const resumes = ['pause', 'restart'] as const;
    if (hasLocked && resumes.some((command) => game.settings.keys[command].includes(event.code))) lock();
  });
  // Browsers differ on which of these lets sound start.
  listen(root, 'pointerup touchend click', signal, () => extras.onGesture());
  listen(shell.keysFrom, 'keydown keyup', signal, () => extras.onGesture());
  // Safari's pinch ignores touch-action.
  listen(root, 'gesturestart', signal, (event) => {
    if (game.options.wholePage || game.screen === 'playing') event.preventDefault();
  });

  onLeaving(signal, () => (game.screen === 'playing' ? game.pause() : game.savedRuns.save()));
  listen(window, 'pagehide', signal, () => game.savedRuns.handOver());
  listen(window, 'focus', signal, () => void game.savedRuns.read());
  listen(window, 'gamepadconnected', signal, () => extras.addGamepad());

  listen(root, 'dragover drop', signal, (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) extras.openFile(file);
  });

  showDevice();
  extras.apply();
}
