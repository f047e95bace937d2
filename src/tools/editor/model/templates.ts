// What a new level, room and solid look like. A room's ceiling glows, since rock lets in no sun.

import type { Painted } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';

/** Metres. */
export const ROOM_HEIGHT = 4;

export const DEFAULT_PAINTS: Record<'air' | 'solid', Painted> = {
  air: { wall: 'travertine', floor: 'mosaic', ceiling: { material: 'plaster', tint: '#ffeed6', glow: 0.15 } },
  solid: { wall: 'marble' },
};

export const emptyRoom = (): Level => ({
  version: 1,
  name: 'Untitled',
  parts: [
    { fill: 'air', outline: { rect: [-4, -4, 4, 4] }, bottom: 0, top: ROOM_HEIGHT, ...DEFAULT_PAINTS.air },
  ],
  start: [0, -3, 0, 0],
});
