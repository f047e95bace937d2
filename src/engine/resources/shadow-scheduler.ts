// Keeps the shadows moving. While the sun drifts, maps are cast a little ahead along the way that it is going, and
// faded from one to the next. When it jumps or races, each new map is for the sun at the time of asking.
// Each map is centred on the eye, so detail follows the player by the same fade.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import type { RenderResources } from '../view/render-resources.ts';
import type { ShadowMap } from '../view/shadow-map.ts';

/** Radians between maps: a patch of sunlight thrown from 30 m moves about one texel. */
export const KEYFRAME_ANGLE = 0.0034;
/** Radians that the sun may stray from the line between two maps. */
const STRAY = KEYFRAME_ANGLE / 20;
/** While the sun stands still: metres that the eye may be from a map's centre, and seconds of the fade to a new one. */
const OFF_CENTRE = 2;
const RECENTRING = 0.5;

export type Shadows = Pick<RenderResources, 'shadow' | 'nextShadow' | 'shadowBlend' | 'comingShadow'>;
type Cast = (sun: Vec3, spare?: Uint16Array) => Promise<ShadowMap>;

const [way, offset] = [vector(), vector()];

export class ShadowScheduler {
  /** The suns of `shadow`, `nextShadow` and `comingShadow`. The first is null if the maps are of an older world. */
  private from: Vec3 | null;
  private to: Vec3;
  private coming = vector();
  /** The true sun when a map was last asked for. */
  private earlier: Vec3;
  private busy = false;
  /** The sun at the last frame, and the seconds for which it has been there. */
  private readonly lastSun = vector();
  private standing = 0;
  /** The sun of a map that is fading in only for its better centre. */
  private recentring: Vec3 | null = null;
  /** Counts the times that the maps were all replaced, so that an answer to an old request is known. */
  private generation = 0;
  private readonly spares: Uint16Array[] = [];
  /** The first frame's map, which is never given to the worker: see `buffersOf`. */
  private readonly castHere: WeakSet<ShadowMap>;

  /** `onChange` is called when a map arrives, and should lead to `follow`. */
  constructor(
    private shadows: Shadows,
    sun: Vec3 | null,
    private readonly cast: Cast,
    private readonly onChange: () => void,
  ) {
    this.castHere = new WeakSet([shadows.shadow]);
    this.to = this.earlier = sun?.slice() ?? vector();
    this.from = sun && this.to;
  }

  /** Shows one map, cast for this very sun. */
  hold(map: ShadowMap, sun: Vec3): void {
    const { shadows } = this;
    for (const old of new Set([shadows.shadow, shadows.nextShadow, shadows.comingShadow]))
      if (old !== map) this.recycle(old);
    this.recentring = null;
    shadows.shadow = shadows.nextShadow = map;
    shadows.comingShadow = null;
    shadows.shadowBlend = 0;
    this.from = this.to = this.earlier = sun.slice();
    this.generation++;
  }

  /** The world has changed: its old maps serve until a new one comes. */
  restart(shadows: Shadows): void {
    this.shadows = shadows;
    this.from = this.recentring = null;
    this.generation++;
  }

  /** Something that casts a shadow has moved: the maps serve until a new one comes. */
  invalidate(): void {
    this.from = this.recentring = null;
  }

  follow(sun: Vec3): void {
    if (this.recentring) {
      if (vec3.exactEquals(sun, this.recentring)) return;
      this.hold(this.shadows.nextShadow, this.recentring);
    }
    const { shadows, from, to } = this;
    if (from && vec3.exactEquals(sun, from) && shadows.shadowBlend === 0) return;
    // With one map, the sun itself shows which way it is going.
    const share = !from
      ? NaN
      : from === to
        ? 1 + vec3.distance(sun, to) / KEYFRAME_ANGLE
        : shareOf(sun, from, to);
    if (!from || !(share >= 0 && share <= 2)) return this.catchUp(sun.slice());
    if (share > 1 && shadows.comingShadow) {
      if (shadows.shadow !== shadows.nextShadow) this.recycle(shadows.shadow);
      shadows.shadow = shadows.nextShadow;
      shadows.nextShadow = shadows.comingShadow;
      shadows.comingShadow = null;
      [this.from, this.to] = [to, this.coming];
      return this.follow(sun);
    }
    if (from !== to) shadows.shadowBlend = Math.min(share, 1);
    if (!shadows.comingShadow && !this.busy) this.castAhead(sun, 2 - share);
  }

  /** Call it once a frame. While the sun stands still no keyframes come, so this fades to a map around the eye. */
  recentre(sun: Vec3, eye: Vec3, seconds: number): void {
    const { shadows } = this;
    this.standing = (vec3.exactEquals(sun, this.lastSun) ? this.standing : 0) + seconds;
    this.lastSun.set(sun);
    if (this.recentring) {
      shadows.shadowBlend += seconds / RECENTRING;
      if (shadows.shadowBlend >= 1) this.hold(shadows.nextShadow, this.recentring);
      return this.onChange();
    }
    if (this.busy || this.standing < RECENTRING || vec3.distance(eye, shadows.nextShadow.centre) < OFF_CENTRE)
      return;
    const still = sun.slice();
    void this.request(still, (map) => {
      this.hold(shadows.shadowBlend < 0.5 ? shadows.shadow : shadows.nextShadow, still);
      shadows.nextShadow = map;
      this.recentring = still;
    });
  }

  private catchUp(sun: Vec3): void {
    if (!this.busy) void this.request(sun, (map) => this.hold(map, sun));
  }

  /** Casts for where the sun will be in so many keyframes, if it goes on as it has since the last cast. */
  private castAhead(sun: Vec3, keyframes: number): void {
    const moved = vec3.distance(this.earlier, sun);
    if (moved === 0) return;
    const ahead = vector();
    vec3.lerp(ahead, this.earlier, sun, 1 + (keyframes * KEYFRAME_ANGLE) / moved);
    this.earlier = sun.slice();
    vec3.normalize(ahead, ahead);
    void this.request(ahead, (map) => {
      this.shadows.comingShadow = map;
      this.coming = ahead;
    });
  }

  private async request(sun: Vec3, use: (map: ShadowMap) => void): Promise<void> {
    const { generation } = this;
    this.busy = true;
    const map = await this.cast(sun, this.spares.pop());
    this.busy = false;
    if (generation === this.generation) use(map);
    else this.recycle(map);
    this.onChange();
  }

  private recycle(map: ShadowMap | null): void {
    if (map && !this.castHere.has(map) && this.spares.length < 2) this.spares.push(map.depths);
  }
}

/** How far the sun is on the way from one direction to another, or NaN if it is off that line. */
function shareOf(sun: Vec3, from: Vec3, to: Vec3): number {
  vec3.subtract(way, to, from);
  vec3.subtract(offset, sun, from);
  const share = vec3.dot(offset, way) / vec3.squaredLength(way);
  return vec3.length(vec3.scaleAndAdd(offset, offset, way, -share)) > STRAY ? NaN : share;
}
