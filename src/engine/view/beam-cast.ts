// Finds the sun's beams: the sunlight that has passed one chain of links, or that falls through a marked window. It
// is the shadow map's walk, from the same distant eye, but restarted at each link. Every view that the walk finds is
// a beam, and is given a box that holds it and a small shadow map of its own.
//
// A ray is named by where it is in the sun's picture, in metres `across` and `up`. It keeps that name through links.

import { vec3 } from 'gl-matrix';
import { clamp, mix, vector, type Vec3 } from '../math/vector.ts';
import { tintTo } from '../world/glass/crossings.ts';
import { intersect } from '../world/intersect.ts';
import { PLANE } from '../world/shape.ts';
import { SUN_DEPTH, type Aperture } from '../world/sun-paths.ts';
import type { Surface } from '../world/surface.ts';
import { Hit, trace } from '../world/trace.ts';
import type { World } from '../world/world.ts';
import { dustMapOf } from './beam-dust.ts';
import { SURFACE_MASK } from './layout.ts';
import { SunView, type Patch } from './sun-view.ts';
import type { View } from './views.ts';

export interface Beam {
  /** Three rows of four, from a point to its place in the box: x and y from -1 to 1, and z from 0 to 1 along it. */
  readonly projection: Float64Array;
  /** The share of x and of y that the light fills at the start. The rest is for its penumbra. */
  readonly core: readonly [number, number];
  readonly toSun: Vec3;
  /** The share of the sunlight that mirrors and tinted glass have left. */
  readonly colour: Vec3;
  /** The surfaces that it lands on. A window's shaft has none, since the shadow map lights them. */
  readonly lands: ReadonlySet<number>;
  /** BEAM_SIZE² values of z at which the light ends, with a row for each x. */
  readonly depths: Uint16Array;
  /** See beam-dust.ts. */
  readonly dust: Uint8Array;
  /** The box's corners: bit n of the index is set at the upper end of axis n. */
  readonly corners: readonly Vec3[];
  /** Square metres of its section. */
  readonly area: number;
}

export const BEAM_SIZE = 128;
/** The sun's width in radians, which sets how soft its patch is. */
export const SUN_WIDTH = 0.0093;
/** The walk's cost does not depend on its columns, so it has enough for a small mirror in a large one's beam. */
const COLUMNS = 4096;
/** Metres: the least penumbra, the narrowest beam, and the length of one that meets nothing. */
const LEAST_PENUMBRA = 0.04;
const NARROWEST = 0.01;
const ENDLESS = 60;
/** A face is stored at the greatest depth that it has within so many texels, and metres, so that it does not shade itself. */
const BIAS_TEXELS = 1.5;
const MOST_BIAS = 1;
/** Texels between the depths that are worked out on a curved face. */
const CURVE_STEP = 4;

/** Metres along the ray with this name, from the plane through the picture's centre. */
type Depth = (across: number, up: number) => number;

/** Some of a beam's rays, and where they end. */
interface Piece extends Patch {
  readonly depthAt: Depth;
  readonly isFlat: boolean;
}

/** A beam that is yet to be drawn. */
interface Draft {
  /** As sunAxes, and the picture's centre, as they are beyond the links. */
  readonly axes: readonly Vec3[];
  readonly centre: Vec3;
  readonly entry: Depth;
  /** How far the level edges of the panes on its way rise in the picture, for each metre across. */
  readonly skews: readonly number[];
  readonly share: number;
  readonly pieces: Piece[];
  readonly lands: Set<number>;
}
type Picture = Pick<Draft, 'axes' | 'centre'>;

function pointAt(out: Vec3, { axes, centre }: Picture, across: number, up: number, depth = 0): Vec3 {
  for (let i = 0; i < 3; i++) out[i] = centre[i] + axes[0][i] * up + axes[1][i] * across + axes[2][i] * depth;
  return out;
}

function depthToPlane(
  { axes, centre }: Picture,
  { corners: [point], normal }: Pick<Aperture, 'corners' | 'normal'>,
): Depth {
  const [byUp, byAcross, closing] = axes.map((axis) => vec3.dot(axis, normal));
  const ahead = vec3.dot(point, normal) - vec3.dot(centre, normal);
  return (across, up) => (ahead - byAcross * across - byUp * up) / closing;
}

const planeOf = ({ shape: { x, y, z, cos, sin, level } }: Surface): Pick<Aperture, 'corners' | 'normal'> => ({
  corners: [vector(x, y, z)],
  normal: level ? vector(0, 0, 1) : vector(sin, -cos, 0),
});

const ray = { start: vector(), direction: vector(), distance: 0 };

const depthToCap =
  (picture: Picture, surface: Surface): Depth =>
  (across, up) => {
    pointAt(ray.start, picture, across, up);
    ray.direction.set(picture.axes[2]);
    intersect(ray, surface);
    return ray.distance;
  };

