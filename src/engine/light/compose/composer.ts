// Bake + sun + cloud → Lighting. All the tracing is done when a composer is made, so that each new moment
// costs only arithmetic.

import { mix, smoothstep, vector, type Vec3 } from '../../math/vector.ts';
import type { World } from '../../world/world.ts';
import {
  BOUNCE,
  GLOW,
  LEVELS,
  meanOf,
  OPENNESS,
  OPENNESS_STEPS,
  readColour,
  REGION,
  SKY,
  type Bake,
} from '../atlas.ts';
import { fillBorder, listCharts, mapCharts, type Chart } from '../charts.ts';
import type { Charts, Lighting } from '../lighting.ts';
import { extendLight, packLight } from '../packing.ts';
import { paletteOf } from '../palette.ts';
import { liftFor, openShade, skyColourOf, soften } from '../local-exposure.ts';
import { Daylight, daylightOf } from '../../sky/daylight.ts';
import { sampleGrid, traceGrid, type IrradianceGrid } from './irradiance-grid.ts';
import { gainGridOf, gainsOfRow, readGains, type GainGrid } from './gain-grid.ts';
import { Lamplight } from './lamplight.ts';
import { shadeProbes, traceProbes, type Probes } from './probes.ts';
import { solveBounce, sunBounceOf, type SunBounce, type Sunlit } from './sun-bounce.ts';

/** Extra ambient occlusion: a texel's light is scaled by its openness to this power, down to DEEPEST_SHADE. */
const CONTACT = 1.1;
const DEEPEST_SHADE = 0.35;
/** The share of bounced light's colour that is kept. It stands in for the eye's adaptation to a colour cast. */
const SATURATION = 0.85;
/** Once the sun has set, a room lit from above has about this share of its usual light against the shade outside. */
const SUNLESS = 0.5;

const byCode = (valueOf: (code: number) => number): Float32Array =>
  Float32Array.from({ length: 256 }, (_, code) => valueOf(code));

const UNCHANGED = byCode(() => 1);
const CONTACT_SHADE = byCode((code) => Math.max(DEEPEST_SHADE, (code / OPENNESS_STEPS) ** CONTACT));
const GLOW_LIFT = byCode((code) => liftFor(code));

/** What is the same for every texel at one moment. The lifts are by region, and the shade by openness. */
interface Weights {
  readonly sky: Vec3;
  readonly sun: Vec3;
  readonly dayLift: Float32Array;
  readonly glowLift: Float32Array;
  readonly shade: Float32Array;
  readonly saturation: number;
  readonly dusk: number;
}

function weightsFor(daylight: Daylight, { sun: direction, physical }: Conditions): Weights {
  const { sun, dusk } = daylight;
  const sky = skyColourOf(daylight);
  if (physical)
    return { sky, sun, dayLift: UNCHANGED, glowLift: UNCHANGED, shade: UNCHANGED, saturation: 1, dusk };
  const sunny = smoothstep(0, 0.8, direction[2]);
  const dayLift = byCode((code) => liftFor(code, mix(SUNLESS, 1, sunny)));
  return { sky, sun, dayLift, glowLift: GLOW_LIFT, shade: CONTACT_SHADE, saturation: SATURATION, dusk };
}

/** The sun and sky to compose for. */
export interface Conditions {
  /** Towards the sun. */
  readonly sun: Vec3;
  readonly cloud: number;
  readonly sunlit: Sunlit;
  /** Leaves the light as it was traced, with its whole range. */
  readonly physical?: boolean;
  /** Gives that light too, as `linearLightmap`. */
  readonly keepLinear?: boolean;
}

/** A bake and all that is worked out from it once. It is plain data, so it can be cached. */
export interface PreparedBake {
  readonly bake: Bake;
  readonly sunBounce: SunBounce;
  readonly gainGrid: GainGrid;
  readonly irradiance: IrradianceGrid;
  readonly probes: Probes;
}

