// Pointing at a surface in the view, by a click or a tap, and the ring that marks it.

import { vec3 } from 'gl-matrix';
import { h } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createSurfacePoint, surfaceAlong, type SurfacePoint } from '../../../engine/light/insolation.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { directionThrough, placeInFrame } from '../../../engine/view/pinhole.ts';
import { Hit } from '../../../engine/world/trace.ts';
import { listen } from '../../../platform/dom.ts';
import type { Game } from '../../game.ts';
import type { Ui } from '../ui.ts';
import type { UiProps, View } from '../widgets.ts';

/** CSS pixels that a pointer may stray and still point, not drag. */
const SLOP = 8;
/** Metres within which the eye still sees the same point. */
const SAME = 0.05;

export interface Pointed {
  readonly point: SurfacePoint;
  /** Where it seems to be, which differs in a mirror or through a portal. */
  readonly image: Vec3;
}

/** The surface at a place in the last frame, in its pixels. Null for the sky. */
function pointedAt({ presenter: { frame } }: Game, x: number, y: number): Pointed | null {
  const [point, hit] = [createSurfacePoint(), new Hit()];
  const { position } = frame.camera;
  const direction = directionThrough(vector(), frame.camera, x, y);
  if (!surfaceAlong(frame.world, position, direction, hit, point)) return null;
  return { point, image: vec3.scaleAndAdd(vector(), position, direction, hit.distance) as Vec3 };
}

export function pointedAhead(game: Game): Pointed | null {
  const { width, height } = game.presenter.frame;
  return pointedAt(game, width / 2, height / 2);
}

/** The stage's pixels for each of the frame's. A frame of a fixed size is shown whole, and any other fills the stage. */
function scaleOf({ scene, presenter: { frame } }: Game, width: number, height: number): number {
  return (scene.size ? Math.min : Math.max)(width / frame.width, height / frame.height);
}

export function listenToPointing(
  { game, viewport: { stage } }: Ui,
  signal: AbortSignal,
  onPoint: (pointed: Pointed | null) => void,
): void {
  const pressed = new Map<number, PointerEvent>();
  listen(stage, 'pointerdown pointermove pointerup', signal, (event: PointerEvent) => {
    const { type, pointerId, clientX, clientY } = event;
    if (type === 'pointerdown' && event.button === 0) pressed.set(pointerId, event);
    const start = pressed.get(pointerId);
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP)
      pressed.delete(pointerId);
    if (type !== 'pointerup' || !pressed.delete(pointerId) || game.screen !== 'playing') return;

    const { left, top, width, height } = stage.getBoundingClientRect();
    const { frame } = game.presenter;
    const scale = scaleOf(game, width, height);
    const x = frame.width / 2 + (clientX - left - width / 2) / scale;
    const y = frame.height / 2 + (clientY - top - height / 2) / scale;
    if (x >= 0 && y >= 0 && x <= frame.width && y <= frame.height) onPoint(pointedAt(game, x, y));
  });
}

export function Ring({ ui: { game, viewport }, pointed }: UiProps & { pointed: Pointed }): View {
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function place(): void {
      const { camera, width, height } = game.presenter.frame;
      const at = placeInFrame(camera, pointed.image);
      const seen = at && pointedAt(game, ...at);
      ring.current!.hidden = !seen || vec3.distance(seen.point.position, pointed.point.position) > SAME;
      if (!at) return;
      const scale = scaleOf(game, viewport.stage.clientWidth, viewport.stage.clientHeight);
      ring.current!.style.translate = `${(at[0] - width / 2) * scale}px ${(at[1] - height / 2) * scale}px`;
    }
    place();
    return game.events.on('frame', place);
  }, [pointed]);
  return h('div', { ref: ring, class: 'pointed' });
}
