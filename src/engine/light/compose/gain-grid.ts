// Interpolates the sun's gain from the receivers to the texels. The gain is smooth, so it is read only at a coarse
// grid of nodes over each chart, and texels interpolate between those.

import { vector } from '../../math/vector.ts';
import { WALL, PLANE } from '../../world/shape.ts';
import type { Transfer } from '../atlas.ts';
import { extentOf, vastnessOf } from '../chart-mapping.ts';
import { texelPoint, type Chart } from '../charts.ts';
import { Neighbours } from '../receivers.ts';

/** Nodes to one spacing of the receivers, and round a whole turn of a curved surface. */
const NODES_PER_SPACING = 2;
const NODES_PER_TURN = 8;

/** The nodes of one chart, which reach from edge to edge. */
export interface ChartNodes {
  readonly first: number;
  readonly columns: number;
  readonly rows: number;
}

function nodesAlong({ surface, columns, rows }: Chart, axis: number, spacing: number): number {
  const texels = axis ? rows : columns;
  const flat = surface.shape.kind === WALL || surface.shape.kind === PLANE;
  const turns = flat ? 0 : Math.min(1, surface.bounds[2 + axis] - surface.bounds[axis]);
  const cells = Math.max((NODES_PER_SPACING * extentOf(surface, axis)) / spacing, NODES_PER_TURN * turns);
  return texels === 1 || cells < 0.5 ? 1 : 1 + Math.min(texels, Math.ceil(cells));
}

export interface GainGrid {
  /** By surface id. */
  readonly nodes: readonly ChartNodes[];
  /** RGB for each node. */
  readonly gains: Float32Array;
  /** Node n reads the receivers from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Uint32Array;
  readonly receivers: Uint32Array;
  readonly weights: Float32Array;
}

export function gainGridOf(charts: readonly Chart[], { spacing, receivers: keys }: Transfer): GainGrid {
  const nodes: ChartNodes[] = [];
  const indexOf = new Map(Array.from(keys, (key, index) => [key, index]));
  const neighbours = new Neighbours();
  const [position, normal] = [vector(), vector()];
  const starts = [0];
  const receivers: number[] = [];
  const weights: number[] = [];
  for (const chart of charts) {
    const vastness = vastnessOf(chart.surface);
    const [columns, rows] = [0, 1].map((axis) => nodesAlong(chart, axis, spacing * 2 ** vastness));
    nodes.push({ first: starts.length - 1, columns, rows });
    for (let node = 0; node < columns * rows; node++) {
      const across = columns > 1 ? (node % columns) / (columns - 1) : 0.5;
      const up = rows > 1 ? Math.floor(node / columns) / (rows - 1) : 0.5;
      texelPoint(chart, across * chart.columns, up * chart.rows, position, normal);
      neighbours.find(spacing, vastness, position, normal);
      for (let i = 0; i < neighbours.count; i++) {
        const receiver = indexOf.get(neighbours.keys[i]);
        if (receiver === undefined) continue;
        receivers.push(receiver);
        weights.push(neighbours.weights[i]);
      }
      starts.push(receivers.length);
    }
  }
  return {
    nodes,
    starts: Uint32Array.from(starts),
    receivers: Uint32Array.from(receivers),
    weights: Float32Array.from(weights),
    gains: new Float32Array(3 * starts.length),
  };
}

/** Reads the receivers' gains. A node with no receiver near it gets their mean. */
export function readGains({ gains: out, starts, receivers, weights }: GainGrid, gains: Float32Array): void {
  let mean = 0;
  for (let i = 0; i < gains.length; i++) mean += gains[i] / gains.length;
  for (let node = 0; node < starts.length - 1; node++) {
    let total = 1e-6;
    let red = total * mean;
    let green = red;
    let blue = red;
    for (let entry = starts[node]; entry < starts[node + 1]; entry++) {
      const weight = weights[entry];
      const at = 3 * receivers[entry];
      total += weight;
      red += weight * gains[at];
      green += weight * gains[at + 1];
      blue += weight * gains[at + 2];
    }
    out[3 * node] = red / total;
    out[3 * node + 1] = green / total;
    out[3 * node + 2] = blue / total;
  }
}

/** Writes RGB for each texel in one row of a chart. */
export function gainsOfRow(out: Float32Array, { gains, nodes }: GainGrid, chart: Chart, y: number): void {
  const { first, columns, rows } = nodes[chart.surface.id];
  const up = ((y + 0.5) / chart.rows) * (rows - 1);
  const higher = up - (up | 0);
  const right = columns > 1 ? 3 : 0;
  const above = rows > 1 ? 3 * columns : 0;
  for (let x = 0; x < chart.columns; x++) {
    const across = ((x + 0.5) / chart.columns) * (columns - 1);
    const further = across - (across | 0);
    let at = 3 * (first + (across | 0) + (up | 0) * columns);
    for (let c = 0; c < 3; c++, at++) {
      const low = gains[at] + (gains[at + right] - gains[at]) * further;
      const high = gains[at + above] + (gains[at + above + right] - gains[at + above]) * further;
      out[3 * x + c] = low + (high - low) * higher;
    }
  }
}
