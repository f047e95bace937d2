// The light that a bake lacks, for each texel: the bounce of sunlight that has passed a link or a door, and the light of
// the far side of an open door. It is solved at surfels, and interpolated between those that a texel can see.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { Prism } from '../../level/prisms.ts';
import type { Daylight } from '../../sky/daylight.ts';
import type { World } from '../../world/world.ts';
import { meanOf, REGION, type Bake } from '../atlas.ts';
import { SamplePoints } from '../bake/sample-points.ts';
import { texelAt, texelPoint, type Chart } from '../charts.ts';
import { raisedCode, regionOf, regionUnit } from '../local-exposure.ts';
import { unpackLight } from '../packing.ts';
import type { Palette } from '../palette.ts';
import { doorAround, openFacesOf } from '../door-faces.ts';
import { DOOR_RAYS, type Doorway } from '../radiosity/doorway.ts';
import { photonEmitters } from '../radiosity/emitters.ts';
import type { Source } from '../radiosity/gathering.ts';
import { LightTree } from '../radiosity/light-tree.ts';
import type { Photon } from '../radiosity/photons.ts';
import { Radiosity } from '../radiosity/radiosity.ts';
import { Cell } from '../radiosity/surfels.ts';
import { shadeProbes, traceRays, type Probes } from './probes.ts';
import type { Sunlit } from './sun-bounce.ts';

/** Light is ignored below this share of the usual light of its region. */
const NEGLIGIBLE = 0.01;
/** Stands in for the albedo of what a surfel sees, to tell the light there from what comes back. */
const USUAL_ALBEDO = 0.45;

/** A texel's mask, past the four bits of the corners that it sees: it is in a wall, or across door 0, 1 and so on. */
const IN_WALL = 16;
const ACROSS_DOOR = 17;

/** A moment's light with the doors shut. The lightmap is linear, and is read only if a door is open. */
export interface BakedLight {
  readonly lightmap: Uint32Array;
  readonly daylight: Daylight;
  readonly sun: Vec3;
  readonly sunlit: Sunlit;
}

/** Surfels and their rays hold for every bake of a world. */
const solvers = new WeakMap<World['prisms'], Radiosity>();

const [position, normal, local] = [vector(), vector(), vector()];

export class UnbakedLight {
  private readonly radiosity: Radiosity;
  private readonly cell: Cell;
  private readonly points = new SamplePoints();
  /** For each surfel: its region's code in the bake, and its RGB as it is to be shown. */
  private readonly regions: Uint8Array;
  private readonly values: Float32Array;
  /** For each volume with any light: the sum of its surfels' RGB, and their number. */
  private readonly sums = new Map<Prism, Float64Array>();
  /** By lightmap index, for the texels of divided cells. It is 0 until it is known. */
  private readonly masks: Uint16Array;
  private readonly farSides = new WeakMap<Doorway, Probes>();
  private openings: readonly number[] = [];
  /** The usual light of a place whose region is the open sky. */
  private unit = 1;

  /** `world` is at rest. */
  constructor(
    private readonly world: World,
    private readonly bake: Bake,
    private readonly charts: readonly Chart[],
    private readonly palette: Palette,
  ) {
    if (!solvers.has(world.prisms)) solvers.set(world.prisms, new Radiosity(world));
    const { surfels } = (this.radiosity = solvers.get(world.prisms)!);
    this.cell = new Cell(surfels);
    this.regions = new Uint8Array(surfels.count);
    this.values = new Float32Array(3 * surfels.count);
    this.masks = new Uint16Array(bake.layout.width * bake.layout.height);
  }

  /** Bounces these photons, and the baked light that passes the open doors of `moved`. */
  *solve(moved: World, photons: readonly Photon[], baked: BakedLight): Generator<void> {
    const { daylight } = baked;
    const { radiosity, regions, charts, palette } = this;
    const unit = (this.unit = regionUnit(daylight));
    this.openings = moved.moving?.movers.openings ?? [];
    const sources: Source[] = [new LightTree(moved, photonEmitters(photons, palette, daylight.sun))];
    for (const side of openFacesOf(moved)) {
      yield;
      const doorway = radiosity.doorwayOf(side);
      if (doorway.emitters.length > 0) sources.push(this.illuminate(doorway, baked));
    }
    const ignored = (surfel: number, place: Vec3): number => {
      regions[surfel] = this.bake.planes[REGION][texelAt(charts[radiosity.surfels.owners[surfel]], place)];
      return NEGLIGIBLE * unit * regionOf(regions[surfel]);
    };
    yield* radiosity.solve(moved, sources, palette, ignored, NEGLIGIBLE * unit * regionOf(0));
  }

