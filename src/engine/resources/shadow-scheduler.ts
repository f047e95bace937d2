// Keeps the shadows moving. While the clock runs at its usual pace, maps are cast for moments a little ahead
// and faded from one to the next. When it jumps or races, each new map is for the moment at which it was asked.

import type { Vec3 } from '../math/vector.ts';
import { sunPosition, type Clock } from '../sky/sun.ts';
import type { RenderResources } from '../view/render-resources.ts';
import type { ShadowMap } from '../view/shadow-map.ts';

/** Solar hours between maps: two seconds of play, in which the sun's patch moves about one texel. */
export const KEYFRAME_HOURS = 2 / 150;

export type Shadows = Pick<RenderResources, 'shadow' | 'nextShadow' | 'shadowBlend' | 'comingShadow'>;
type Cast = (sun: Vec3, spare?: Uint16Array) => Promise<ShadowMap>;

export class ShadowScheduler {
  /** The date and hours of `shadow` and `nextShadow`. `comingShadow` is a keyframe later. */
  private date = '';
  private readonly hours = new Float64Array(2);
  private busy = false;
  /** Counts the times that the maps were all replaced, so that an answer to an old question is known. */
  private era = 0;
  private readonly spares: Uint16Array[] = [];
  /** The first frame's map, which is never lent: see buffers.ts. */
  private readonly castHere: WeakSet<ShadowMap>;

  /** `onChange` is called when a map arrives, and should lead to `follow`. */
  constructor(
    private shadows: Shadows,
    clock: Pick<Clock, 'date' | 'hour'>,
    private readonly cast: Cast,
    private readonly onChange: () => void,
  ) {
    this.castHere = new WeakSet([shadows.shadow]);
    this.date = clock.date;
    this.hours.fill(clock.hour);
  }

  /** Shows one map, cast for this very moment. */
  hold(map: ShadowMap, date: string, hour: number): void {
    const { shadows } = this;
    for (const old of new Set([shadows.shadow, shadows.nextShadow, shadows.comingShadow])) this.recycle(old);
    shadows.shadow = shadows.nextShadow = map;
    shadows.comingShadow = null;
    shadows.shadowBlend = 0;
    this.date = date;
    this.hours.fill(hour);
    this.era++;
  }

  /** The world has changed: its old maps serve until a new one comes. */
  restart(shadows: Shadows): void {
    this.shadows = shadows;
    this.date = '';
    this.era++;
  }

  follow(clock: Clock): void {
    const { shadows, hours } = this;
    const lost = clock.date !== this.date || clock.hour < hours[0] || clock.hour > hours[1] + KEYFRAME_HOURS;
    if (lost) {
      if (!this.busy) void this.catchUp(clock);
      return;
    }
    if (clock.hour > hours[1] && shadows.comingShadow) {
      if (shadows.shadow !== shadows.nextShadow) this.recycle(shadows.shadow);
      shadows.shadow = shadows.nextShadow;
      shadows.nextShadow = shadows.comingShadow;
      shadows.comingShadow = null;
      hours[0] = hours[1];
      hours[1] += KEYFRAME_HOURS;
    }
    if (hours[1] > hours[0])
      shadows.shadowBlend = Math.min(1, (clock.hour - hours[0]) / (hours[1] - hours[0]));
    if (clock.hour > hours[0] && !shadows.comingShadow && !this.busy) void this.castAhead(clock);
  }

  private catchUp({ date, hour, sun }: Clock): Promise<void> {
    return this.request(sun.direction, (map) => this.hold(map, date, hour));
  }

  private castAhead({ site }: Clock): Promise<void> {
    const { direction } = sunPosition(site, this.date, this.hours[1] + KEYFRAME_HOURS);
    return this.request(direction, (map) => (this.shadows.comingShadow = map));
  }

  private async request(sun: Vec3, use: (map: ShadowMap) => void): Promise<void> {
    const { era } = this;
    this.busy = true;
    const map = await this.cast(sun, this.spares.pop());
    this.busy = false;
    if (era === this.era) use(map);
    else this.recycle(map);
    this.onChange();
  }

  private recycle(map: ShadowMap | null): void {
    if (map && !this.castHere.has(map) && this.spares.length < 2) this.spares.push(map.depths);
  }
}
