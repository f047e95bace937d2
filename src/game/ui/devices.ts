// What the interface hears from the browser: the pointer and its lock, keys, fingers, a gamepad, dropped files,
// and the page being left.

import { listen, sourceOf } from '../../platform/dom.ts';
import { onLeaving } from '../../platform/input/device.ts';
import { isChord } from '../../platform/input/keyboard.ts';
import { clickOnTaps, dropSecondTaps } from '../../platform/input/taps.ts';
import { addTouch } from '../../platform/input/touch.ts';
import { arrivalOf } from '../../platform/lazy.ts';
import { Sound } from '../sound/sound.ts';
import { isControl, type Focus } from './focus.ts';
import { withOpeners } from './on-demand.ts';
import type { Ui } from './ui.ts';

/** Some browsers pass on the Escape that released the lock, which must not then undo the pause. */
const ECHO_MS = 100;

/** A click plays and takes the pointer lock, and losing the lock pauses. */
function listenToMouseAndKeys(ui: Ui, focus: Focus): void {
  const { game, controls, keysFrom } = ui;
  const { signal } = game;
  const { root } = ui.viewport;
  const { mouse } = controls;
  let lostLockAt = -Infinity;
  /** Whether the player has taken to the mouse, and so wants the lock back after a pause by key. */
  let hasLocked = false;

  function lock(): void {
    if (game.screen === 'playing' && !game.run.watching && !ui.studying) void mouse.lock();
  }

  mouse.onLockChange = (lost) => {
    hasLocked ||= mouse.locked;
    if (lost) {
      // The browser keeps that Escape to itself.
      lostLockAt = performance.now();
      game.pause();
    }
    ui.changed();
  };
  root.addEventListener('click', (event) => focus.onClick(event), { signal, capture: true });
  listen(root, 'click', signal, (event: MouseEvent) => {
    const source = sourceOf(event);
    if (source?.closest('.panel, .tool, .study, .loading')) return;
    if (!isControl(source) && !source?.closest('.card')) {
      if (ui.panel) return ui.back();
      game.play();
    }
    // A click from a key or a gamepad has no count.
    if (controls.device === 'keyboard' && (event.detail > 0 || hasLocked)) lock();
  });
  listen(keysFrom, 'keydown', signal, (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.repeat || isChord(event)) return;
    if (game.loading !== null) game.whenIdle(() => ui.back());
    else if (performance.now() - lostLockAt > ECHO_MS) ui.back();
  });
  listen(keysFrom, 'keyup', signal, ({ code }: KeyboardEvent) => {
    const { pause, restart } = game.settings.keys;
    if (hasLocked && [...pause, ...restart].includes(code)) lock();
  });
}

/** The touch controls are added at the first touch, since they take the context menu away. */
function listenToTouch(ui: Ui, focus: Focus): void {
  const { game, controls } = ui;
  const { root, stage, shadow } = ui.viewport;
  let hasTouch = false;
  controls.onDevice = () => {
    ui.changed();
    if (hasTouch || controls.device !== 'touch') return;
    hasTouch = true;
    addTouch(stage, shadow.querySelector('.touch')!, controls);
  };
  controls.onDevice();
  clickOnTaps(root, game.signal);
  // On a menu's backdrop it would close the menu again, and after Pause it might press anything.
  dropSecondTaps(
    root,
    game.signal,
    (button, hit) =>
      !!focus.dialog && (button.matches('.pause') || !hit?.closest('.card, .panel, button, a')),
  );
  listen(root, 'pointerdown', game.signal, ({ pointerType }: PointerEvent) =>
    controls.use(pointerType === 'mouse' ? 'keyboard' : 'touch'),
  );
  // Safari's pinch ignores touch-action.
  listen(root, 'gesturestart', game.signal, (event) => {
    if (ui.options.wholePage || game.screen === 'playing') event.preventDefault();
  });
}

/** Sound follows the settings. It needs a gesture, so this returns what to call on each. */
function addSound(ui: Ui): () => void {
  const { events, settings, signal } = ui.game;
  const sound = new Sound(() =>
    ui.notify('The sound could not be downloaded. Your run is kept; reload when you are back online.'),
  );
  events.on('step', ({ world, state }) => sound.hear(world, state));
  events.on('screen', (screen) => sound.setActive(screen === 'playing'));
  events.on('change', () => sound.setVolume(settings.muted ? 0 : settings.volume));
  signal.addEventListener('abort', () => sound.dispose());
  return () => sound.wake();
}

export function listenToDevices(ui: Ui, focus: Focus): void {
  const { game, savedRuns } = ui;
  const { signal } = game;
  const { root } = ui.viewport;
  const needGestures = [addSound(ui)];
  const onGesture = (): void => needGestures.forEach((wake) => wake());
  listenToMouseAndKeys(ui, focus);
  listenToTouch(ui, focus);
  // Browsers differ on which of these lets sound start.
  listen(root, 'pointerup touchend click', signal, onGesture);
  listen(ui.keysFrom, 'keydown keyup', signal, onGesture);

  const stopWaiting = game.events.on('screen', () => {
    stopWaiting();
    setTimeout(() => {
      arrivalOf('The code for gamepads and tilting', import('./pad-and-tilt.ts')).then(
        ({ addPadAndTilt }) => signal.aborted || needGestures.push(addPadAndTilt(ui, focus, onGesture)),
        (error: Error) => ui.notify(error.message),
      );
    });
  });

  listen(root, 'dragover drop', signal, (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
    if (event.type === 'drop' && files[0])
      withOpeners(ui, ({ openFile }) => openFile(ui, { files, entries }));
  });

  onLeaving(signal, () => (game.screen === 'playing' ? game.pause() : savedRuns.save()));
  listen(window, 'pagehide', signal, () => savedRuns.handOver());
  listen(window, 'focus', signal, () => void ui.readSavedRuns());
}
