// Explains one pixel of a frame, for tools: what it shows, and the column that it was expanded from.

import { vec3 } from 'gl-matrix';
import { describePath } from '../level/problem.ts';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import type { Frame } from '../view/frame.ts';
import type { Surface } from '../world/surface.ts';
import { Bindings } from './cpu/bindings.ts';
import { vec, type Vec } from './cpu/common.ts';
import { sightOf, spanAt, spanOf } from './cpu/lookup.ts';
import { inWorld, rayThrough } from './cpu/rays.ts';
import { Meeting } from './cpu/shape.ts';

export interface SpanReport {
  surface: Surface;
  view: number;
  /** Pixels from the top of the frame, kept within it. */
  top: number;
  bottom: number;
}

export interface PixelReport {
  surface: Surface;
  view: number;
  /** Metres along the camera's axis. */
  depth: number;
  point: Vec3;
  /** The pixel's whole column, from the top down. */
  spans: SpanReport[];
  /** In the plan, from the eye of the pixel's view to its point. */
  ray: [[number, number], [number, number]];
}

/** `x` and `y` count whole pixels from the top left. */
export function inspectPixel(frame: Frame, x: number, y: number): PixelReport {
  const b = new Bindings(frame, 'final', false);
  b.x = x;
  b.y = frame.height - 1 - y;
  const { face, words, index } = b;
  const { tilt, centre, pixelSize } = frame.uniforms;
  const ray = rayThrough(vec(), b, b.full ? -1 : 0);
  const describe = (span: Vec): { surface: Surface; view: number } => {
    face.read(span[3]);
    return { surface: frame.world.surfaces[face.id], view: face.view };
  };

  const [sight, span] = [sightOf(vec(), b, ray), vec()];
  spanAt(span, b, sight);
  const own = describe(span);
  const meeting = new Meeting();
  meeting.find(b, span, sight, ray);
  const point = vec3.add(vector(), meeting.point, frame.origin) as Vec3;
  const { eye } = frame.views.list[own.view];

  const rowOf = (slope: number): number => {
    const up = slope * sight[2];
    const depth = Math.max(ray[1] * tilt[3] - up * tilt[1], 1e-9);
    return clamp(centre[1] - (up * tilt[0] - ray[1] * tilt[2]) / depth / pixelSize, 0, frame.height);
  };
  const spans: SpanReport[] = [];
  const run = index[sight[3] * frame.camera.columns + sight[0]];
  for (let entry = 4 * index[run]; words[entry + 2] !== 0; entry += 4) {
    spanOf(span, b, entry, sight[0]);
    spans.unshift({ ...describe(span), top: rowOf(span[0]), bottom: rowOf(span[1]) });
  }
  return {
    ...own,
    depth: meeting.distance,
    point,
    spans,
    ray: [
      [eye[0], eye[1]],
      [point[0], point[1]],
    ],
  };
}

/** The unit ray from the eye through a pixel, which is counted as for `inspectPixel`. */
export function directionOfPixel(frame: Frame, x: number, y: number): Vec3 {
  const b = Object.assign(new Bindings(frame, 'final', false), { x, y: frame.height - 1 - y });
  const direction = vector();
  inWorld(direction, b, rayThrough(vec(), b), 0);
  return vec3.normalize(direction, direction) as Vec3;
}

/** A report as plain data, with its surfaces by name. */
export interface PixelFacts {
  surface: string;
  view: number;
  /** These three are null for the sky. */
  volume: string | null;
  depth: number | null;
  point: number[] | null;
  spans: { top: number; bottom: number; surface: string; view: number }[];
}

const nameOf = ({ id, finish, face }: Surface): string =>
  id === 0 ? 'sky' : `${id} ${finish.material} ${face}`;

export function factsOf({ surface, view, depth, point, spans }: PixelReport): PixelFacts {
  const place =
    surface.id === 0
      ? { volume: null, depth: null, point: null }
      : { volume: describePath([...surface.prism.path]), depth, point: [...point] };
  return {
    surface: nameOf(surface),
    view,
    ...place,
    spans: spans.map((span) => ({ ...span, surface: nameOf(span.surface) })),
  };
}

/** As the lab and the command line word them. */
export function describeFacts({ surface, view, volume, depth, point }: PixelFacts): [string, string][] {
  const owner: [string, string][] = [
    ['Surface', surface],
    ['View', view === 0 ? 'the eye’s own' : `${view}, beyond a link`],
  ];
  if (volume === null) return owner;
  return [
    ...owner,
    ['Volume', volume],
    ['Depth', `${depth!.toFixed(3)} m`],
    ['Point', point!.map((metres) => metres.toFixed(2)).join(', ')],
  ];
}
