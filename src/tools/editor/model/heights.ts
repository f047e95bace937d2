// The tops and bottoms of volumes: changing one form for another, and keeping a slope or a curve fitted to
// its outline as that is moved and reshaped.

import type { Height, Outline, Point, Point3, Volume } from '../../../engine/level/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { boxOf, distance, type Box } from '../../../engine/math/polygon.ts';
import { mix } from '../../../engine/math/vector.ts';
import { snap, tidy, valueAt } from './paths.ts';

export const FORMS = ['flat', 'slope', 'vault', 'dome', 'cone', 'sky'] as const;
export type Form = (typeof FORMS)[number];

type Cap = Volume['top'];

const boxAround = (outline: Outline): Box => boxOf(outlinePoints(outline));

export function formOf(cap: Cap): Form {
  if (typeof cap !== 'object') return cap === 'sky' ? 'sky' : 'flat';
  return FORMS.find((form) => form in cap)!;
}

/** Where a curve springs from, or a slope starts. */
export function baseOf(height: Height): number {
  if (typeof height === 'number') return height;
  if ('slope' in height) return height.slope[0][2];
  return 'cone' in height ? tidy(height.cone[2] - height.rise) : valueAt<Point3>(height, [formOf(height)])[2];
}

/** A slope across a box that rises towards a bearing: 0, 90, 180 or 270. */
export function slopeOver([x0, y0, x1, y1]: Box, bearing: number, from: number, to: number): Height {
  const [x, y] = [tidy((x0 + x1) / 2), tidy((y0 + y1) / 2)];
  const sides: Point[] = [
    [x, y1],
    [x1, y],
    [x, y0],
    [x0, y],
  ];
  const side = bearing / 90;
  return {
    slope: [
      [...sides[(side + 2) % 4], from],
      [...sides[side], to],
    ],
  };
}

/** A cap of this form that starts from height `z` and covers the outline. Slopes and vaults run the long way. */
export function fittedCap(form: Form, z: number, outline: Outline): Cap {
  const box = boxAround(outline);
  const [width, depth] = [box[2] - box[0], box[3] - box[1]];
  const centre: Point = [tidy(box[0] + width / 2), tidy(box[1] + depth / 2)];
  const along = width > depth ? 90 : 0;
  const reach = Math.max(...outlinePoints(outline).map((point) => distance(point, centre)));
  const radius = tidy(form === 'vault' ? Math.min(width, depth) / 2 : Math.ceil(tidy(reach * 100)) / 100);
  const rise = Math.max(0.25, snap(0.6 * radius, 0.25));
  const caps: Record<Form, Cap> = {
    flat: z,
    slope: slopeOver(box, along, z, tidy(z + 1)),
    vault: { vault: [...centre, z], along, radius, rise },
    dome: { dome: [...centre, z], radius, rise },
    cone: { cone: [...centre, tidy(z + rise)], radius, rise },
    sky: 'sky',
  };
  return caps[form];
}

/** A slope or a vault, a quarter turn on, and fitted to the outline again. */
export function turnedCap(cap: Cap, outline: Outline): Cap {
  if (typeof cap !== 'object') return cap;
  const box = boxAround(outline);
  if ('slope' in cap) {
    const [from, to] = cap.slope;
    const [east, north] = [to[0] - from[0], to[1] - from[1]];
    const next = Math.abs(east) > Math.abs(north) ? (east > 0 ? 180 : 0) : north > 0 ? 90 : 270;
    return slopeOver(box, next, from[2], to[2]);
  }
  if (!('vault' in cap)) return cap;
  const along = cap.along % 180 === 0 ? 90 : 0;
  return { ...cap, along, radius: tidy(along ? box[3] - box[1] : box[2] - box[0]) / 2 };
}

/** Applies `move` to the points that fix a cap. */
function mapCap<C extends Cap>(cap: C, move: (point: Point3) => Point3): C {
  if (cap === 'sky') return cap;
  if (typeof cap === 'number') return move([0, 0, cap])[2] as C;
  const form = formOf(cap);
  const points = valueAt<Point3 & Point3[]>(cap, [form]);
  return {
    ...(cap as object),
    [form]: form === 'slope' ? (points as Point3[]).map(move) : move(points),
  } as C;
}

/** Adds the offset to as many coordinates as both have. */
export const shifted = <Values extends number[]>(values: Values, offset: readonly number[]): Values =>
  values.map((value, i) => (offset[i] ? tidy(value + offset[i]) : value)) as Values;

export function shiftedOutline(outline: Outline, [x, y]: Point3): Outline {
  if ('rect' in outline) return { rect: shifted(outline.rect, [x, y, x, y]) };
  if ('circle' in outline) return { ...outline, circle: shifted(outline.circle, [x, y]) };
  return {
    path: outline.path.map((step) =>
      'arc' in step ? { ...step, arc: shifted(step.arc, [x, y]) } : shifted(step, [x, y]),
    ),
  };
}

export function shiftedVolume(volume: Volume, offset: Point3): Volume {
  const move = (point: Point3): Point3 => shifted(point, offset);
  const { outline, bottom, top } = volume;
  return {
    ...volume,
    outline: shiftedOutline(outline, offset),
    bottom: mapCap(bottom, move),
    top: mapCap(top, move),
  };
}

/** Stretches a cap from one box to another. One that belongs to something larger, such as part of a dome, stays. */
function refitted<C extends Cap>(cap: C, from: Box, to: Box): C {
  if (typeof cap !== 'object') return cap;
  const height = cap as Exclude<Height, number>;
  const shares = (point: Point3): number[] =>
    [0, 1].map((i) => tidy((point[i] - from[i]) / (from[i + 2] - from[i])));
  const fits =
    'slope' in height
      ? height.slope.flatMap(shares).every((share) => share >= 0 && share <= 1)
      : shares(valueAt(height, [formOf(height)])).every((share) => Math.abs(share - 0.5) < 0.01);
  if (!fits || !(to[2] > to[0] && to[3] > to[1])) return cap;

  const moved = mapCap(height, (point) => {
    const [x, y] = shares(point).map((share, i) => tidy(mix(to[i], to[i + 2], share)));
    return [x, y, point[2]];
  });
  if ('slope' in moved) return moved as C;
  const span = ([x0, y0, x1, y1]: Box): number =>
    'vault' in moved ? (moved.along % 180 === 0 ? x1 - x0 : y1 - y0) : Math.hypot(x1 - x0, y1 - y0);
  return { ...moved, radius: snap((moved.radius * span(to)) / span(from), 0.001) } as C;
}

export function reshaped(volume: Volume, outline: Outline): Volume {
  const [from, to] = [boxAround(volume.outline), boxAround(outline)];
  return {
    ...volume,
    outline,
    bottom: refitted(volume.bottom, from, to),
    top: refitted(volume.top, from, to),
  };
}