  /** Applies local exposure. This light brightens its own region, and so is lifted less than the baked light there. */
  weigh(lifts: Float32Array, saturation: number): void {
    const { values, sums, regions } = this;
    const { direct, bounced, lit, surfels } = this.radiosity;
    values.fill(0);
    sums.clear();
    for (const surfel of lit) {
      const at = 3 * surfel;
      for (let c = 0; c < 3; c++) local[c] = direct[at + c] + bounced[at + c];
      const own = meanOf(local);
      if (own === 0) continue;
      const seen = (bounced[at] + bounced[at + 1] + bounced[at + 2]) / 3 / USUAL_ALBEDO;
      const lift =
        lifts[raisedCode(regions[surfel], Math.cbrt(own * own * Math.max(seen, own / 20)) / this.unit)];
      const { prism } = surfels.grids[surfels.owners[surfel]].surface;
      if (!sums.has(prism)) sums.set(prism, new Float64Array(4));
      const sum = sums.get(prism)!;
      for (let c = 0; c < 3; c++) sum[c] += values[at + c] = lift * (own + (local[c] - own) * saturation);
      sum[3]++;
    }
  }

  /** Writes RGB for each texel in one row of a chart, unless the chart has no light. */
  readRow(out: Float32Array, chart: Chart, y: number): boolean {
    const { cell, values } = this;
    const { corners, weights } = cell;
    const grid = this.radiosity.surfels.grids[chart.surface.id];
    const sum = this.sums.get(chart.surface.prism);
    if (!sum || grid.columns === 0) return false;
    for (let x = 0, at = 0; x < chart.columns; x++, at += 3) {
      cell.find(grid, (x + 0.5) / chart.columns, (y + 0.5) / chart.rows);
      let mask = cell.isDivided ? this.maskAt(chart, x, y) : cell.exposed;
      if (mask >= IN_WALL) mask = 1 << this.extremeCorner(this.openings[mask - ACROSS_DOOR] > 0 ? 1 : -1);
      // A face too narrow for any surfel takes the light of its volume.
      let total = mask === 0 ? sum[3] : 0;
      let red = mask === 0 ? sum[0] : 0;
      let green = mask === 0 ? sum[1] : 0;
      let blue = mask === 0 ? sum[2] : 0;
      for (let i = 0; i < 4; i++) {
        if (!(mask & (1 << i))) continue;
        const weight = weights[i] + 1e-6;
        total += weight;
        red += weight * values[3 * corners[i]];
        green += weight * values[3 * corners[i] + 1];
        blue += weight * values[3 * corners[i] + 2];
      }
      out[at] = red / total;
      out[at + 1] = green / total;
      out[at + 2] = blue / total;
    }
    return true;
  }

  private illuminate(doorway: Doorway, { lightmap, daylight, sun, sunlit }: BakedLight): Doorway {
    const { world, charts, palette, farSides } = this;
    const { emitters, side } = doorway;
    if (!farSides.has(doorway))
      farSides.set(doorway, traceRays(world, charts, palette, DOOR_RAYS, doorway.aim.bind(doorway)));
    const [near, far] = [side.face, side.opposite].map(({ id }) => {
      const mean = vector();
      for (const emitter of emitters) {
        unpackLight(local, lightmap[texelAt(charts[id], emitter.position)]);
        vec3.scaleAndAdd(mean, mean, local, 1 / emitters.length);
      }
      return mean;
    });
    vec3.multiply(near, near, palette.reflectance.subarray(3 * side.face.id));
    doorway.illuminate(shadeProbes(farSides.get(doorway)!, lightmap, daylight, sun, sunlit), far, near);
    return doorway;
  }

  /**
   * The brightest (1) or darkest (-1) of the cell's exposed corners. A texel in a wall takes the darkest, so that it leaks
   * nothing. One across an open door has the darker side's baked light, and takes the brightest.
   */
  private extremeCorner(sign: number): number {
    const { corners, exposed } = this.cell;
    let [chosen, most] = [0, -Infinity];
    for (let i = 0; i < 4; i++) {
      const value = sign * this.values[3 * corners[i] + 1];
      if (exposed & (1 << i) && value > most) [chosen, most] = [i, value];
    }
    return chosen;
  }

  private maskAt(chart: Chart, x: number, y: number): number {
    const { masks, points, cell } = this;
    const texel = chart.first + y * chart.stride + x;
    if (masks[texel] > 0) return masks[texel];
    points.find(this.world, chart, x, y);
    for (let i = 0; i < 4 && points.count > 0 && !points.divided; i++) {
      const isSeen =
        cell.exposed & (1 << i) && this.radiosity.surfels.sees(cell.corners[i], points.origins[0]);
      if (isSeen) masks[texel] |= 1 << i;
    }
    if (masks[texel] > 0) return masks[texel];
    texelPoint(chart, x + 0.5, y + 0.5, position, normal);
    const door = doorAround(this.world, position, this.bake.layout.texel);
    return (masks[texel] = door < 0 ? IN_WALL : ACROSS_DOOR + door);
  }
}
