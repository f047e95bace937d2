// The peer's textures and materials. They are raw shader materials, as three.js's own can neither read a
// texture array nor add the haze, and would filter the shadow map five times over.

import * as THREE from 'three';
import { PROBE_SIZE } from '../../src/light/lighting.ts';
import type { Layers } from '../../src/materials/material.ts';
import { INTEGERS, REALS } from '../../src/render/constants.ts';
import type { Frame } from '../../src/view/frame.ts';
import { ROW, UNIFORMS } from '../../src/view/layout.ts';
import type { Scenery } from '../../src/view/scenery.ts';
import propFragment from './prop.frag';
import propVertex from './prop.vert';
import skyFragment from './sky.frag';
import skyVertex from './sky.vert';
import stoneFragment from './stone.frag';
import stoneVertex from './stone.vert';

const HEADER = [
  'precision highp float;',
  'precision highp int;',
  `uniform vec4 ${UNIFORMS.join(', ')};`,
  '',
].join('\n');
const CONSTANTS = Object.fromEntries([
  ...Object.entries(INTEGERS).map(([name, value]) => [name, `${value}u`]),
  ...Object.entries(REALS).map(([name, value]) => [name, `(${value.toExponential()})`]),
]);

/** What one pass draws with. */
export type Look = Record<'stone' | 'ground' | 'sky' | 'props', THREE.Material>;

function layersTexture({ levels, size, count }: Layers, wrap: THREE.Wrapping): THREE.Texture {
  const texture = new THREE.DataArrayTexture(levels[0], size, size, count);
  texture.setValues({
    wrapS: wrap,
    wrapT: wrap,
    minFilter: THREE.LinearMipmapLinearFilter,
    magFilter: THREE.LinearFilter,
    generateMipmaps: true,
  });
  return texture;
}

/** three.js has no ten-bit format, so the light keeps its top eight. */
function lightTexture(texels: Uint32Array, width: number): THREE.Texture {
  const words = texels.map(
    (word) => ((word >> 2) & 0xff) | ((word >> 4) & 0xff00) | ((word >> 6) & 0xff0000),
  );
  const texture = new THREE.DataTexture(new Uint8Array(words.buffer), width, texels.length / width);
  texture.minFilter = texture.magFilter = THREE.LinearFilter;
  return texture;
}

export class Looks {
  readonly dry: Look;
  readonly wet: Look;
  readonly mirrored: Look;
  readonly billboardTexels: THREE.DataTexture;
  private readonly uniforms: Record<string, THREE.IUniform> = {};
  private readonly sources: Record<string, object> = {};

  constructor({ uniforms, billboards: { texels } }: Frame, targets: Record<string, THREE.Texture>) {
    this.billboardTexels = new THREE.DataTexture(
      texels,
      ROW,
      texels.length / (4 * ROW),
      THREE.RGBAFormat,
      THREE.FloatType,
    );
    const loaded = { materials: null, sprites: null, lightmap: null, probes: null, cloudLayer: 0 };
    const values = { ...uniforms, ...targets, ...loaded, billboardTexels: this.billboardTexels };
    for (const [name, value] of Object.entries(values)) this.uniforms[name] = { value };
    this.dry = this.look({});
    this.wet = this.look({ WET: '' });
    this.mirrored = this.look({ MIRRORED: '' });
  }

  /** Uploads whatever is new in the scenery. */
  follow({ materials, sprites, lighting }: Scenery): void {
    this.uniforms.cloudLayer.value = materials.first.clouds;
    this.load('materials', materials.layers, () => layersTexture(materials.layers, THREE.RepeatWrapping));
    this.load('sprites', sprites, () => layersTexture(sprites, THREE.ClampToEdgeWrapping));
    this.load('lightmap', lighting, () => lightTexture(lighting.lightmap, lighting.charts.width));
    this.load('probes', lighting, () => lightTexture(lighting.probes, PROBE_SIZE));
  }

  private load(name: string, source: object, make: () => THREE.Texture): void {
    if (this.sources[name] === source) return;
    this.sources[name] = source;
    const uniform: THREE.IUniform<THREE.Texture | null> = this.uniforms[name];
    uniform.value?.dispose();
    uniform.value = make();
    uniform.value.needsUpdate = true;
  }

  private look(switches: Record<string, string>): Look {
    const material = (
      vertex: string,
      fragment: string,
      options?: THREE.ShaderMaterialParameters,
    ): THREE.Material =>
      new THREE.RawShaderMaterial({
        ...options,
        glslVersion: THREE.GLSL3,
        uniforms: this.uniforms,
        defines: { ...CONSTANTS, ...switches, ...options?.defines },
        vertexShader: HEADER + vertex,
        fragmentShader: HEADER + fragment,
      });
    const stone = material(stoneVertex, stoneFragment);
    return {
      stone,
      ground: 'WET' in switches ? material(stoneVertex, stoneFragment, { defines: { GROUND: '' } }) : stone,
      sky: material(skyVertex, skyFragment, { depthWrite: false, side: THREE.DoubleSide }),
      props: material(propVertex, propFragment, {
        depthWrite: false,
        side: THREE.DoubleSide,
        transparent: true,
        forceSinglePass: true,
      }),
    };
  }
}
