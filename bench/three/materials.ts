// The peer's textures and materials. They are raw shader materials, as three.js's own can neither read a
// texture array nor add the haze, and would filter the shadow map five times over.

import * as THREE from 'three';
import { PROBE_SIZE } from '../../src/engine/light/lighting.ts';
import type { Layers } from '../../src/engine/materials/material.ts';
import { INTEGERS, REALS } from '../../src/engine/render/constants.ts';
import type { Frame } from '../../src/engine/view/frame.ts';
import { MEMBERS } from '../../src/engine/render/gpu/uniform-block.ts';
import { BILLBOARD_TEXELS, ROW } from '../../src/engine/view/layout.ts';
import type { ShadowMap } from '../../src/engine/view/shadow-map.ts';
import { Uniforms } from '../../src/engine/view/uniforms.ts';
import type { View } from '../../src/engine/view/views.ts';
import doorFragment from './door.frag';
import propFragment from './prop.frag';
import propVertex from './prop.vert';
import skyFragment from './sky.frag';
import skyVertex from './sky.vert';
import stoneFragment from './stone.frag';
import stoneVertex from './stone.vert';

/** Metres. */
export const [NEAR, FAR] = [0.1, 1000];
export const MAX_BILLBOARDS = 4096;

/** The peer has one shadow map, which covers what the product's last cascade does. Four rows, from a point to 0–1. */
export const wholeLevelProjection = ({ projection, outerScale }: ShadowMap): number[] => [
  ...projection.map((share, i) => share * outerScale * (i < 8 ? 2 : 8) + (i % 4 === 3 ? 0.5 : 0)),
  0,
  0,
  0,
  1,
];

const SHADERS = {
  stone: [stoneVertex, stoneFragment, {}],
  sky: [skyVertex, skyFragment, { depthWrite: false, side: THREE.DoubleSide }],
  door: [stoneVertex, doorFragment, { colorWrite: false }],
  /** Sets the depth back to the far plane. */
  far: [skyVertex, doorFragment, { depthFunc: THREE.AlwaysDepth, side: THREE.DoubleSide }],
  props: [
    propVertex,
    propFragment,
    { depthWrite: false, side: THREE.DoubleSide, transparent: true, forceSinglePass: true },
  ],
} satisfies Record<string, [string, string, THREE.ShaderMaterialParameters]>;
export type Kind = keyof typeof SHADERS;

const CONSTANTS = Object.fromEntries([
  ...Object.entries(INTEGERS).map(([name, value]) => [name, `${value}u`]),
  ...Object.entries(REALS).map(([name, value]) => [name, `(${value.toExponential()})`]),
]);

/** A material pays only for the effects that are switched on. */
export type Switches = Partial<
  Record<'HAZE' | 'RAINING' | 'WET' | 'GLOSSY' | 'MIRRORED' | 'LINKED', boolean>
>;

function layersTexture({ levels, size, count }: Layers, wrap: THREE.Wrapping): THREE.Texture {
  const texture = new THREE.DataArrayTexture(levels[0], size, size, count);
  texture.setValues({
    wrapS: wrap,
    wrapT: wrap,
    minFilter: THREE.LinearMipmapNearestFilter,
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

export class Materials {
  readonly billboardTexels: THREE.DataTexture;
  private readonly uniforms: Record<string, THREE.IUniform> = {};
  private readonly materials = new Map<string, THREE.RawShaderMaterial>();
  private readonly sources: Record<string, object> = {};

  constructor(targets: Record<string, THREE.Texture>) {
    this.billboardTexels = new THREE.DataTexture(
      new Uint32Array(4 * BILLBOARD_TEXELS * MAX_BILLBOARDS),
      ROW,
      (BILLBOARD_TEXELS * MAX_BILLBOARDS) / ROW,
      THREE.RGBAIntegerFormat,
      THREE.UnsignedIntType,
    );
    const loaded = {
      materials: null,
      sprites: null,
      lightmap: null,
      probes: null,
      wholeShadowMatrix: null,
    };
    const own = { frameTexels: this.billboardTexels };
    const values = Object.assign(new Uniforms(), targets, loaded, own);
    for (const [name, value] of Object.entries(values)) this.uniforms[name] = { value };
  }

  /** Takes the frame's uniforms, and uploads whatever is new in its resources. */
  follow({ resources: { materials, sprites, lighting, shadow }, uniforms }: Frame): void {
    for (const { name } of MEMBERS) this.uniforms[name].value = uniforms[name];
    this.uniforms.wholeShadowMatrix.value = wholeLevelProjection(shadow);
    this.load('materials', materials.layers, () => layersTexture(materials.layers, THREE.RepeatWrapping));
    this.load('sprites', sprites, () => layersTexture(sprites, THREE.ClampToEdgeWrapping));
    this.load('lightmap', lighting, () => lightTexture(lighting.lightmap, lighting.charts.width));
    this.load('probes', lighting, () => lightTexture(lighting.probes, PROBE_SIZE));
  }

  material(kind: Kind, switches: Switches): THREE.RawShaderMaterial {
    const on = Object.entries(switches).flatMap(([name, value]) => (value ? name : []));
    const key = [kind, ...on].join();
    if (this.materials.has(key)) return this.materials.get(key)!;
    const [vertex, fragment, options] = SHADERS[kind];
    const header = [
      'precision highp float;',
      'precision highp int;',
      ...on.map((name) => `#define ${name}`),
      ...MEMBERS.map(({ name, type }) => `uniform ${type} ${name};`),
      '',
    ].join('\n');
    const material = new THREE.RawShaderMaterial({
      ...options,
      glslVersion: THREE.GLSL3,
      uniforms: this.uniforms,
      defines: switches.RAINING ? CONSTANTS : { ...CONSTANTS, MIST: '0.0' },
      vertexShader: header + vertex,
      fragmentShader: header + fragment,
    });
    this.materials.set(key, material);
    return material;
  }

  /** A new material, whose near plane is the view's door, as in an oblique projection. */
  inView(kind: Kind, { index, entry, gain, right, forward }: View): THREE.Material {
    const { glslVersion, defines, vertexShader, fragmentShader } = this.material(kind, { LINKED: true });
    const plane = index > 0 ? [entry[0], entry[2], -entry[1], -1] : [0, 0, -1 / NEAR, -1];
    const uniforms = {
      ...this.uniforms,
      nearPlane: { value: plane.map((value) => 2 * NEAR * value) },
      viewGain: { value: gain },
      cameraPlan: { value: [right[0], right[1], forward[0], forward[1]] },
    };
    return new THREE.RawShaderMaterial({
      ...SHADERS[kind][2],
      glslVersion,
      defines,
      vertexShader,
      fragmentShader,
      uniforms,
    });
  }

  private load(name: string, source: object, make: () => THREE.Texture): void {
    if (this.sources[name] === source) return;
    this.sources[name] = source;
    const uniform: THREE.IUniform<THREE.Texture | null> = this.uniforms[name];
    uniform.value?.dispose();
    uniform.value = make();
    uniform.value.needsUpdate = true;
  }
}
