// Mirrors and portals by the stencil buffer, all in one scene. Each view draws the level again, moved to where it
// appears, clipped at its door and scissored to it. three.js is told free of charge which views and which meshes can
// be seen, so its time is that of perfect culling.

import * as THREE from 'three';
import type { Frame } from '../../src/engine/view/frame.ts';
import { BILLBOARD_TEXELS, SURFACE_MASK } from '../../src/engine/view/layout.ts';
import type { View } from '../../src/engine/view/views.ts';
import type { Chunk } from './geometry.ts';
import type { Kind, Materials } from './materials.ts';

const BILLBOARD_WORDS = 4 * BILLBOARD_TEXELS;
/** The stencil has eight bits. */
const MOST_VIEWS = 256;

/** Still blended, but drawn in their turn: three.js would put transparent meshes last. */
const PROPS_IN_ORDER = {
  transparent: false,
  blending: THREE.CustomBlending,
  blendSrcAlpha: THREE.ZeroFactor,
  blendDstAlpha: THREE.OneFactor,
};

export interface Meshes {
  chunks: Chunk[];
  /** The linked faces, by their surfaces' ids. */
  doors: Map<number, THREE.BufferGeometry>;
  sky: THREE.BufferGeometry;
  props: THREE.BufferGeometry;
}

/** From a view's right, forward and up to the world. */
const basisOf = ({ eye, right, forward }: View): THREE.Matrix4 =>
  new THREE.Matrix4()
    .makeBasis(new THREE.Vector3(...right), new THREE.Vector3(...forward), new THREE.Vector3(0, 0, 1))
    .setPosition(eye[0], eye[1], eye[2]);

/** The pixels that hold a view: its columns, and as many rows as its door reaches where that is nearest. */
function scissorOf(view: View, door: THREE.BufferGeometry, { camera, width, height }: Frame): THREE.Vector4 {
  const { firstColumn, endColumn, entry, parent } = view;
  door.computeBoundingBox();
  const { min, max } = door.boundingBox!;
  const rows = [firstColumn, endColumn].flatMap((column) => {
    const invDepth = (entry[0] * (column - width / 2)) / camera.focal + entry[1];
    return [min.z, max.z].map(
      (z) => height / 2 + camera.focal * ((z - parent!.eye[2]) * invDepth - camera.tilt[2]),
    );
  });
  const [bottom, top] = entry[2]
    ? [0, height]
    : [Math.floor(Math.min(...rows)), Math.ceil(Math.max(...rows))];
  return new THREE.Vector4(firstColumn, bottom, endColumn - firstColumn, top - bottom);
}

export class LinkedScene extends THREE.Scene {
  private readonly views: View[];
  /** For each view: the ids of the surfaces that show in it, and its share of the props. */
  private readonly surfacesIn: Set<number>[];
  private readonly propsIn: THREE.BufferGeometry[];

  /** `walked` is the product's frame of the same pose. The renderer's scissor test must be on. */
  constructor(
    private readonly walked: Frame,
    private readonly meshes: Meshes,
    private readonly materials: Materials,
  ) {
    super();
    const { views, faces, width, height } = walked;
    const all = views.list.slice(0, views.count);
    this.views = all.slice(0, MOST_VIEWS).filter((view) => !view.reflected && view.endColumn > 0);
    this.surfacesIn = all.map(() => new Set());
    for (let face = 0; face < faces.count; face++)
      this.surfacesIn[faces.views[face]].add(faces.tags[face] & SURFACE_MASK);
    const { index, attributes } = meshes.props;
    this.propsIn = all.map(() =>
      new THREE.BufferGeometry().setIndex(index).setAttribute('position', attributes.position),
    );
    this.addView(this.views[0], new THREE.Vector4(0, 0, width, height));
    this.matrixWorldAutoUpdate = false;
  }

  /** Gives the frame's billboards in order of their views, and has each view draw its own. */
  groupProps({ texels: { floats, words }, billboards }: Frame): Uint32Array {
    const starts = this.propsIn.map((): number[] => []);
    for (let at = 0; at < BILLBOARD_WORDS * billboards.count; at += BILLBOARD_WORDS)
      starts[floats[at + 3]].push(at);
    const grouped = new Uint32Array(BILLBOARD_WORDS * billboards.count);
    let count = 0;
    starts.forEach((own, view) => {
      this.propsIn[view].setDrawRange(6 * count, 6 * own.length);
      for (const at of own) grouped.set(words.subarray(at, at + BILLBOARD_WORDS), BILLBOARD_WORDS * count++);
    });
    return grouped;
  }

  private addView(view: View, scissor: THREE.Vector4): void {
    const { chunks, doors, sky } = this.meshes;
    const surfaces = [...this.surfacesIn[view.index]];
    const eye = new THREE.Vector3(...view.eye);
    const distanceTo = ({ geometry }: Chunk): number => geometry.boundingSphere!.center.distanceTo(eye);
    const visible = chunks.filter((chunk) => surfaces.some((id) => chunk.surfaces.has(id)));
    const children = this.views
      .filter(({ parent, entrance }) => parent === view && doors.has(entrance!.id))
      .map((child) => {
        const door = doors.get(child.entrance!.id)!;
        // Flipping these bits turns the stencil from this view's number to its child's, or back.
        const flip = { stencilZPass: THREE.InvertStencilOp, stencilWriteMask: view.index ^ child.index };
        return { child, door, flip, within: scissorOf(child, door, this.walked) };
      });

    // The doors' depths go first, so that nothing behind them is shaded.
    for (const { door, within } of children) this.addMesh(view, within, door, 'door');
    for (const { geometry } of visible.sort((a, b) => distanceTo(a) - distanceTo(b)))
      this.addMesh(view, scissor, geometry, 'stone');
    if (surfaces.includes(0)) this.addMesh(view, scissor, sky, 'sky');
    for (const { child, door, flip, within } of children) {
      this.addMesh(view, within, door, 'door', flip);
      this.addMesh(child, within, sky, 'far');
      this.addView(child, within);
      this.addMesh(view, within, door, 'door', {
        ...flip,
        stencilRef: child.index,
        depthFunc: THREE.AlwaysDepth,
      });
    }
    this.addMesh(view, scissor, this.propsIn[view.index], 'props', PROPS_IN_ORDER);
  }

  private addMesh(
    view: View,
    scissor: THREE.Vector4,
    geometry: THREE.BufferGeometry,
    kind: Kind,
    options?: THREE.MaterialParameters,
  ): void {
    const material = this.materials.inView(kind, view);
    material.setValues({
      stencilWrite: true,
      stencilFunc: THREE.EqualStencilFunc,
      stencilRef: view.index,
      ...options,
    });
    const mesh = new THREE.Mesh(geometry, material);
    mesh.matrixWorld = basisOf(this.views[0]).multiply(basisOf(view).invert());
    mesh.onBeforeRender = (renderer) => renderer.setScissor(scissor);
    this.add(
      Object.assign(mesh, {
        matrixWorldAutoUpdate: false,
        frustumCulled: false,
        renderOrder: this.children.length,
      }),
    );
  }
}
