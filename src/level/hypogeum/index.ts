// The Hypogeum: vaults under the Pantheon, joined by portals, mirrors and wells.

import type { Level } from '../format.ts';

export const hypogeum: Level = {
  version: 1,
  name: 'The Hypogeum',
  parts: [
    {
      fill: 'air',
      outline: { rect: [-3, -8, 3, 8] },
      bottom: 0,
      top: { vault: [0, 0, 3], along: 0, radius: 3, rise: 3 },
      ceiling: { material: 'plaster', glow: 0.1 },
    },
  ],
  start: [0, -6, 0, 0],
  sigils: [{ planet: 'sol', at: [0, 6, 1.3] }],
};
