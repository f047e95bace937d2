// Clusters the level's texels into a few hundred patches, each alike in place, facing and brightness. The
// sun's bounce is worked out patch by patch, so they are smallest where it can land in a dark room.

import { vector } from '../../math/vector.ts';
import { BOUNCE, PATCH_LIMIT, SKY } from '../atlas.ts';
import { vastnessOf } from '../chart-mapping.ts';
import { INHERITED, SAMPLE_SIZE } from './gather.ts';
import type { ChartBuffer } from './chart-buffer.ts';

/** Position, normal, brightness and whether the face is vast; then the texel's weight. */
const FEATURES = 8;
const STRIDE = FEATURES + 1;
/** How many metres apart two texels count as, for a unit of normal and for a stop of brightness. */
const FACING_METRES = 4;
const STOP_METRES = 3;
/** A vast face never shares a patch with an ordinary one, whose light it would swamp. */
const VAST_METRES = 1e7;
/** Less sky light than this is a dark room, where the sun's patch is the main lamp. */
const DIM = 0.12;

/** A k-d tree over the features. A leaf is a patch's number. */
export type Patches = number | { feature: number; threshold: number; below: Patches; above: Patches };

const position = vector();
const normal = vector();

function describe(out: Float32Array, at: number, buffer: ChartBuffer, texel: number): void {
  const sky = buffer.samples[texel * SAMPLE_SIZE + SKY];
  const light = sky + buffer.samples[texel * SAMPLE_SIZE + BOUNCE + 1];
  buffer.anchorOf(texel, position, normal);
  for (let axis = 0; axis < 3; axis++) {
    out[at + axis] = position[axis];
    out[at + 3 + axis] = FACING_METRES * normal[axis];
  }
  out[at + 6] = STOP_METRES * Math.log2(light + 0.004);
  const vastness = vastnessOf(buffer.chart.surface);
  out[at + 7] = vastness > 0 ? VAST_METRES : 0;
  const weight = light === 0 ? 1e-3 : sky < 0.002 ? 0.2 : light < DIM ? 4 : 1;
  // A vast face's texels are far apart, and would otherwise take every patch.
  out[at + FEATURES] = weight / 32 ** vastness;
}

interface Cluster {
  readonly members: number[];
  /** The feature that varies most, its mean, and its weighted sum of squares. */
  readonly feature: number;
  readonly threshold: number;
  readonly spread: number;
  parts?: [Cluster, Cluster];
}

function clusterOf(members: number[], features: Float32Array): Cluster {
  let widest = { members, feature: 0, threshold: 0, spread: 0 };
  for (let feature = 0; feature < FEATURES; feature++) {
    let weights = 0;
    let sum = 0;
    let squares = 0;
    for (const at of members) {
      const weighted = features[at + FEATURES] * features[at + feature];
      weights += features[at + FEATURES];
      sum += weighted;
      squares += weighted * features[at + feature];
    }
    // Rounding must not pass for a spread.
    const spread = (1 - 1e-9) * squares - (sum * sum) / weights;
    if (spread > widest.spread) widest = { members, feature, threshold: sum / weights, spread };
  }
  return widest;
}

export function cutPatches(buffers: readonly ChartBuffer[]): Patches {
  const features = new Float32Array(STRIDE * buffers.reduce((sum, { length }) => sum + length, 0));
  const all: number[] = [];
  for (const buffer of buffers) {
    for (let texel = 0; texel < buffer.length; texel++) {
      if (buffer.isExposed(texel))
        describe(features, STRIDE * (all.push(STRIDE * all.length) - 1), buffer, texel);
    }
  }
  const root = clusterOf(all, features);
  const leaves = [root];
  while (leaves.length < PATCH_LIMIT - 1) {
    const widest = leaves.reduce((a, b) => (b.spread > a.spread ? b : a));
    const { members, feature, threshold, spread } = widest;
    if (spread < 1) break;
    const half = (below: boolean): Cluster =>
      clusterOf(
        members.filter((at) => features[at + feature] < threshold === below),
        features,
      );
    widest.parts = [half(true), half(false)];
    leaves.splice(leaves.indexOf(widest), 1, ...widest.parts);
  }
  const treeOf = (cluster: Cluster): Patches => {
    const { parts, feature, threshold } = cluster;
    return parts
      ? { feature, threshold, below: treeOf(parts[0]), above: treeOf(parts[1]) }
      : leaves.indexOf(cluster) + 1;
  };
  return treeOf(root);
}

/** Writes each exposed texel's patch into a plane of the atlas. With `ofCache`, a texel keeps any that it inherited. */
export function labelPatches(
  plane: Uint8Array,
  buffers: readonly ChartBuffer[],
  patches: Patches,
  ofCache: boolean,
): void {
  const features = new Float32Array(STRIDE);
  for (const buffer of buffers) {
    for (let texel = 0; texel < buffer.length; texel++) {
      if (!buffer.isExposed(texel)) continue;
      let node = (ofCache && buffer.samples[texel * SAMPLE_SIZE + INHERITED]) || patches;
      if (typeof node !== 'number') describe(features, 0, buffer, texel);
      while (typeof node !== 'number')
        node = features[node.feature] < node.threshold ? node.below : node.above;
      plane[buffer.inAtlas(texel)] = node;
    }
  }
}
