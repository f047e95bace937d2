// Turns the sun into what the renderers need: shadow maps, and lighting composed from a level's bake. In the
// page it lives in a worker of its own, and writes into arrays that the page has finished with.

import { transfer } from 'comlink';
import { vec3 } from 'gl-matrix';
import type { Level } from '../level/format.ts';
import type { Bake } from '../light/atlas.ts';
import { readBake } from '../light/bake-file.ts';
import { Composer } from '../light/compose/composer.ts';
import { faceKey } from '../light/fingerprint.ts';
import type { Charts, Lighting } from '../light/lighting.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { castShadows, sunAt, type ShadowMap } from '../view/shadow-map.ts';
import { compile } from '../world/compile.ts';
import type { World } from '../world/world.ts';
import { buffersOf } from './buffers.ts';

/** Radians. The bounce may be weighed with the shadows of a sun this far off, unless it must be exact. */
const NEAR_ENOUGH = 0.01;
const SLICE_MS = 2;
const PAUSE_MS = 5;

export class LightingWorker {
  private world!: World;
  /** For each of the caller's surfaces, its id here. */
  private ids: readonly number[] = [];
  /** The bake that stills are drawn from, and a better one if the page has since made it. */
  private reference: Composer | null = null;
  private best: Composer | null = null;
  private map: ShadowMap | null = null;
  private readonly mapSun = vector();
  private work: Generator<void, Lighting> | null = null;

  /** If it `sharesCores` with the drawing, it spreads its work over many frames, so that it holds up none for long. */
  constructor(private readonly sharesCores: boolean) {}

  /** `faces` are the keys of the caller's surfaces, which after an edit are not in the compiler's order. */
  open(level: Level, probes: World['probes'], faces: readonly number[]): void {
    this.world = compile(level, { probes });
    this.match(faces);
    this.reference = this.best = this.map = this.work = null;
  }

  /** Takes a level with the same shape and paint as the last, and so the same bakes. Its probes may have moved. */
  amend(level: Level, probes: World['probes'], faces: readonly number[]): void {
    const { reference, best, world } = this;
    this.world = { ...world, level, probes };
    this.match(faces);
    if (probes.join() === world.probes.join()) return;
    if (reference) this.accept(reference.bake, true);
    if (best && best !== reference) this.accept(best.bake, false);
  }

  /** Calls are answered in order, so this one tells when those before it have been. */
  idle(): void {}

  /** False if the file is a bake of some other level. */
  read(file: Uint8Array): boolean {
    const bake = readBake(file, this.world);
    if (bake) this.accept(bake, true);
    return bake !== null;
  }

  accept(bake: Bake, isReference: boolean): void {
    this.best = new Composer(this.world, bake);
    if (isReference) this.reference = this.best;
  }

  shadows(sun: Vec3, spare?: Uint16Array): ShadowMap {
    const map = this.mapFor(sun, 0);
    const depths = spare ?? new Uint16Array(map.depths.length);
    depths.set(map.depths);
    const reach = Int32Array.from(this.ids.map((id) => map.reach[id]));
    return transfer({ ...map, depths, reach }, [depths.buffer]);
  }

  /**
   * Null until there is a bake, or if something newer overtakes it. If `exact`, the result is the same wherever
   * and whenever it is asked for, and is made without a rest.
   */
  async light(sun: Vec3, cloud: number, exact: boolean, spare?: Lighting): Promise<Lighting | null> {
    const composer = exact ? this.reference : this.best;
    if (!composer) return null;
    this.mapFor(sun, exact ? 0 : NEAR_ENOUGH);
    const sunlit = (point: Vec3): number => sunAt(this.map!, point);
    const work = (this.work = composer.composing({ sun, cloud, sunlit }, spare));
    for (let since = performance.now(); work === this.work;) {
      const { done, value } = work.next();
      if (done) return transfer({ ...value, charts: this.renumbered(value.charts) }, buffersOf(value));
      if (exact || !this.sharesCores || performance.now() - since < SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      since = performance.now();
    }
    return null;
  }

  private match(faces: readonly number[]): void {
    const own = this.world.surfaces.map(faceKey);
    const ids = new Map(own.map((key, id) => [key, id]));
    this.ids = faces.map((key, id) => (key === own[id] ? id : (ids.get(key) ?? 0)));
  }

  private renumbered(charts: Charts): Charts {
    const mapping = new Float32Array(4 * this.ids.length);
    for (let i = 0; i < mapping.length; i++) mapping[i] = charts.mapping[4 * this.ids[i >> 2] + (i & 3)];
    return { ...charts, mapping };
  }

  private mapFor(sun: Vec3, tolerance: number): ShadowMap {
    if (!this.map || vec3.distance(sun, this.mapSun) > tolerance) {
      this.map = castShadows(this.world, sun, this.map?.depths as Uint16Array<ArrayBuffer>);
      this.mapSun.set(sun);
    }
    return this.map;
  }
}