export function prepareBake(world: World, bake: Bake): PreparedBake {
  const palette = paletteOf(world, bake.albedos);
  const charts = listCharts(world, bake.layout);
  return {
    bake,
    sunBounce: sunBounceOf(bake, charts, palette),
    gainGrid: gainGridOf(charts, bake.transfer),
    irradiance: traceGrid(world, charts),
    probes: traceProbes(world, charts, palette),
  };
}

export class Composer {
  readonly charts: Charts;
  private readonly chartList: readonly Chart[];
  /** The sun's gain along one row of a chart. */
  private readonly gains: Float32Array;
  private readonly lamplight: Lamplight;
  private readonly day = vector();
  private readonly glow = vector();

  constructor(
    world: World,
    readonly bake: Bake,
    private readonly prepared = prepareBake(world, bake),
  ) {
    this.charts = mapCharts(world, bake.layout);
    this.chartList = listCharts(world, bake.layout);
    this.lamplight = new Lamplight(world);
    this.gains = new Float32Array(3 * bake.layout.width);
  }

  /** Writes over the arrays of `spare`, where they fit. */
  compose(conditions: Conditions, spare?: Lighting): Lighting {
    const work = this.composing(conditions, spare);
    for (;;) {
      const { done, value } = work.next();
      if (done) return value;
    }
  }

  /** As `compose`, yielding after each row. Only one may be under way, since they share working arrays. */
  *composing(conditions: Conditions, spare?: Lighting): Generator<void, Lighting> {
    const { sun, cloud, sunlit } = conditions;
    const { charts } = this;
    const { sunBounce, irradiance, probes } = this.prepared;
    const daylight = daylightOf(new Daylight(), sun, cloud);
    const size = charts.width * charts.height;
    solveBounce(sunBounce, sun, sunlit);
    yield;
    const linearLightmap = conditions.keepLinear ? new Uint32Array(size) : undefined;
    if (linearLightmap)
      yield* this.fill(linearLightmap, weightsFor(daylight, { ...conditions, physical: true }));
    if (!conditions.physical) soften(sunBounce.gains);
    const lightmap = spare?.lightmap.length === size ? spare.lightmap.fill(0) : new Uint32Array(size);
    yield* this.fill(lightmap, weightsFor(daylight, conditions));
    return {
      charts,
      lightmap,
      linearLightmap,
      probes: shadeProbes(probes, lightmap, daylight, sun, sunlit, spare?.probes),
      ambient: sampleGrid(irradiance, lightmap, openShade(daylight), spare?.ambient.samples),
    };
  }

  private *fill(lightmap: Uint32Array, weights: Weights): Generator<void> {
    readGains(this.prepared.gainGrid, this.prepared.sunBounce.gains);
    for (const chart of this.chartList) {
      for (let y = 0; y < chart.rows; y++) {
        this.composeRow(lightmap, chart, y, weights);
        yield;
      }
      fillBorder(lightmap, chart, extendLight);
    }
  }

  private composeRow(out: Uint32Array, chart: Chart, y: number, weights: Weights): void {
    const { bake, gains, day, glow } = this;
    const { sky, sun, dayLift, glowLift, shade, saturation, dusk } = weights;
    const { planes } = bake;
    const lamps = dusk > 0 ? this.lamplight.on(chart) : null;
    gainsOfRow(gains, this.prepared.gainGrid, chart, y);
    for (let x = 0, texel = chart.first + y * chart.stride; x < chart.columns; x++, texel++) {
      const seen = LEVELS[planes[SKY][texel]];
      const region = planes[REGION][texel];
      const contact = shade[planes[OPENNESS][texel]];
      readColour(day, bake, BOUNCE, texel);
      if (bake.glowRange > 0) readColour(glow, bake, GLOW, texel);
      const grey = meanOf(day);
      for (let c = 0; c < 3; c++) {
        const bounced = (grey + (day[c] - grey) * saturation) * (sky[c] + gains[3 * x + c] * sun[c]);
        day[c] = contact * ((seen * sky[c] + bounced) * dayLift[region] + glow[c] * glowLift[region]);
        if (lamps) day[c] += dusk * lamps[3 * (y * chart.columns + x) + c];
      }
      out[texel] = packLight(day[0], day[1], day[2]);
    }
  }
}
