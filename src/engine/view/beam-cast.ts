// Finds the sun's beams: the sunlight that has passed one chain of links, or that falls through a marked window. It
// is the shadow map's walk, from the same distant eye, but restarted at each link. Every view that the walk finds is
// a beam, and the view's spans say where its rays end.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { tintTo } from '../world/glass/crossings.ts';
import { intersect } from '../world/intersect.ts';
import { PLANE } from '../world/shape.ts';
import { SUN_DEPTH, type Aperture } from '../world/sun-paths.ts';
import type { Surface } from '../world/surface.ts';
import { Hit, trace } from '../world/trace.ts';
import type { World } from '../world/world.ts';
import {
  boxBeam,
  pointAt,
  type Beam,
  type Depth,
  type Picture,
  type Landing,
  type Rays,
} from './beam-box.ts';
import { BeamView, type Quad } from './beam-view.ts';
import { BEAM_SIZE, SURFACE_MASK } from './layout.ts';

/** A link's face, or a window, which has no surface. */
export type Opening = Omit<Aperture, 'surface'> & { readonly surface?: Surface };

/** The walk's cost does not depend on its columns, so it has enough for a small mirror in a large one's beam. */
const COLUMNS = 16 * BEAM_SIZE;
/** Metres: the length of a beam that meets nothing. */
const ENDLESS = 60;

function depthToPlane({ axes, centre }: Picture, point: ArrayLike<number>, normal: Vec3): Depth {
  const [byUp, byAcross, closing] = axes.map((axis) => vec3.dot(axis, normal));
  const ahead = vec3.dot(point as Vec3, normal) - vec3.dot(centre, normal);
  return (across, up) => (ahead - byAcross * across - byUp * up) / closing;
}

const ray = { start: vector(), direction: vector(), distance: 0 };

function depthToCap(picture: Picture, surface: Surface): Depth {
  return (across, up) => {
    pointAt(ray.start, picture, across, up);
    ray.direction.set(picture.axes[2]);
    intersect(ray, surface);
    return ray.distance;
  };
}

/** How far a level edge of a pane with this normal rises in the picture, for each metre across. */
const skewOf = ({ axes }: Picture, [x, y]: Vec3): number =>
  (axes[0][1] * x - axes[0][0] * y) / (axes[1][1] * x - axes[1][0] * y) || 0;

/** The rays that go on beyond a plane that those `before` have met. */
const raysPast = (
  before: Picture & Pick<Rays, 'skews'>,
  point: Vec3,
  normal: Vec3,
  { axes, centre }: Picture,
): Rays => ({
  axes,
  centre,
  entry: depthToPlane(before, point, normal),
  skews: [...before.skews, skewOf(before, normal)],
  landings: [],
});

export interface CastBeams {
  readonly beams: readonly Beam[];
  /** The ids of the surfaces at which any rays end, even those of a beam that is too short to be kept. */
  readonly stops: ReadonlySet<number>;
}

/** The beams that start at a linked face; or, for a window, the one shaft through it. `axes` are the sun's. */
export function castBeams(world: World, axes: readonly Vec3[], opening: Opening): CastBeams {
  const { surface: link, centre, radius, corners, normal } = opening;
  const sun = new BeamView(world, axes, centre, radius, COLUMNS, {
    followsLinks: !!link,
    detail: BEAM_SIZE / 2,
  });
  const { views } = sun;
  const direct = raysPast({ axes, centre, skews: [0] }, centre, normal, { axes, centre });

  // Null for a view that began at some other link.
  const byView: (Rays | null)[] = [link ? null : direct];
  for (const view of views.slice(1)) {
    const { id, shape } = view.entrance!;
    const before = view.depth === 1 && id === link!.id ? direct : byView[view.parent!.index];
    const facing = shape.level ? vector(0, 0, 1) : vector(shape.sin, -shape.cos, 0);
    const isKept = before && view.depth <= SUN_DEPTH;
    byView.push(
      isKept ? raysPast(before, vector(shape.x, shape.y, shape.z), facing, sun.pictureIn(view)) : null,
    );
  }

  const stops = new Set<number>();
  for (const span of sun.spans) {
    const rays = byView[span.view];
    if (!rays) continue;
    const surface = world.surfaces[span.tag & SURFACE_MASK];
    stops.add(surface.id);
    let end: Depth = (across, up) => rays.entry(across, up) + ENDLESS;
    if (surface.id !== 0) end = surface.face === 'wall' ? sun.depthToWall(span) : depthToCap(rays, surface);
    const isFlat = surface.face === 'wall' || surface.shape.kind === PLANE;
    rays.landings.push({ quad: sun.quadOf(span), surface: surface.id, end, isFlat });
  }

  const beams = byView.flatMap((rays, i) => {
    if (!rays?.landings.length) return [];
    const box = boxBeam(
      rays,
      link ? rays.landings.map(({ quad }) => quad) : corners.map((corner) => quadAt(direct, corner)),
    );
    const lands = new Set(link ? rays.landings.map(({ surface }) => surface) : []);
    return box ? { ...box, lands, colour: colourOf(world, rays, views[i].gain) } : [];
  });
  return { beams, stops };
}

/** A quad of no size, at a point's place in the picture. */
function quadAt({ axes, centre }: Picture, point: Vec3): Quad {
  const [up, across] = axes.map((axis) => vec3.dot(point, axis) - vec3.dot(centre, axis));
  return { left: across, right: across, leftBottom: up, leftTop: up, rightBottom: up, rightTop: up };
}

const areaOf = ({ quad }: Landing): number =>
  (quad.right - quad.left) * (quad.leftTop + quad.rightTop - quad.leftBottom - quad.rightBottom);

const hit = new Hit();
/** Metres before a ray's end from which it is followed back. */
const SHORT = 0.01;

/** A whole beam takes the tint of the glass that one ray passes: that through the middle of its largest landing. */
function colourOf(world: World, rays: Rays, share: number): Vec3 {
  const colour = vector(share, share, share);
  if (!world.glass?.isTinted) return colour;
  const { quad, end } = rays.landings.reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));
  const across = (quad.left + quad.right) / 2;
  const up = (quad.leftBottom + quad.leftTop + quad.rightBottom + quad.rightTop) / 4;
  const point = pointAt(vector(), rays, across, up, end(across, up) - SHORT);
  const toSun = vec3.negate(vector(), rays.axes[2]) as Vec3;
  trace(world, point, toSun, Infinity, hit);
  return tintTo(colour, world, point, toSun, hit);
}
