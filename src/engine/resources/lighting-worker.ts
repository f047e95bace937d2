// Turns the sun into what the renderers need: shadow maps, and lighting composed from a level's bake. In the
// page it lives in a worker, and writes into arrays that the page has finished with.

import { transfer } from 'comlink';
import { vec3 } from 'gl-matrix';
import type { Bake } from '../light/atlas.ts';
import { readBake } from '../light/bake-file.ts';
import { Composer, prepareBake, type PreparedBake } from '../light/compose/composer.ts';
import type { Lighting } from '../light/lighting.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { markLitLinks } from '../view/lit-links.ts';
import { castShadows, shadowCentre, sunOnFace, type ShadowMap } from '../view/shadow-map.ts';
import { sameMovers, withMovers, type Movers } from '../world/movers.ts';
import type { World } from '../world/world.ts';
import { buffersOf } from './lighting-scheduler.ts';

/** Radians. The bounce may be weighed with the shadows of a sun this far off, unless it must be exact. */
const NEAR_ENOUGH = 0.01;

export interface WorkerOptions {
  /** Called between small steps of work. It returns a promise when other calls, or the drawing, should have a turn. */
  pause?: () => Promise<void> | undefined;
  /** Gives what `make` gave before for the same inputs, if that has been kept. */
  memoize?: <T>(inputs: readonly (string | Uint8Array)[], make: () => T) => T;
}

export class LightingWorker {
  private world!: World;
  /** For the bake that stills are drawn from, and for a better one if the page has since made it. */
  private reference: Composer | null = null;
  private best: Composer | null = null;
  private map: ShadowMap | null = null;
  private readonly mapSun = vector();
  private mapMovers?: Movers;
  private work: Generator<void, Lighting> | null = null;

  constructor(private readonly options: WorkerOptions = {}) {}

  open(world: World): void {
    this.world = world;
    this.reference = this.best = this.map = this.work = null;
  }

  /** For an edit that leaves the shape and the paint as they were, and so the bakes. */
  amend(level: World['level'], probes: World['probes']): void {
    const { reference, best, world } = this;
    this.world = { ...world, level, probes };
    if (probes.join() === world.probes.join()) return;
    if (reference) this.accept(reference.bake, true);
    if (best && best !== reference) this.accept(best.bake, false);
  }

  /** Calls are answered in order, so this one tells when those before it have been. */
  idle(): void {}

  /** False if the file is a bake of some other level. */
  read(file: ArrayBuffer): boolean {
    const bytes = new Uint8Array(file);
    return this.use([bytes], () => readBake(bytes, this.world), true);
  }

  accept(bake: Bake, isReference: boolean): void {
    this.use([JSON.stringify(bake.albedos), bake.transfer.shares, ...bake.planes], () => bake, isReference);
  }

  shadows(sun: Vec3, eye?: Vec3, spare?: Uint16Array, movers?: Movers | null): ShadowMap {
    const map = this.mapFor(sun, 0, eye, movers);
    const depths = spare ?? new Uint16Array(map.depths.length);
    depths.set(map.depths);
    return transfer({ ...map, depths }, [depths.buffer]);
  }

  /** The same wherever and whenever it is asked for, and made without a pause. Null until there is a reference bake. */
  still(
    sun: Vec3,
    cloud: number,
    eye?: Vec3,
    movers?: Movers | null,
    keepLinear = false,
  ): { shadow: ShadowMap; lighting: Lighting } | null {
    if (!this.reference) return null;
    this.work = null;
    const shadow = this.shadows(sun, eye, undefined, movers);
    const sunlit = (point: Vec3, normal: Vec3): number => sunOnFace(shadow, point, normal);
    const lighting = this.reference.compose({ sun, cloud, sunlit, reach: shadow.reach, movers, keepLinear });
    return transfer({ shadow, lighting }, [
      shadow.depths.buffer,
      ...(lighting.linearLightmap ? [lighting.linearLightmap.buffer] : []),
      ...buffersOf(lighting),
    ]);
  }

  /** From the best bake so far. Null until there is one, or if something newer overtakes it. */
  async light(sun: Vec3, cloud: number, spare?: Lighting, movers?: Movers | null): Promise<Lighting | null> {
    if (!this.best) return null;
    this.mapFor(sun, NEAR_ENOUGH, this.map?.centre, movers);
    const sunlit = (point: Vec3, normal: Vec3): number => sunOnFace(this.map!, point, normal);
    const work = (this.work = this.best.composing(
      { sun, cloud, sunlit, reach: this.map!.reach, movers },
      spare,
    ));
    while (work === this.work) {
      const { done, value } = work.next();
      if (done) return transfer(value, buffersOf(value));
      const paused = this.options.pause?.();
      if (paused) await paused;
    }
    return null;
  }

  /** `source` identifies the bake. */
  private use(source: (string | Uint8Array)[], bakeOf: () => Bake | null, isReference: boolean): boolean {
    const { world } = this;
    const prepare = (): PreparedBake | null => {
      const bake = bakeOf();
      return bake && prepareBake(world, bake);
    };
    const { memoize } = this.options;
    const prepared = memoize
      ? memoize([JSON.stringify([world.level, world.probes]), ...source], prepare)
      : prepare();
    if (!prepared) return false;
    this.best = new Composer(world, prepared.bake, prepared);
    if (isReference) this.reference = this.best;
    return true;
  }

  private mapFor(sun: Vec3, tolerance: number, eye?: Vec3, movers?: Movers | null): ShadowMap {
    const world = withMovers(this.world, movers);
    const centre = shadowCentre(this.world, eye);
    if (
      !this.map ||
      !sameMovers(world.moving?.movers, this.mapMovers) ||
      vec3.distance(sun, this.mapSun) > tolerance ||
      !vec3.exactEquals(centre, this.map.centre)
    ) {
      this.map = castShadows(world, sun, centre, this.map?.depths as Uint16Array<ArrayBuffer>);
      markLitLinks(this.map, world, sun);
      this.mapSun.set(sun);
      this.mapMovers = world.moving?.movers;
    }
    return this.map;
  }
}
