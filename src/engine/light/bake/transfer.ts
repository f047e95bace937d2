// Accumulates the transfer: for every receiver, how much of its bounced light came from each patch. It reuses the
// lightmap's rays. The counts are integers, so that the workers' sums are the same in any order.

import type { Vec3 } from '../../math/vector.ts';
import { PATCH_LIMIT, type Transfer } from '../atlas.ts';
import { Neighbours } from '../receivers.ts';

export type Counts = Map<number, Uint32Array>;

/** What one texel adds, over all its patches and receivers. */
const TEXEL_COUNT = 2 ** 15;
/** The most that one texel may add, as a multiple of TEXEL_COUNT, however bright its rays. */
const MAX_WEIGHT = 8;
/** The code for a patch that gives a receiver all of its light. */
const FULL_SHARE = 56;

export class TransferAccumulator {
  /** For the current texel, the light from each patch. */
  readonly arrivals = new Float64Array(PATCH_LIMIT);
  readonly counts: Counts = new Map();
  private readonly neighbours = new Neighbours();
  private readonly patches = new Uint8Array(PATCH_LIMIT);
  private patchCount = 0;

  constructor(readonly spacing: number) {}

  /**
   * Adds the arrivals to the receivers nearby, and clears them. Dividing by `expected` gives dim texels equal
   * weight.
   */
  add(vastness: number, position: Vec3, normal: Vec3, ownPatch: number, expected: number): void {
    const { arrivals, neighbours } = this;
    let total = 0;
    this.patchCount = 0;
    for (let patch = 1; patch < PATCH_LIMIT; patch++) {
      if (arrivals[patch] === 0) continue;
      total += arrivals[patch];
      this.patches[this.patchCount++] = patch;
    }
    if (total > 0) {
      const scale = TEXEL_COUNT / Math.max(expected, total / MAX_WEIGHT);
      neighbours.find(this.spacing, vastness, position, normal);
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
