// Bake + sun + cloud → Lighting. All the tracing is done when a composer is made, so that each new moment
// costs only arithmetic, unless light passes a link or a door.

import { mix, smoothstep, vector, type Vec3 } from '../../math/vector.ts';
import { withMovers, type Movers } from '../../world/movers.ts';
import type { World } from '../../world/world.ts';
import {
  BOUNCE,
  GLOW,
  meanOf,
  OPENNESS,
  OPENNESS_STEPS,
  readColour,
  readSky,
  REGION,
  type Bake,
} from '../atlas.ts';
import { mapCharts } from '../chart-mapping.ts';
import { fillBorder, listCharts, type Chart } from '../charts.ts';
import type { Charts, Lighting } from '../lighting.ts';
import { extendLight, packLight } from '../packing.ts';
import { paletteOf } from '../palette.ts';
import { openFacesOf } from '../door-faces.ts';
import { sunPhotons, type Photon } from '../radiosity/photons.ts';
import { liftFor, openShade, skyColourOf, soften } from '../local-exposure.ts';
import { Daylight, daylightOf } from '../../sky/daylight.ts';
import { sampleGrid, traceGrid, type IrradianceGrid } from './irradiance-grid.ts';
import { gainGridOf, gainsOfRow, readGains, type GainGrid } from './gain-grid.ts';
import { Lamplight } from './lamplight.ts';
import { shadeProbes, sunlightInBeams, traceProbes, type Probes } from './probes.ts';
import {
  solveBounce,
  sunBounceOf,
  throughTints,
  withDoorsShut,
  type SunBounce,
  type Sunlit,
} from './sun-bounce.ts';
import { UnbakedLight } from './unbaked.ts';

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
  /** The direct sun alone, past the movers as they stand. */
  readonly sunlit: Sunlit;
  /** By surface id, whether the direct sun reaches it. With this, links in the shade cost nothing. */
  readonly reach?: ArrayLike<number>;
  /** At rest by default. */
  readonly movers?: Movers | null;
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
  /** Made when some light first passes a link or a door. */
  private unbaked?: UnbakedLight;
  /** That light along one row of a chart. */
  private readonly added: Float32Array;
  private readonly seen = vector();
  private readonly day = vector();
  private readonly glow = vector();

  /** `world` has its movers at rest. */
  constructor(
    private readonly world: World,
    readonly bake: Bake,
    private readonly prepared = prepareBake(world, bake),
  ) {
    this.charts = mapCharts(world, bake.layout);
    this.chartList = listCharts(world, bake.layout);
    this.lamplight = new Lamplight(world);
    this.gains = new Float32Array(3 * bake.layout.width);
    this.added = new Float32Array(this.gains.length);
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
    const { sun, cloud } = conditions;
    const sunlit = throughTints(this.world, sun, conditions.sunlit);
    const { charts } = this;
    const { sunBounce, irradiance, probes } = this.prepared;
    const daylight = daylightOf(new Daylight(), sun, cloud);
    const size = charts.width * charts.height;
    const lightmap = spare?.lightmap.length === size ? spare.lightmap : new Uint32Array(size);
    const linear = weightsFor(daylight, { ...conditions, physical: true });
    const moved = withMovers(this.world, conditions.movers);
    const baked = { lightmap, daylight, sun, sunlit: withDoorsShut(sunlit, moved, sun) };
    solveBounce(sunBounce, sun, baked.sunlit);
    yield;
    const photons: Photon[] = [];
    for (const more of meanOf(daylight.sun) > 0 ? sunPhotons(moved, sun, conditions.reach) : []) {
      photons.push(...more);
      yield;
    }
    const isOpen = openFacesOf(moved).length > 0;
    if (isOpen) yield* this.fill(lightmap, linear, null);
    let unbaked = null;
    if (isOpen || photons.length > 0) {
      yield;
      unbaked = this.unbaked ??= new UnbakedLight(this.world, this.bake, this.chartList, probes.palette);
      yield* unbaked.solve(moved, photons, baked);
    }

    const linearLightmap = conditions.keepLinear ? new Uint32Array(size) : undefined;
    if (linearLightmap) yield* this.fill(linearLightmap, linear, unbaked);
    if (!conditions.physical) soften(sunBounce.gains);
    yield* this.fill(lightmap.fill(0), weightsFor(daylight, conditions), unbaked);
    const beams = photons.length > 0 ? sunlightInBeams(moved, sun) : undefined;
    return {
      charts,
      lightmap,
      linearLightmap,
      probes: shadeProbes(probes, lightmap, daylight, sun, sunlit, beams, spare?.probes),
      ambient: sampleGrid(irradiance, lightmap, openShade(daylight), spare?.ambient.samples),
    };
  }

  private *fill(lightmap: Uint32Array, weights: Weights, unbaked: UnbakedLight | null): Generator<void> {
    unbaked?.weigh(weights.dayLift, weights.saturation);
    readGains(this.prepared.gainGrid, this.prepared.sunBounce.gains);
    for (const chart of this.chartList) {
      for (let y = 0; y < chart.rows; y++) {
        this.composeRow(lightmap, chart, y, weights, unbaked);
        yield;
      }
      fillBorder(lightmap, chart, extendLight);
    }
  }

  private composeRow(
    out: Uint32Array,
    chart: Chart,
    y: number,
    weights: Weights,
    unbaked: UnbakedLight | null,
  ): void {
    const { bake, gains, seen, day, glow } = this;
    const { sky, sun, dayLift, glowLift, shade, saturation, dusk } = weights;
    const { planes } = bake;
    const lamps = dusk > 0 ? this.lamplight.on(chart) : null;
    const added = unbaked?.readRow(this.added, chart, y) ? this.added : null;
    gainsOfRow(gains, this.prepared.gainGrid, chart, y);
    for (let x = 0, texel = chart.first + y * chart.stride; x < chart.columns; x++, texel++) {
      readSky(seen, bake, texel);
      const region = planes[REGION][texel];
      const contact = shade[planes[OPENNESS][texel]];
      readColour(day, bake, BOUNCE, texel);
      if (bake.glowRange > 0) readColour(glow, bake, GLOW, texel);
      const grey = meanOf(day);
      for (let c = 0; c < 3; c++) {
        const bounced = (grey + (day[c] - grey) * saturation) * (sky[c] + gains[3 * x + c] * sun[c]);
        day[c] = contact * ((seen[c] * sky[c] + bounced) * dayLift[region] + glow[c] * glowLift[region]);
        if (added) day[c] += contact * added[3 * x + c];
        if (lamps) day[c] += dusk * lamps[3 * (y * chart.columns + x) + c];
      }
      out[texel] = packLight(day[0], day[1], day[2]);
    }
  }
}
