// The compiler's view of the plan. A column's base, shaft and capital often share one outline, which the
// tree need cut only once; and many cells lie under the same outlines, so their sector is stacked only once.

import { contains, type Corner } from '../math/polygon.ts';
import type { Body } from './faces.ts';
import { heightAt, TOUCHING, type Shape } from './shape.ts';
import type { Sector } from './world.ts';

/** An outline, and the bodies that have it. */
export class Plot {
  readonly bodies: Body[] = [];
  private minX = Infinity;
  private minY = Infinity;
  private maxX = -Infinity;
  private maxY = -Infinity;

  constructor(readonly points: readonly Corner[]) {
    for (const point of points) {
      this.minX = Math.min(this.minX, point[0]);
      this.minY = Math.min(this.minY, point[1]);
      this.maxX = Math.max(this.maxX, point[0]);
      this.maxY = Math.max(this.maxY, point[1]);
    }
  }

  holds(point: Corner): boolean {
    const x = point[0];
    const y = point[1];
    return x > this.minX && x < this.maxX && y > this.minY && y < this.maxY && contains(this.points, x, y);
  }
}

export function plotsOf(bodies: readonly Body[]): Plot[] {
  const plots: Plot[] = [];
  const byChecksum = new Map<number, Plot>();
  for (const body of bodies) {
    const { points } = body.prism;
    const checksum = points.reduce((sum, point) => sum * 0.99 + point[0] + Math.PI * point[1], 0);
    let plot = byChecksum.get(checksum);
    const same =
      plot?.points.length === points.length &&
      plot.points.every(([x, y], i) => x === points[i][0] && y === points[i][1]);
    if (!plot || !same) {
      plots.push((plot = new Plot(points)));
      byChecksum.set(checksum, plot);
    }
    plot.bodies.push(body);
  }
  return plots;
}

/** The bodies over a cell, in order. Adding the same plots in any order gives the same object. */
export class Cover {
  /** By `orderAt`. */
  readonly sectors = new Map<string, Sector>();
  private readonly wider = new Map<Plot, Cover>();
  private shapes: Shape[] | null = null;

  constructor(
    readonly bodies: readonly Body[],
    private readonly all = new Map<string, Cover>(),
  ) {}

  with(plot: Plot): Cover {
    let cover = this.wider.get(plot);
    if (!cover) {
      const bodies = this.bodies.concat(plot.bodies).sort((a, b) => a.prism.index - b.prism.index);
      const key = bodies.map(({ prism }) => prism.index).join();
      cover = this.all.get(key) ?? new Cover(bodies, this.all);
      this.all.set(key, cover);
      this.wider.set(plot, cover);
    }
    return cover;
  }

  /** How each sloped or curved height ranks among all the heights, at a point. Nothing else can vary the stack. */
  orderAt(x: number, y: number): string {
    const shapes = (this.shapes ??= this.bodies.flatMap(({ bottom, top }) => [bottom, top]));
    for (let i = 0; i < shapes.length; i++) heights[i] = heightAt(shapes[i], x, y);
    let order = '';
    for (let i = 0; i < shapes.length; i++) {
      if (shapes[i].level) continue;
      let rank = 0;
      for (let j = 0; j < shapes.length; j++) {
        const above = heights[i] - heights[j];
        rank += above > TOUCHING ? 2 : above < -TOUCHING ? 0 : 1;
      }
      order += String.fromCharCode(rank);
    }
    return order;
  }
}

const heights = [0.5];
