// Where the sun goes through links as the level begins, and which receivers it turns on, for the plan to draw. That
// needs the compiled world, which the plan does not wait for: it draws the last that is known, and then again.

import { vec3 } from 'gl-matrix';
import type { Point } from '../../../engine/level/format.ts';
import type { Level, World } from '../../../game/levels/format.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { withMovers } from '../../../engine/world/movers.ts';
import { sunPaths, type SunPath } from '../../../engine/world/sun-paths.ts';
import { Hit, trace } from '../../../engine/world/trace.ts';
import { restingState } from '../model/resting-state.ts';
import type { Session } from '../session.ts';

export interface Sunlight {
  /** From a link to whatever the light meets next. */
  readonly rays: readonly Point[][];
  /** Whether each receiver is on. */
  readonly lit: readonly boolean[];
}

const NONE: Sunlight = { rays: [], lit: [] };
/** Milliseconds without an edit, after which the plan asks for the world itself. */
const PAUSE_MS = 150;
/** Metres. */
const REACH = 200;
/** The shares of the way from a beam's middle to each of its corners at which it has a ray. */
const SPREAD = [0.3, 0.6, 0.9];

const hit = new Hit();

const depthOf = ({ parent }: SunPath): number => (parent ? 1 + depthOf(parent) : 0);

function raysOf(world: World, path: SunPath): Point[][] {
  const { window, toSun } = path;
  const middle = vector();
  for (const corner of window) vec3.scaleAndAdd(middle, middle, corner, 1 / window.length);
  const onward = toSun.map((part) => -part);
  const starts = window.flatMap((corner) =>
    SPREAD.map((share) => vec3.lerp(vector(), middle, corner, share) as Vec3),
  );
  return starts.flatMap((start): Point[][] => {
    vec3.scaleAndAdd(start, start, onward, 0.001);
    if (trace(world, start, toSun, Infinity, hit) || hit.links !== depthOf(path)) return [];
    trace(world, start, onward, REACH, hit, false);
    return [[start, hit.point].map(([x, y]): Point => [x, y])];
  });
}

export function sunlightIn(world: World): Sunlight {
  const { sun, mechanisms } = restingState(world);
  const posed = withMovers(world, mechanisms?.movers);
  const rays = sunPaths(posed, sun.direction).flatMap((path) => raysOf(posed, path));
  return { rays, lit: mechanisms?.lit ?? [] };
}

const hasAny = ({ links, heliostats, receivers }: Level): boolean =>
  [links, heliostats, receivers].some((list) => list?.length);

/** Returns the function that gives the sunlight. `redraw` is called when there is newer. */
export function followSunlight(session: Session, redraw: () => void, signal: AbortSignal): () => Sunlight {
  let known: { world?: World; sunlight: Sunlight } = { sunlight: NONE };
  let timer: ReturnType<typeof setTimeout> | undefined;
  signal.addEventListener('abort', () => clearTimeout(timer));

  function catchUp(): void {
    try {
      const { world } = session;
      known = { world, sunlight: sunlightIn(world) };
      redraw();
    } catch {
      // Half-way through a drag, a level may be invalid. Otherwise the 3D view and the checker say what is wrong.
    }
  }

  return () => {
    clearTimeout(timer);
    if (!hasAny(session.level)) return (known = { sunlight: NONE }).sunlight;
    const isCompiled = session.compiler.latest?.level === session.level;
    if (known.world?.level !== session.level) timer = setTimeout(catchUp, isCompiled ? 0 : PAUSE_MS);
    return known.sunlight;
  };
}