function skewOf({ axes }: Picture, [x, y]: Vec3): number {
  return (axes[0][1] * x - axes[0][0] * y) / (axes[1][1] * x - axes[1][0] * y) || 0;
}

/** The beams that start at a linked face; or, for a window, the one shaft through it. `axes` are the sun's. */
export function castBeams(world: World, axes: readonly Vec3[], opening: Opening): Beam[] {
  const { surface: link, centre, radius } = opening;
  const sun = new SunView(world, axes, centre, radius + LEAST_PENUMBRA, COLUMNS, Boolean(link));
  const root: Draft = {
    axes,
    centre,
    entry: depthToPlane({ axes, centre }, opening),
    skews: [skewOf({ axes, centre }, opening.normal)],
    share: 1,
    pieces: [],
    lands: new Set(),
  };

  // For each view, its beam, and how its parent's ends. Null if it began at some other link.
  const drafts = new Map<View, { draft: Draft; parentEnd: Depth } | null>();
  for (const view of sun.views) {
    const { parent, door } = view;
    if (!parent) drafts.set(view, { draft: root, parentEnd: root.entry });
    else {
      const before = parent.parent || door!.id === link!.id ? drafts.get(parent)?.draft : null;
      const plane = planeOf(door!);
      const entry = before && depthToPlane(before, plane);
      const skews = before && [...before.skews, skewOf(before, plane.normal)];
      const draft = { ...sun.pictureIn(view), share: view.gain, pieces: [], lands: new Set<number>() };
      drafts.set(view, entry && skews ? { draft: { ...draft, entry, skews }, parentEnd: entry } : null);
    }
  }

  for (const span of sun.spans) {
    let view = sun.views[span.view];
    let known = drafts.get(view);
    if (!known) continue;
    const surface = world.surfaces[span.tag & SURFACE_MASK];
    const patch = sun.patchOf(span);
    const { entry, lands } = known.draft;
    let depthAt: Depth = (across, up) => entry(across, up) + ENDLESS;
    if (surface.id !== 0)
      depthAt = surface.face === 'wall' ? sun.depthToWall(span) : depthToCap(known.draft, surface);
    if (link) lands.add(surface.id);
    let isFlat = surface.id === 0 || surface.face === 'wall' || surface.shape.kind === PLANE;
    for (; known; known = drafts.get((view = view.parent!))) {
      known.draft.pieces.push({ ...patch, depthAt, isFlat });
      [depthAt, isFlat] = [known.parentEnd, true];
    }
  }

  if (!link) {
    const offsets = opening.corners.map((corner) => vec3.subtract(vector(), corner, centre));
    return drawn(
      world,
      root,
      offsets.map((offset) => [vec3.dot(offset, axes[1]), vec3.dot(offset, axes[0])]),
    );
  }
  return [...drafts].flatMap(([{ depth }, known]) =>
    known && depth > 0 && depth <= SUN_DEPTH
      ? drawn(world, known.draft, known.draft.pieces.flatMap(cornersOf))
      : [],
  );
}

/** A link's face, or a window, which has no surface. */
export type Opening = Omit<Aperture, 'surface'> & { readonly surface?: Surface };

type Name = [across: number, up: number];

const cornersOf = ({ left, right, bottom, top }: Patch): Name[] => [
  [left, bottom[0]],
  [left, top[0]],
  [right, bottom[1]],
  [right, top[1]],
];

/** The middle and half the width of some values. */
function rangeOf(values: readonly number[]): [middle: number, half: number] {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  const most = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return [(least + most) / 2, (most - least) / 2];
}

/** A parallelogram in the sun's picture. */
interface Section {
  readonly skew: number;
  /** Of `across`, and of `up` less `skew` times that. */
  readonly middle: readonly number[];
  readonly half: readonly number[];
}

/** The least one that holds the rays. A pane's own edges then lie along the texels, and show no steps. */
function sectionOf(rays: readonly Name[], skews: readonly number[]): Section {
  const [middle, half] = rangeOf(rays.map(([across]) => across));
  return [0, ...skews]
    .map((skew): Section => {
      const range = rangeOf(rays.map(([across, up]) => up - skew * across));
      return { skew, middle: [middle, range[0]], half: [half, range[1]] };
    })
    .reduce((best, other) => (other.half[1] < best.half[1] ? other : best));
}

