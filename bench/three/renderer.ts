// Draws a frame with three.js: the sun's shadow map if the sun has moved, the puddle's reflection if the
// puddle is in view, and then the level, the sky and the props, or with links, mirrors.ts's scene.
// The fountain's water reflects nothing here.

import * as THREE from 'three';
import { surfaceTableOf, type SurfaceTable } from '../../src/engine/view/surface-table.ts';
import type { Frame } from '../../src/engine/view/frame.ts';
import { BILLBOARD_TEXELS, ROW } from '../../src/engine/view/layout.ts';
import { SHADOW_SIZE, type ShadowMap } from '../../src/engine/view/shadow-map.ts';
import { isInHall, meshesOf } from './geometry.ts';
import { FAR, Materials, MAX_BILLBOARDS, NEAR, wholeLevelProjection, type Kind } from './materials.ts';
import { LinkedScene, type Meshes } from './mirrors.ts';
import { Puddle } from './puddle.ts';
import type { PeerViewer } from './viewer.ts';

/** Of the shadow map's depth: some centimetres. */
const SHADOW_BIAS = 5e-4;

/** A pass is a sum of these. */
const [WET, INDOORS, MIRRORED] = [1, 2, 4];

const geometryOf = (positions: number[]): THREE.BufferGeometry =>
  new THREE.BufferGeometry().setAttribute('position', new THREE.Float32BufferAttribute(positions, 3));

