// Explores a level with the player's own movement, so that it goes exactly where a player can: up steps, off
// ledges, over gaps, through portals and down wells. It keeps one foothold in each half-metre cell.

import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { noInput } from '../rules/input.ts';
import { walk } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import type { World } from '../levels/format.ts';

/** Metres. */
const CELL = 0.5;
/** Steps in a stride, which is a little longer than a cell. */
const STRIDE = 6;
/** Steps after which a fall is taken to have no end. */
const LONGEST_FLIGHT = 600;

export interface Move {
  readonly from: Vec3;
  readonly heading: number;
  /** Steps for which forward is held. */
  readonly run: number;
  readonly jump: boolean;
}

export const cellOf = (feet: Vec3): string =>
  `${Math.round(feet[0] / CELL)},${Math.round(feet[1] / CELL)},${Math.round(feet[2] / CELL)}`;

export class Explorer {
  private readonly input = noInput();

  /** `onStep` sees the state after every step of every move. */
  constructor(
    private readonly world: World,
    private readonly state: State,
    private readonly onStep: () => void,
  ) {}

  /** Where the move ends, or null if it never lands. */
  make({ from, heading, run, jump }: Move): Vec3 | null {
    const { input, state } = this;
    const { player } = state;
    player.position.set(from);
    Object.assign(player, { heading, grounded: true, climb: 0, overlap: Infinity });
    for (let step = 0; step < LONGEST_FLIGHT; step++) {
      input.forward = Number(step < run);
      input.jump = jump && step === 0;
      state.events.count = 0;
      walk(this.world, player, input, state.events);
      this.onStep();
      if (player.grounded && step >= STRIDE - 1) return vector(...player.position);
    }
    return null;
  }

  /** Strides each way from a foothold. Where that meets a wall or an edge, it adds leaps to try later. */
  around(from: Vec3, leaps: Move[]): Vec3[] {
    const reached: Vec3[] = [];
    for (let heading = 0; heading < 360; heading += 90) {
      const { walked } = this.state.player;
      const to = this.make({ from, heading, run: STRIDE, jump: false });
      if (to) reached.push(to);
      if (to && this.state.player.walked - walked > CELL) continue;
      const isEdge = !to || Math.abs(from[2] - to[2]) > CELL;
      for (const veer of isEdge ? [-45, -20, 0, 20] : [0]) {
        leaps.push({ from, heading: heading + veer, run: Infinity, jump: true });
      }
      // A player can let go in mid-air, to come down on something near.
      if (isEdge) for (const run of [15, 30, 45]) leaps.push({ from, heading, run, jump: true });
    }
    return reached;
  }
}
