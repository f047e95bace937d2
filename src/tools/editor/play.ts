// Plays the level in the game itself, over the editor. The key that starts play also returns to the editor.

import { h, render } from 'preact';
import { mount } from '../../game/mount.ts';
import type { ResourceStreamer } from '../../engine/resources/resource-streamer.ts';
import type { Pose } from '../../engine/level/format.ts';
import { MAX_PITCH } from '../../game/rules/pitch.ts';
import { clamp } from '../../engine/math/vector.ts';
import { PLAYER } from '../../game/rules/player.ts';
import { createBody } from '../../engine/world/body.ts';
import type { Session } from './session.ts';
import { isPlayKey } from './shortcuts.ts';

/** Where the 3D view's eye is, if a body fits there. */
export function poseAtEye({ world, eye: { position, heading, pitch } }: Session): Pose | undefined {
  const [x, y, feet] = position;
  const body = createBody(world, PLAYER, x, y, feet) ?? createBody(world, PLAYER, x, y, feet + 1);
  return body
    ? [x, y, heading, clamp(pitch, -MAX_PITCH.shear, MAX_PITCH.shear), body.position[2]]
    : undefined;
}

/**
 * Returns the function that ends play. On the way back, the eye moves to where the player had got to. With no pose,
 * the run begins at the level's start, and its score counts.
 */
export function play(
  session: Session,
  holder: ParentNode,
  pose: Pose | undefined,
  lent: ResourceStreamer | undefined,
  onBack: () => void,
): () => void {
  const playing = new AbortController();
  const stage = Object.assign(document.createElement('div'), { className: 'playing' });
  holder.append(stage);
  const game = mount(stage, { level: session.level, pose }, { onBack: back, lent });
  const leave = h(
    'button',
    { type: 'button', class: 'leave', onClick: back },
    'Back to the editor',
    h('kbd', null, 'P'),
  );
  render(leave, stage.appendChild(document.createElement('div')));

  // Handled in the capture phase, before the game can pause on it.
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat || !isPlayKey(event)) return;
    event.stopPropagation();
    back();
  };
  addEventListener('keydown', onKey, { capture: true, signal: playing.signal });
  playing.signal.addEventListener('abort', () => {
    game.destroy();
    stage.remove();
  });

  function back(): void {
    const { frames, x, y, z, heading, pitch } = game.state();
    if (frames > 0) Object.assign(session.eye, { heading, pitch }).position.set([x, y, z]);
    playing.abort();
    onBack();
  }
  return () => playing.abort();
}
