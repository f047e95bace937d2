// Mirrors and portals by the stencil buffer, all in one scene. Each view draws the level again, moved to where it
// appears, clipped at its door and scissored to it. three.js is told free of charge which views and which meshes can
// be seen, so its time is that of perfect culling.

import * as THREE from 'three';
import type { Frame } from '../../src/engine/view/frame.ts';
import { SURFACE_MASK } from '../../src/engine/view/layout.ts';
import type { View } from '../../src/engine/view/views.ts';
import type { Chunk } from './geometry.ts';
import type { Kind, Materials } from './materials.ts';

/** The stencil has eight bits. */
const MOST_VIEWS = 256;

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

/** `walked` is the product's frame of the same pose. The renderer's scissor test and first clip distance must be on. */
export function sceneThroughLinks(walked: Frame, meshes: Meshes, materials: Materials): THREE.Scene {
  const { views, faces, width, height } = walked;
  const shown = views.list
    .slice(0, Math.min(views.count, MOST_VIEWS))
    .filter((view) => !view.reflected && view.endColumn > 0);
  const surfacesIn = views.list.map(() => new Set<number>());
  for (let face = 0; face < faces.count; face++)
    surfacesIn[faces.views[face]].add(faces.tags[face] & SURFACE_MASK);
  const screen = new THREE.Vector4(0, 0, width, height);
  const scene = new THREE.Scene();

  function add(
    view: View,
    scissor: THREE.Vector4,
    geometry: THREE.BufferGeometry,
    kind: Kind,
    options?: THREE.MaterialParameters,
  ): void {
    const material = materials.inView(kind, view);
    material.setValues({
      stencilWrite: true,
      stencilFunc: THREE.EqualStencilFunc,
      stencilRef: view.index,
      ...options,
    });
    const mesh = new THREE.Mesh(geometry, material);
    mesh.matrixWorld = basisOf(shown[0]).multiply(basisOf(view).invert());
    mesh.onBeforeRender = (renderer) => renderer.setScissor(scissor);
    scene.add(
      Object.assign(mesh, {
        matrixWorldAutoUpdate: false,
        frustumCulled: false,
        renderOrder: scene.children.length,
      }),
    );
  }

  function addView(view: View, scissor: THREE.Vector4): void {
    const children = shown.filter(({ parent, door }) => parent === view && meshes.doors.has(door!.id));
    const doors = children.map((child) => meshes.doors.get(child.door!.id)!);
    const scissors = children.map((child, i) => scissorOf(child, doors[i], walked));
    const eye = new THREE.Vector3(...view.eye);
    const distanceTo = ({ geometry }: Chunk): number => geometry.boundingSphere!.center.distanceTo(eye);
    const chunks = meshes.chunks.filter(({ surfaces }) =>
      [...surfacesIn[view.index]].some((id) => surfaces.has(id)),
    );

    // The doors' depths go first, so that nothing behind them is shaded.
    doors.forEach((door, i) => add(view, scissors[i], door, 'door'));
    for (const { geometry } of chunks.sort((a, b) => distanceTo(a) - distanceTo(b)))
      add(view, scissor, geometry, 'stone');
    if (surfacesIn[view.index].has(0)) add(view, scissor, meshes.sky, 'sky');
    // Where a door shows, flipping these bits turns the stencil from this view's number to its child's.
    children.forEach((child, i) =>
      add(view, scissors[i], doors[i], 'door', {
        stencilZPass: THREE.InvertStencilOp,
        stencilWriteMask: view.index ^ child.index,
      }),
    );
    children.forEach((child, i) => {
      add(child, scissors[i], meshes.sky, 'far');
      addView(child, scissors[i]);
    });
  }

  addView(shown[0], screen);
  // Depth runs on unbroken through the doors, so one batch serves the props of every view.
  add(shown[0], screen, meshes.props, 'props', { stencilWrite: false });
  scene.matrixWorldAutoUpdate = false;
  return scene;
}
