// Keeps count, for every receiver, of how much bounced light came from each patch. It uses the rays that the
// lightmap needs anyway. Counts are integers, so that workers' tallies add up the same in any order.

import type { Vec3 } from '../../math/vector.ts';
import { PATCH_LIMIT, type Transfer } from '../atlas.ts';
import { Neighbours } from '../receivers.ts';

export type Counts = Map<number, Uint32Array>;

/** What one texel adds, over all its patches and receivers. */
const TEXEL_COUNT = 2 ** 15;
/** A texel may count this many times over, if its rays were lucky. */
const LUCKIEST = 8;
/** The code for a patch that gives a receiver all of its light. */
const FULL_SHARE = 56;

export class Tally {
  /** For the current texel, the light from each patch. */
  readonly arrivals = new Float64Array(PATCH_LIMIT);
  readonly counts: Counts = new Map();
  private readonly neighbours = new Neighbours();
  private readonly patches = new Uint8Array(PATCH_LIMIT);
  private patchCount = 0;

  constructor(readonly spacing: number) {}

  /** Shares out the arrivals and clears them. They count against `expected`, so dim texels have an equal say. */
  add(position: Vec3, normal: Vec3, ownPatch: number, expected: number): void {
    const { arrivals, neighbours } = this;
    let total = 0;
    this.patchCount = 0;
    for (let patch = 1; patch < PATCH_LIMIT; patch++) {
      if (arrivals[patch] === 0) continue;
      total += arrivals[patch];
      this.patches[this.patchCount++] = patch;
    }
    if (total > 0) {
      const scale = TEXEL_COUNT / Math.max(expected, total / LUCKIEST);
      neighbours.find(this.spacing, position, normal);
      for (let i = 0; i < neighbours.count; i++)
        this.credit(neighbours.keys[i], scale * neighbours.weights[i]);
      if (ownPatch > 0) this.credit(ownPatch, scale / 16);
    }
    arrivals.fill(0);
  }

  private credit(receiver: number, scale: number): void {
    let row = this.counts.get(receiver);
    if (!row) this.counts.set(receiver, (row = new Uint32Array(PATCH_LIMIT)));
    for (let i = 0; i < this.patchCount; i++) {
      const patch = this.patches[i];
      row[patch] += (scale * this.arrivals[patch] + 0.5) | 0;
    }
  }

  merge(counts: Counts): void {
    for (const [receiver, row] of counts) {
      const own = this.counts.get(receiver);
      if (own) row.forEach((count, patch) => (own[patch] += count));
      else this.counts.set(receiver, row);
    }
  }

  transfer(): Transfer {
    const totalOf = (receiver: number): number =>
      this.counts.get(receiver)!.reduce((sum, count) => sum + count);
    // A receiver that only the fringe of a texel or two has reached is noise, and its neighbours serve better.
    const receivers = Float64Array.from(this.counts.keys())
      .filter((receiver) => totalOf(receiver) > TEXEL_COUNT / 16)
      .sort();
    const shares = new Uint8Array(receivers.length * PATCH_LIMIT);
    receivers.forEach((receiver, index) => {
      const row = this.counts.get(receiver)!;
      const total = totalOf(receiver);
      for (let patch = 1; patch < PATCH_LIMIT; patch++) {
        shares[index * PATCH_LIMIT + patch] = Math.round(FULL_SHARE * Math.sqrt(row[patch] / total));
      }
    });
    return { spacing: this.spacing, receivers, shares };
  }
}
