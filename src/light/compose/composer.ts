// Bake + sun + cloud → Lighting. All the tracing is done when a composer is made, so that each new moment
// costs only arithmetic.

import { vector, type Vec3 } from '../../math/vector.ts';
import type { World } from '../../world/world.ts';
import {
  BOUNCE,
  GLOW,
  LEVELS,
  meanOf,
  OPENNESS,
  OPENNESS_STEPS,
  readColour,
  SKY,
  type Bake,
} from '../atlas.ts';
import { fillBorder, listCharts, mapCharts, type Chart } from '../charts.ts';
import type { Charts, Lighting } from '../lighting.ts';
import { packLight } from '../packing.ts';
import { paletteOf } from '../palette.ts';
import { dayKneeOf, GLOW_KNEE, lift, openShade, skyColourOf } from '../range.ts';
import { Daylight, daylightOf } from '../sky.ts';
import { Air } from './air.ts';
import { Lattice } from './lattice.ts';
import { Probes } from './probes.ts';
import { SunBounce, type Sunlit } from './sun-bounce.ts';

/** How much of a corner's darkness the lift must leave in it. */
const CONTACT = 0.85;

/** By openness code: the light around a texel, as a multiple of its own. */
const SURROUNDINGS = Float32Array.from(
  { length: 256 },
  (_, code) => 1 / (1 - CONTACT * (1 - code / OPENNESS_STEPS)),
);

export interface Moment {
  /** Towards the sun. */
  readonly sun: Vec3;
  readonly cloud: number;
  readonly sunlit: Sunlit;
  /** Leaves the light as it was traced, with its whole range. */
  readonly physical?: boolean;
}

export class Composer {
  readonly charts: Charts;
  private readonly list: readonly Chart[];
  private readonly sunBounce: SunBounce;
  private readonly lattice: Lattice;
  private readonly air: Air;
  private readonly probes: Probes;
  /** The sun's gain along one row of a chart. */
  private readonly gains: Float32Array;

  constructor(
    world: World,
    readonly bake: Bake,
  ) {
    const palette = paletteOf(world, bake.albedos);
    this.charts = mapCharts(world, bake.layout);
    this.list = listCharts(world, bake.layout);
    this.sunBounce = new SunBounce(bake, this.list, palette);
    this.lattice = new Lattice(this.list, bake.transfer);
    this.air = new Air(world, this.list);
    this.probes = new Probes(world, this.list, palette);
    this.gains = new Float32Array(3 * bake.layout.width);
  }

  /** Writes over the arrays of `spare`, where they fit. */
  compose({ sun, cloud, sunlit, physical = false }: Moment, spare?: Lighting): Lighting {
    const { charts } = this;
    const daylight = daylightOf(new Daylight(), sun, cloud);
    this.sunBounce.shine(sun, sunlit);
    this.lattice.read(this.sunBounce.gains);
    const size = charts.width * charts.height;
    const lightmap = spare?.lightmap.length === size ? spare.lightmap.fill(0) : new Uint32Array(size);
    const sky = skyColourOf(daylight);
    const knee = dayKneeOf(daylight);
    for (const chart of this.list) {
      for (let y = 0; y < chart.rows; y++)
        this.composeRow(lightmap, chart, y, sky, daylight.sun, knee, physical);
      fillBorder(lightmap, chart);
    }
    return {
      charts,
      lightmap,
      probes: this.probes.shade(lightmap, daylight, sun, sunlit, spare?.probes),
      ambient: this.air.sample(lightmap, openShade(daylight), spare?.ambient.samples),
    };
  }

  private readonly day = vector();
  private readonly glow = vector();

  private composeRow(
    out: Uint32Array,
    chart: Chart,
    y: number,
    sky: Vec3,
    sun: Vec3,
    knee: number,
    physical: boolean,
  ): void {
    const { bake, gains, day, glow } = this;
    this.lattice.row(gains, chart, y);
    for (let x = 0, texel = chart.first + y * chart.stride; x < chart.columns; x++, texel++) {
      const seen = LEVELS[bake.planes[SKY][texel]];
      readColour(day, bake, BOUNCE, texel);
      if (bake.glowRange > 0) readColour(glow, bake, GLOW, texel);
      for (let c = 0; c < 3; c++) day[c] = seen * sky[c] + day[c] * (sky[c] + gains[3 * x + c] * sun[c]);
      // The lift goes by the light around a texel, not its own, which keeps the contrast of contact shadows.
      const level =
        (meanOf(day) / knee + meanOf(glow) / GLOW_KNEE) * SURROUNDINGS[bake.planes[OPENNESS][texel]];
      const factor = physical ? 1 : lift(level);
      out[texel] = packLight(
        (day[0] + glow[0]) * factor,
        (day[1] + glow[1]) * factor,
        (day[2] + glow[2]) * factor,
      );
    }
  }
}
