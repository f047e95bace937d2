// Keeps the GPU's copy of a frame's data. Each sampler has its own texture unit for good, so drawing binds nothing.

import { createTexture, type TextureOptions } from 'twgl.js';
import { PROBE_SIZE, type Lighting } from '../../light/lighting.ts';
import type { Layers } from '../../materials/material.ts';
import type { Frame } from '../../view/frame.ts';
import { BILLBOARD_TEXELS, ROW, VIEW_TEXELS } from '../../view/layout.ts';
import { SHADOW_SIZE, type ShadowMap } from '../../view/shadow-map.ts';
import { surfaceTableOf, type SurfaceTable } from '../surface-table.ts';
import type { Tiles } from './tiles.ts';

/** In the order of their units. No shader reads the last. */
export const SAMPLERS = [
  'spanTexels',
  'spanIndex',
  'surfaceTexels',
  'viewTexels',
  'billboardTexels',
  'tileTexels',
  'materials',
  'sprites',
  'lightmap',
  'probes',
  'reflection',
  'shadowMap',
  'nextShadowMap',
  'comingShadowMap',
] as const;
export const UNIT = Object.fromEntries(SAMPLERS.map((name, unit) => [name, unit])) as Record<
  (typeof SAMPLERS)[number],
  number
>;

/** Rows of the coming shadow map to upload in one frame. */
const SHADOW_SLICE = 32;

interface Slot {
  texture: WebGLTexture | null;
  width: number;
  height: number;
  /** What it holds, and for a shadow map, how many rows of that so far. */
  source: Layers | Lighting | SurfaceTable | ShadowMap | null;
  rows: number;
  filter: number;
}

export class Textures {
  private readonly slots = SAMPLERS.map((): Slot => ({
    texture: null,
    width: 0,
    height: 0,
    source: null,
    rows: 0,
    filter: 0,
  }));
  /** Three textures take turns at the shadow maps' units. */
  private readonly shadows = this.slots.slice(UNIT.shadowMap);
  private readonly boundShadows: (Slot | null)[] = [null, null];

  constructor(private readonly gl: WebGL2RenderingContext) {}

  update({ spans, views, billboards, scenery, quality }: Frame, tiles: Tiles): void {
    const { gl, slots } = this;
    this.list(UNIT.spanTexels, gl.RGBA32UI, spans.words, spans.count);
    this.list(UNIT.tileTexels, gl.RGBA32UI, tiles.texels, tiles.count);
    this.list(UNIT.spanIndex, gl.R32UI, spans.index, spans.indexCount);
    this.list(UNIT.billboardTexels, gl.RGBA32F, billboards.texels, billboards.count * BILLBOARD_TEXELS);
    if (scenery.world.hasLinks || spans.reflects || !slots[UNIT.viewTexels].texture)
      this.list(UNIT.viewTexels, gl.RGBA32F, views.texels, views.count * VIEW_TEXELS);

    const table = surfaceTableOf(scenery);
    if (slots[UNIT.surfaceTexels].source !== table)
      this.list(UNIT.surfaceTexels, gl.RGBA32UI, table.words, table.words.length / 4);
    slots[UNIT.surfaceTexels].source = table;
    this.layers(
      UNIT.materials,
      scenery.materials.layers,
      quality === 'full' ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR_MIPMAP_NEAREST,
    );
    this.layers(UNIT.sprites, scenery.sprites, gl.LINEAR_MIPMAP_LINEAR);
    const { lighting } = scenery;
    if (slots[UNIT.lightmap].source !== lighting) {
      this.light(UNIT.lightmap, lighting.lightmap, lighting.charts.width);
      this.light(UNIT.probes, lighting.probes, PROBE_SIZE);
      slots[UNIT.lightmap].source = lighting;
    }
    this.shadow(UNIT.shadowMap, scenery.shadow, scenery.nextShadow, scenery.comingShadow);
    this.shadow(UNIT.nextShadowMap, scenery.nextShadow, scenery.shadow, scenery.comingShadow);
    if (scenery.comingShadow)
      this.shadow(UNIT.comingShadowMap, scenery.comingShadow, scenery.shadow, scenery.nextShadow);
  }

