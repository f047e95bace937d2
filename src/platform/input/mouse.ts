// Looking with the mouse: freely while the pointer is locked, and by dragging when it is not, because a
// browser may refuse the lock or, on iOS, not have one.

import { listen } from '../dom.ts';
import { onLeaving, type Sink } from './device.ts';

/** A jump of this many pixels from near rest is suspect. */
const SPIKE_PIXELS = 200;
/** Moves further apart than this are separate gestures. */
const GESTURE_MS = 250;

/**
 * Browsers report a bogus first move after locking, and now and then a lone move of hundreds of pixels.
 * A sudden large move is held back for one event: if the next one carries on the same way, it was a flick.
 */
export class MouseFilter {
  /** What to apply for the last move. */
  x = 0;
  y = 0;
  private first = true;
  private suspect = false;
  private lastX = 0;
  private lastY = 0;
  private lastTime = 0;

  reset(): void {
    this.first = true;
    this.suspect = false;
    this.lastX = this.lastY = 0;
  }

  move(x: number, y: number, time: number): void {
    this.x = this.y = 0;
    if (this.first) {
      this.first = false;
      return;
    }
    const size = Math.hypot(x, y);
    const lastSize = Math.hypot(this.lastX, this.lastY);
    const carriesOn =
      time - this.lastTime < GESTURE_MS &&
      x * this.lastX + y * this.lastY > 0 &&
      Math.min(size, lastSize) > Math.max(size, lastSize) / 5;
    if (this.suspect && carriesOn) {
      this.x = this.lastX;
      this.y = this.lastY;
    }
    this.suspect = size >= SPIKE_PIXELS && !carriesOn;
    if (!this.suspect) {
      this.x += x;
      this.y += y;
    }
    this.lastX = x;
    this.lastY = y;
    this.lastTime = time;
  }
}

export class Mouse {
  locked = false;
  /** Called when the lock comes or goes. `lost` means that the page did not ask for that. */
  onLockChange: (lost: boolean) => void = () => {};
  private wanted = false;

  constructor(
    private readonly element: HTMLElement,
    sink: Pick<Sink<string>, 'signal' | 'look' | 'use'>,
  ) {
    const { signal } = sink;
    const filter = new MouseFilter();
    let drag: PointerEvent | null = null;

    listen(document, 'pointerlockchange', signal, () => {
      const locked = (element.getRootNode() as Document | ShadowRoot).pointerLockElement === element;
      if (locked === this.locked) return;
      const lost = !locked && this.wanted;
      this.locked = locked;
      filter.reset();
      // The lock may be granted after the game has paused.
      if (!locked || !this.wanted) this.unlock();
      this.onLockChange(lost);
    });
    listen(element, 'mousemove', signal, (event: MouseEvent) => {
      if (!this.locked) return;
      filter.move(event.movementX, event.movementY, event.timeStamp);
      sink.look(filter.x, -filter.y);
    });
    listen(element, 'pointerdown', signal, (event: PointerEvent) => {
      if (this.locked || event.defaultPrevented || event.button !== 0) return;
      drag = event;
      if (event.pointerType === 'mouse') sink.use('keyboard');
    });
    listen(window, 'pointermove', signal, (event: PointerEvent) => {
      if (this.locked || event.pointerId !== drag?.pointerId) return;
      sink.look(event.clientX - drag.clientX, drag.clientY - event.clientY);
      drag = event;
    });
    listen(window, 'pointerup pointercancel', signal, () => (drag = null));
    onLeaving(signal, () => (drag = null));
    signal.addEventListener('abort', () => this.unlock());
  }

  /** Asks for the lock. A refusal, such as comes within a second of Escape, just leaves the mouse dragging. */
  async lock(): Promise<void> {
    if (this.locked || !this.element.requestPointerLock) return;
    this.wanted = true;
    try {
      await this.element.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      // Linux has no raw movement.
      if ((error as DOMException).name === 'NotSupportedError')
        await this.element.requestPointerLock().catch(() => {});
    }
  }

  unlock(): void {
    this.wanted = false;
    if (this.locked) document.exitPointerLock();
  }
}
