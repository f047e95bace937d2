// What happened in the last step, for the sound and the screens. The list is reused, so read it after every
// step, and only up to `count`.

import { vector, type Vec3 } from '../../engine/math/vector.ts';

/** `land` is the player's landing; `take-off` and `alight` are a pigeon's. `end-stop` is a Use that can go no further. */
export type EventKind =
  | ('footstep' | 'land' | 'take-off' | 'alight' | 'swift-call' | 'sigil' | 'win')
  | ('turn' | 'wind' | 'end-stop' | 'receiver-on' | 'receiver-off' | 'door-start' | 'door-stop');

export interface GameEvent {
  kind: EventKind;
  readonly position: Vec3;
  /** Which sigil, bird or mechanism; otherwise 0. */
  index: number;
}

export interface Events {
  count: number;
  readonly list: readonly GameEvent[];
}

const MAX_EVENTS = 16;

export const createEvents = (): Events => ({
  count: 0,
  list: Array.from({ length: MAX_EVENTS }, () => ({ kind: 'footstep', position: vector(), index: 0 })),
});

/** When the list is full, the latest event replaces the last. */
export function emitEvent(events: Events, kind: EventKind, position: Vec3, index = 0): void {
  const event = events.list[events.count < MAX_EVENTS ? events.count++ : MAX_EVENTS - 1];
  event.kind = kind;
  event.position.set(position);
  event.index = index;
}