  dispose(): void {
    for (const { texture } of this.slots) this.gl.deleteTexture(texture);
  }

  private allocate(slot: Slot, width: number, height: number, options: TextureOptions): void {
    const { gl } = this;
    gl.deleteTexture(slot.texture);
    slot.texture = createTexture(gl, { width, height, wrap: gl.CLAMP_TO_EDGE, auto: false, ...options });
    slot.width = width;
    slot.height = height;
  }

  /** Uploads only the rows that hold the first `count` texels. */
  private list(unit: number, internalFormat: number, data: Uint32Array | Float32Array, count: number): void {
    const { gl } = this;
    const slot = this.slots[unit];
    const single = internalFormat === gl.R32UI;
    const floats = internalFormat === gl.RGBA32F;
    const rows = Math.ceil(count / ROW);
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (!slot.texture || rows > slot.height) {
      this.allocate(slot, ROW, Math.ceil(data.length / (single ? ROW : 4 * ROW)), {
        internalFormat,
        minMag: gl.NEAREST,
      });
    }
    const format = single ? gl.RED_INTEGER : floats ? gl.RGBA : gl.RGBA_INTEGER;
    if (count > 0)
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        0,
        Math.min(count, ROW),
        rows,
        format,
        floats ? gl.FLOAT : gl.UNSIGNED_INT,
        data,
        0,
      );
  }

  private layers(unit: number, layers: Layers, filter: number): void {
    const { gl } = this;
    const slot = this.slots[unit];
    if (slot.source === layers && slot.filter === filter) return;
    const target = gl.TEXTURE_2D_ARRAY;
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (slot.source !== layers) {
      const { size, count, levels } = layers;
      this.allocate(slot, size, size, {
        target,
        depth: count,
        src: levels[0],
        mag: gl.LINEAR,
        internalFormat: gl.RGBA8,
      });
      for (let level = 1; level < levels.length; level++) {
        gl.texImage3D(
          target,
          level,
          gl.RGBA8,
          size >> level,
          size >> level,
          count,
          0,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          levels[level],
        );
      }
    }
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, filter);
    slot.source = layers;
    slot.filter = filter;
  }

  private light(unit: number, texels: Uint32Array, width: number): void {
    const { gl } = this;
    const slot = this.slots[unit];
    const height = texels.length / width;
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (slot.width !== width || slot.height !== height)
      this.allocate(slot, width, height, { internalFormat: gl.RGB10_A2, minMag: gl.LINEAR });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_INT_2_10_10_10_REV, texels);
  }

  /** Puts `map` at a unit, in whichever texture has it already or holds neither of the other two. */
  private shadow(unit: number, map: ShadowMap, keep: ShadowMap, keepToo: ShadowMap | null): void {
    const { gl, shadows } = this;
    let slot: Slot | null = null;
    for (let i = 0; i < shadows.length && slot?.source !== map; i++) {
      const { source } = shadows[i];
      if (source === map || (!slot && source !== keep && (source !== keepToo || !source))) slot = shadows[i];
    }
    if (!slot) return;
    if (slot.source !== map) slot.rows = 0;
    slot.source = map;
    const coming = unit === UNIT.comingShadowMap;
    if (slot.rows === SHADOW_SIZE && (coming || this.boundShadows[unit - UNIT.shadowMap] === slot)) return;

    gl.activeTexture(gl.TEXTURE0 + unit);
    if (slot.texture) gl.bindTexture(gl.TEXTURE_2D, slot.texture);
    else {
      this.allocate(slot, SHADOW_SIZE, SHADOW_SIZE, {
        internalFormat: gl.DEPTH_COMPONENT16,
        minMag: gl.LINEAR,
        compareMode: gl.COMPARE_REF_TO_TEXTURE,
      });
    }
    if (!coming) this.boundShadows[unit - UNIT.shadowMap] = slot;
    const rows = coming ? SHADOW_SLICE : SHADOW_SIZE - slot.rows;
    if (rows > 0) {
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        slot.rows,
        SHADOW_SIZE,
        rows,
        gl.DEPTH_COMPONENT,
        gl.UNSIGNED_SHORT,
        map.depths,
        slot.rows * SHADOW_SIZE,
      );
    }
    slot.rows += rows;
  }
}