/** The beam, unless it is too thin or too short to see. */
function drawn(world: World, draft: Draft, rays: readonly Name[]): Beam[] {
  const { axes, centre, entry, pieces, lands } = draft;
  const core = sectionOf(rays, draft.skews);
  if (!(Math.min(...core.half) > NARROWEST / 2)) return [];
  const { skew, middle } = core;
  const travelled = pieces.reduce(
    (most, piece) =>
      Math.max(most, ...cornersOf(piece).map((name) => piece.depthAt(...name) - entry(...name))),
    0,
  );
  const margin = (LEAST_PENUMBRA + SUN_WIDTH * Math.min(travelled, ENDLESS)) / 2;
  const half = core.half.map((value) => value + margin);
  const length = fillLengths(draft, core, half);
  if (length < LEAST_PENUMBRA) return [];
  const depths = new Uint16Array(lengths.length);
  for (let i = 0; i < depths.length; i++) depths[i] = lengths[i] * (0xffff / length);

  // Each row is so much of up, across and depth, and a constant.
  const start = entry(0, 0);
  const rows = [
    [0, 1, 0, -middle[0]].map((value) => value / half[0]),
    [1, -skew, 0, -middle[1]].map((value) => value / half[1]),
    [start - entry(0, 1), start - entry(1, 0), 1, -start].map((value) => value / length),
  ].flatMap(([up, across, depth, constant]) => {
    const row = pointAt(vector(), { axes, centre: vector() }, across, up, depth);
    return [...row, constant - vec3.dot(row, centre)];
  });
  const corners = Array.from({ length: 8 }, (_, bits) => {
    const across = middle[0] + (bits & 1 ? half[0] : -half[0]);
    const up = middle[1] + (bits & 2 ? half[1] : -half[1]) + skew * across;
    return pointAt(vector(), draft, across, up, entry(across, up) + (bits & 4 ? length : 0));
  });
  return [
    {
      projection: Float64Array.from(rows),
      core: [core.half[0] / half[0], core.half[1] / half[1]],
      toSun: vec3.negate(vector(), axes[2]) as Vec3,
      colour: colourOf(world, draft),
      lands,
      depths,
      dust: dustMapOf(depths, BEAM_SIZE),
      corners,
      area: 4 * core.half[0] * core.half[1],
    },
  ];
}

const hit = new Hit();

/** A whole beam takes the tint of the glass that one ray passes: that through the middle of its largest piece. */
function colourOf(world: World, draft: Draft): Vec3 {
  const colour = vector(draft.share, draft.share, draft.share);
  if (!world.glass?.isTinted) return colour;
  const areaOf = ({ left, right, bottom, top }: Patch): number =>
    (right - left) * (top[0] + top[1] - bottom[0] - bottom[1]);
  const { left, right, bottom, top, depthAt } = draft.pieces.reduce((a, b) =>
    areaOf(b) > areaOf(a) ? b : a,
  );
  const name: Name = [(left + right) / 2, (bottom[0] + bottom[1] + top[0] + top[1]) / 4];
  const end = pointAt(vector(), draft, ...name, depthAt(...name) - NARROWEST);
  const toSun = vec3.negate(vector(), draft.axes[2]) as Vec3;
  trace(world, end, toSun, Infinity, hit);
  return tintTo(colour, world, end, toSun, hit);
}

/** Metres that each texel's ray runs from the entry. */
const lengths = new Float32Array(BEAM_SIZE ** 2);

/** Returns the greatest. Beyond the core, a texel takes the face that the core's edge has. */
function fillLengths({ pieces, entry }: Draft, core: Section, half: readonly number[]): number {
  const { skew, middle } = core;
  const [wide, high] = half.map((value) => (2 * value) / BEAM_SIZE);
  const edge = core.half[0] - NARROWEST / 4;
  let longest = 0;
  lengths.fill(0);
  for (const { left, right, bottom, top, depthAt, isFlat } of pieces) {
    for (let row = 0; row < BEAM_SIZE; row++) {
      const offset = (row + 0.5) * wide - half[0];
      const inCore = middle[0] + clamp(offset, -edge, edge);
      if (inCore < left || inCore >= right) continue;
      const [first, end] = [bottom, top].map(([atLeft, atRight]) => {
        const up = mix(atLeft, atRight, (inCore - left) / (right - left)) - skew * inCore - middle[1];
        const texel = Math.abs(up) > core.half[1] - high / 2 ? up * Infinity : (up + half[1]) / high;
        return clamp(Math.ceil(texel - 0.5), 0, BEAM_SIZE);
      });
      const lengthAt = (texel: number, aside = 0): number => {
        const across = middle[0] + offset + aside;
        const up = middle[1] - half[1] + (texel + 0.5) * high + skew * across;
        return depthAt(across, up) - entry(across, up);
      };
      const step = isFlat ? BEAM_SIZE : CURVE_STEP;
      for (let from = first; from < end; from += step) {
        const to = Math.min(from + step, end);
        let length = lengthAt(from);
        const rate = (lengthAt(to) - length) / (to - from);
        const slope = Math.abs(rate) + Math.abs(lengthAt(from, wide) - length);
        length += NARROWEST + Math.min(BIAS_TEXELS * slope, MOST_BIAS);
        for (let at = row * BEAM_SIZE + from, stop = at + to - from; at < stop; at++, length += rate) {
          lengths[at] = length > 0 ? length : 0;
          if (length > longest) longest = length;
        }
      }
    }
  }
  return longest;
}