export class PeerRenderer {
  private readonly three: THREE.WebGLRenderer;
  private readonly camera = new THREE.PerspectiveCamera();
  private readonly puddle: Puddle;
  private readonly materials: Materials;
  private readonly shadowTarget = new THREE.WebGLRenderTarget(SHADOW_SIZE, SHADOW_SIZE, {
    depthTexture: new THREE.DepthTexture(SHADOW_SIZE, SHADOW_SIZE, THREE.UnsignedShortType),
  });
  private readonly sky = geometryOf([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  private readonly props: THREE.BufferGeometry;
  private readonly scenes = new Map<number, THREE.Scene>();
  private meshes!: Meshes;
  /** The scene of a level with links, and the viewer's walk that it was made from. */
  private linked?: { scene: LinkedScene; walks: number };
  private table: SurfaceTable | null = null;
  private shadow: ShadowMap | null = null;

  constructor(
    context: WebGL2RenderingContext,
    private readonly viewer: PeerViewer,
  ) {
    this.three = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    // Or it would be timed on a picture with parts missing.
    this.three.debug.onShaderError = (gl, _program, ...shaders) => {
      throw new Error(
        `A shader would not compile. ${shaders.map((shader) => gl.getShaderInfoLog(shader)).join(' ')}`,
      );
    };
    this.puddle = new Puddle(viewer.reflections);
    const shadowMap = this.shadowTarget.depthTexture!;
    shadowMap.compareFunction = THREE.LessEqualCompare;
    shadowMap.minFilter = shadowMap.magFilter = THREE.LinearFilter;
    this.materials = new Materials({ shadowMap, reflection: this.puddle.target.texture });
    const quads = Array.from({ length: MAX_BILLBOARDS }, (_, i) => i);
    this.props = geometryOf(quads.flatMap((i) => [-1, -1, i, 1, -1, i, 1, 1, i, -1, 1, i]));
    this.props.setIndex(quads.flatMap((i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner)));
    this.camera.up.set(0, 0, 1);
  }

  prepare(frame: Frame): void {
    this.draw(frame);
  }

  draw(frame: Frame): void {
    const { three, camera, materials, puddle } = this;
    const { resources, billboards } = frame;
    materials.follow(frame);
    if (this.table !== surfaceTableOf(resources)) this.build(surfaceTableOf(resources));
    if (this.shadow !== resources.shadow) this.castShadows(resources.shadow);
    this.aim(frame);

    if (puddle.frame(camera, frame)) {
      const scene = this.sceneFor(MIRRORED);
      puddle.mirror(scene);
      three.setRenderTarget(puddle.target);
      three.render(scene, camera);
    }

    const linked = resources.world.hasLinks ? this.linkedScene() : null;
    const words = frame.texels.words.subarray(0, 4 * frame.texels.count);
    materials.billboardTexels.image.data!.set(linked ? linked.groupProps(frame) : words);
    for (let texel = 0; texel < BILLBOARD_TEXELS * billboards.count; texel += ROW) {
      materials.billboardTexels.addUpdateRange(4 * texel, 4 * ROW);
      materials.billboardTexels.needsUpdate = true;
    }
    this.props.setDrawRange(0, 6 * billboards.count);
    three.setRenderTarget(null);
    three.setViewport(0, 0, frame.width, frame.height);
    if (linked) {
      three.setScissor(0, 0, frame.width, frame.height);
      three.setScissorTest(true);
      return three.render(linked, camera);
    }
    const indoors = isInHall(resources.world, frame.camera.position);
    three.render(this.sceneFor((frame.wet ? WET : 0) + (indoors ? INDOORS : 0)), camera);
  }

  private linkedScene(): LinkedScene {
    const { walked, walks } = this.viewer;
    if (this.linked?.walks !== walks)
      this.linked = { scene: new LinkedScene(walked, this.meshes, this.materials), walks };
    return this.linked.scene;
  }

  /** The sheared view is an off-axis projection. */
  private aim({ camera: { position, focal, tilt }, views, width, height }: Frame): void {
    const { camera } = this;
    const { forward } = views.list[0];
    camera.position.fromArray(position);
    camera.lookAt(position[0] + forward[0], position[1] + forward[1], position[2]);
    // SwiftShader drops a triangle with a corner exactly abreast of the eye, as the middle of a round floor has.
    camera.translateZ(1e-3).updateMatrixWorld();
    const across = (NEAR * width) / 2 / focal;
    const up = (NEAR * height) / 2 / focal;
    camera.projectionMatrix.makePerspective(
      -across,
      across,
      NEAR * tilt[2] + up,
      NEAR * tilt[2] - up,
      NEAR,
      FAR,
    );
  }

  private build(table: SurfaceTable): void {
    if (this.table) for (const { geometry } of this.meshes.chunks) geometry.dispose();
    this.table = table;
    this.meshes = { ...meshesOf(table), sky: this.sky, props: this.props };
    this.scenes.clear();
  }

  private sceneFor(pass: number): THREE.Scene {
    if (this.scenes.has(pass)) return this.scenes.get(pass)!;
    const scene = new THREE.Scene();
    const [wet, indoors, mirrored] = [WET, INDOORS, MIRRORED].map((bit) => (pass & bit) !== 0);
    const add = (
      geometry: THREE.BufferGeometry,
      kind: Kind,
      hazy: boolean,
      ground = false,
      inHall = false,
    ): void => {
      const switches = {
        HAZE: hazy,
        RAINING: hazy && wet,
        WET: ground && wet,
        GLOSSY: ground && wet && inHall,
        MIRRORED: mirrored,
      };
      const mesh = new THREE.Mesh(geometry, this.materials.material(kind, switches));
      scene.add(
        Object.assign(mesh, {
          frustumCulled: kind === 'stone',
          renderOrder: kind === 'stone' ? Number(ground) : 2,
        }),
      );
    };
    for (const { geometry, ground, inHall } of this.meshes.chunks)
      add(geometry, 'stone', indoors || (inHall && !mirrored), ground, inHall);
    add(this.sky, 'sky', indoors);
    if (!mirrored) add(this.props, 'props', true);
    scene.matrixWorldAutoUpdate = false;
    this.scenes.set(pass, scene);
    return scene;
  }

  /** Takes only the projection from the product's map, and draws its own. */
  private castShadows(shadow: ShadowMap): void {
    const material = new THREE.MeshBasicMaterial({ colorWrite: false, side: THREE.DoubleSide });
    const scene = new THREE.Scene().add(
      ...this.meshes.chunks.map(({ geometry }) => new THREE.Mesh(geometry, material)),
    );
    const sun = new THREE.Camera();
    const toClip = new THREE.Matrix4().makeScale(2, 2, 2).setPosition(-1, -1, 2 * SHADOW_BIAS - 1);
    sun.projectionMatrix.fromArray(wholeLevelProjection(shadow)).transpose().premultiply(toClip);
    this.three.setRenderTarget(this.shadowTarget);
    this.three.render(scene, sun);
    material.dispose();
    this.shadow = shadow;
  }
}
