// Keeps the GPU's copy of what a frame is drawn from. A part of the resources is uploaded when it is a new object.

import { PROBE_SIZE, type Lighting } from '../../light/lighting.ts';
import type { Frame } from '../../view/frame.ts';
import { ROW } from '../../view/layout.ts';
import { LayersTexture } from './layers-texture.ts';
import { ShadowTextures } from './shadow-textures.ts';
import { TextureRing } from './texture-ring.ts';
import { UNIT } from './units.ts';

/** The share of the materials' fade by which they must be uploaded, since their finest level starts to show. */
const UPLOADED_BY = 0.75;

export class Textures {
  private readonly texels: TextureRing;
  private readonly index: TextureRing;
  private readonly glass: TextureRing;
  private readonly lightmap: TextureRing;
  private readonly probes: TextureRing;
  private readonly materials: LayersTexture;
  private readonly sprites: LayersTexture;
  private readonly shadows: ShadowTextures;
  private readonly samplers: Record<'fast' | 'full', WebGLSampler>;
  private lighting: Lighting | null = null;
  private glassWords?: Uint32Array;

  constructor(private readonly gl: WebGL2RenderingContext) {
    const word = { internal: gl.R32UI, format: gl.RED_INTEGER, type: gl.UNSIGNED_INT, filter: gl.NEAREST };
    const words = {
      internal: gl.RGBA32UI,
      format: gl.RGBA_INTEGER,
      type: gl.UNSIGNED_INT,
      filter: gl.NEAREST,
    };
    const light = {
      internal: gl.RGB10_A2,
      format: gl.RGBA,
      type: gl.UNSIGNED_INT_2_10_10_10_REV,
      filter: gl.LINEAR,
    };
    this.texels = new TextureRing(gl, UNIT.frameTexels, words, 3);
    this.index = new TextureRing(gl, UNIT.runIndex, word, 3);
    this.glass = new TextureRing(gl, UNIT.glassTexels, words, 1);
    this.lightmap = new TextureRing(gl, UNIT.lightmap, light, 2);
    this.probes = new TextureRing(gl, UNIT.probes, light, 2);
    this.materials = new LayersTexture(gl, UNIT.materials);
    this.sprites = new LayersTexture(gl, UNIT.sprites);
    this.shadows = new ShadowTextures(gl);
    const sampler = (min: GLenum): WebGLSampler => {
      const made = gl.createSampler();
      gl.samplerParameteri(made, gl.TEXTURE_MIN_FILTER, min);
      for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.samplerParameteri(made, wrap, gl.CLAMP_TO_EDGE);
      return made;
    };
    this.samplers = { fast: sampler(gl.LINEAR_MIPMAP_NEAREST), full: sampler(gl.LINEAR_MIPMAP_LINEAR) };
    gl.bindSampler(UNIT.sprites, this.samplers.full);
  }

  update({ texels, runs, resources, uniforms }: Frame): void {
    this.texels.upload(texels.words, ROW, texels.words.length / (4 * ROW), Math.ceil(texels.count / ROW));
    this.index.upload(runs.index, ROW, runs.index.length / ROW, Math.ceil(runs.indexLength / ROW));
    const glass = resources.world.glass?.words;
    if (glass && glass !== this.glassWords) this.glass.upload(glass, ROW, glass.length / (4 * ROW));
    this.glassWords = glass;
    const { lighting } = resources;
    if (lighting !== this.lighting) {
      this.lightmap.upload(lighting.lightmap, lighting.charts.width, lighting.charts.height);
      this.probes.upload(lighting.probes, PROBE_SIZE, lighting.probes.length / PROBE_SIZE);
    }
    this.lighting = lighting;
    this.materials.update(resources.materials.layers, resources.detail / UPLOADED_BY, uniforms.leastLod);
    this.sprites.update(resources.sprites);
    this.shadows.update(resources);
  }

  /** At fast quality a pixel takes one mip level of the materials, and a driver need not look at two. */
  filterFor(quality: 'fast' | 'full'): void {
    this.gl.bindSampler(UNIT.materials, this.samplers[quality]);
  }

  dispose(): void {
    const { texels, index, glass, lightmap, probes, materials, sprites, shadows } = this;
    for (const part of [texels, index, glass, lightmap, probes, materials, sprites, shadows]) part.dispose();
    for (const sampler of Object.values(this.samplers)) this.gl.deleteSampler(sampler);
  }
}
