// The open windows of the view that is being walked. A window names its gap by the ceiling, and ceilings are hashed
// into a few lists, so a seg looks only at the windows that it might change. Each list is in order of first column.

import { ceilingList, SKY_LIST } from '../world/world.ts';
import type { Lines } from './lines.ts';
import { Trapezoid } from './trapezoid.ts';

export class Windows {
  /** Each list hangs from a trapezoid that is not part of it. */
  readonly heads = Array.from({ length: SKY_LIST + 1 }, () => new Trapezoid());
  /** A bit for each list that has any window. */
  listsInUse = 0;
  private waiting: Trapezoid | null = null;
  private spare: Trapezoid | null = null;

  constructor(private readonly lines: Lines) {}

  take(): Trapezoid {
    const window = this.spare ?? new Trapezoid();
    this.spare = window.next;
    return window;
  }

  release(window: Trapezoid): void {
    window.next = this.spare;
    this.spare = window;
  }

  /** The window joins its list at the next `flush`, so that the seg which made it does not cut it again. */
  add(first: number, end: number, bottom: number, top: number, invDepth: number, ceiling: number): void {
    const window = this.take().set(first, end, bottom, top, invDepth, ceiling);
    window.next = this.waiting;
    this.waiting = window;
  }

  flush(): void {
    for (let window = this.waiting; window; window = this.waiting) {
      this.waiting = window.next;
      this.insert(window);
    }
  }

  /** Removes the window that follows `previous`. */
  remove(list: number, previous: Trapezoid): void {
    const window = previous.next!;
    previous.next = window.next;
    this.release(window);
    if (!this.heads[list].next) this.listsInUse &= ~(1 << list);
  }

  /** Joins it to like neighbours, or every seg that was passed would leave its ends in all that lies behind. */
  private insert(window: Trapezoid): void {
    const list = ceilingList(window.tag);
    let previous = this.heads[list];
    let joined = false;
    while (!joined && previous.next && previous.next.first < window.first) {
      previous = previous.next;
      joined = previous.end === window.first && previous.absorb(window, this.lines);
    }
    if (joined) {
      this.release(window);
      window = previous;
    } else {
      window.next = previous.next;
      previous.next = window;
      this.listsInUse |= 1 << list;
    }
    for (previous = window; previous.next && previous.next.first <= window.end; previous = previous.next) {
      if (previous.next.first === window.end && window.absorb(previous.next, this.lines))
        return this.remove(list, previous);
    }
  }
}
