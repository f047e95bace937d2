// At best quality, a polished ball that is large on the screen mirrors a cube map, since its probe would be a blur.
// This chooses those balls. A renderer draws the faces as frames of their own, and keeps them until they are replaced.

import { clamp, vector } from '../math/vector.ts';
import { Billboards, CUBE_ORB, ORB } from './billboards.ts';
import { FOCAL } from './camera.ts';
import type { CubeMap, Frame } from './frame.ts';
import { BILLBOARD_TEXELS } from './layout.ts';
import type { Moment } from './moment.ts';
import type { RenderResources } from './render-resources.ts';

const MOST_MAPS = 3;
/** Pixels of radius from which a ball has a map. At its middle, a face of that many texels has one to a pixel. */
const LEAST_RADIUS = 24;
const [LEAST_SIZE, MOST_SIZE] = [32, 512];
/** The heading and pitch of each face, in the order of `cubeAt` in billboard.frag. */
// prettier-ignore
const FACES = [[0, 0], [90, 0], [180, 0], [270, 0], [0, 90], [0, -90]];

type Build = (resources: RenderResources, moment: Moment, size: number) => Frame;

/** Calls back with where each orb starts among the frame's floats. */
function eachOrb({ texels, uniforms, billboards }: Frame, visit: (at: number) => void): void {
  for (let i = 0; i < billboards.count; i++) {
    const at = 4 * (uniforms.firstBillboard + i * BILLBOARD_TEXELS);
    if (texels.floats[at + 12] === ORB) visit(at);
  }
}

/** The probes of the largest balls, each with the size of face that it deserves. */
function wantedBy(frame: Frame): { probe: number; size: number }[] {
  const { floats } = frame.texels;
  const radii = new Map<number, number>();
  eachOrb(frame, (at) => {
    const [probe, radius] = [floats[at + 13], Math.min(floats[at + 4], Math.abs(floats[at + 7]))];
    if (radius > (radii.get(probe) ?? LEAST_RADIUS)) radii.set(probe, radius);
  });
  return [...radii]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_MAPS)
    .map(([probe, radius]) => ({
      probe,
      size: clamp(2 ** Math.round(Math.log2(radius)), LEAST_SIZE, MOST_SIZE),
    }));
}

export class CubeMaps {
  private maps: readonly CubeMap[] = [];
  /** What the maps show. */
  private shown: unknown[] = [];
  private exposure = 1;
  private moment!: Moment;

  constructor(private readonly build: Build) {}

  /** Sets `frame.cubeMaps`, and points the orbs at them. A frame that `isSettled` owes nothing to earlier ones. */
  assign(frame: Frame, moment: Moment, isSettled: boolean): void {
    const { world, lighting, materials, detail } = frame.resources;
    const wanted = wantedBy(frame);
    if (wanted.length === 0) return;
    this.moment = moment;
    const shown = [world, lighting, materials, detail === 1];
    const isCurrent =
      !isSettled &&
      shown.every((part, i) => part === this.shown[i]) &&
      wanted.every(({ probe, size }) =>
        this.maps.some((map) => map.probe === probe && map.size >= size && map.size <= 2 * size),
      );
    if (!isCurrent) {
      this.shown = shown;
      this.exposure = frame.uniforms.exposure;
      this.maps = wanted.map((map) => ({ ...map, faces: () => this.facesOf(frame, map.probe, map.size) }));
    }
    frame.cubeMaps = this.maps;

    const { floats } = frame.texels;
    eachOrb(frame, (at) => {
      const index = this.maps.findIndex(({ probe }) => probe === floats[at + 13]);
      if (index < 0) return;
      for (let c = 8; c < 11; c++) floats[at + c] /= this.exposure;
      floats.set([CUBE_ORB, FACES.length * index, this.maps[index].size], at + 12);
    });
  }

  private *facesOf({ resources, uniforms }: Frame, probe: number, size: number): Generator<Frame> {
    const { moment } = this;
    const position = vector(...resources.world.probes[probe]);
    // Other billboards move, and a map is kept for many frames.
    const billboards = new Billboards();
    for (const billboard of moment.billboards.list.slice(0, moment.billboards.count))
      if (billboard.form === ORB) billboards.list[billboards.count++] = billboard;
    for (const [heading, pitch] of FACES) {
      const projection = pitch ? 'true' : 'shear';
      const camera = { position, heading, pitch, zoom: 0.5 / FOCAL, projection } as const;
      const face = this.build(resources, { ...moment, camera, billboards }, size);
      Object.assign(face.uniforms, { exposure: this.exposure, skyGain: uniforms.skyGain });
      yield face;
    }
  }
}
