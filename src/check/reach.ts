// Whether the level can be played: the start has room for a body, and each sigil and the goal can be reached.
// The search heads for whatever is nearest, so a sound level is soon done with; only a fault takes all of it.

import { vec3 } from 'gl-matrix';
import type { Point, Point3 } from '../level/format.ts';
import type { Problem } from '../level/problem.ts';
import { contains } from '../math/polygon.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { goalOf, takeSigils } from '../sim/goal.ts';
import { PLAYER } from '../sim/player.ts';
import { createState, type State } from '../sim/state.ts';
import { createBody } from '../world/body.ts';
import { moveBody } from '../world/collision.ts';
import { gapAt } from '../world/locate.ts';
import type { World } from '../world/world.ts';
import { cellOf, Explorer, type Move } from './explore.ts';

/** Footholds, of a quarter of a square metre each, after which the search gives the level the benefit of the doubt. */
const MOST_FOOTHOLDS = 60_000;
/** Metres from a sigil within which it is worth jumping for. */
const WORTH_A_JUMP = 3.6;

const onPlan = ([x, y]: Point3): Point => [x, y];

export function startProblem(world: World): Problem | undefined {
  const [x, y, , , z] = world.level.start;
  const fault = (message: string): Problem => ({ message, path: ['start'], at: [x, y] });
  const body = createBody(world, PLAYER, x, y, z);
  // Given no height, a start inside a wall comes out on top of the ground, far above every room.
  const rooms = world.prisms.filter(({ fill }) => fill === 'air');
  const onRoof =
    z === undefined &&
    body?.floor === world.prisms[0].top &&
    (world.level.ground?.z === undefined || rooms.some(({ points }) => contains(points, x, y)));
  if (!body || onRoof) {
    return fault(`The start is inside a wall, or has less than ${PLAYER.height} m of headroom.`);
  }
  moveBody(world, body, vector());
  if (body.overlap > 0.01) return fault(`The start has no room for a body ${2 * PLAYER.radius} m wide.`);
}

/** Footholds still to be explored, in rings by their distance from the nearest target. */
class Frontier {
  private rings: Vec3[][] = [];
  private targets: Point3[] = [];

  add(foothold: Vec3): void {
    (this.rings[Math.floor(this.distanceFrom(foothold))] ??= []).push(foothold);
  }

  take(): Vec3 | undefined {
    return this.rings.find((ring) => ring?.length > 0)?.pop();
  }

  distanceFrom(foothold: Vec3): number {
    return Math.min(1000, ...this.targets.map((target) => vec3.distance(target, foothold)));
  }

  aimAt(targets: Point3[]): void {
    if (targets.length === this.targets.length) return;
    const waiting = this.rings.flat();
    [this.targets, this.rings] = [targets, []];
    for (const foothold of waiting) this.add(foothold);
  }
}

/** The sigils' and the goal's points that no move comes to. */
function unreached(world: World, state: State): Point3[] {
  const goal = goalOf(world.level);
  const sigils = (world.level.sigils ?? []).map(({ at }) => at);
  let place = typeof goal === 'string' ? null : goal;
  const left = (): Point3[] => [...sigils.filter((_, i) => !state.taken[i]), ...(place ? [place.place] : [])];
  const explorer = new Explorer(world, state, () => {
    takeSigils(world, state);
    if (place && vec3.distance(place.place, state.player.position) <= place.radius) place = null;
  });

  const frontier = new Frontier();
  const seen = new Set<string>();
  const leaps: Move[] = [{ from: vector(...state.player.position), heading: 0, run: 0, jump: true }];
  const arrive = (foothold: Vec3 | null): void => {
    if (!foothold || seen.has(cellOf(foothold))) return;
    seen.add(cellOf(foothold));
    frontier.add(foothold);
  };
  for (let targets = left(); targets.length > 0 && seen.size < MOST_FOOTHOLDS; targets = left()) {
    frontier.aimAt(targets);
    const from = frontier.take();
    if (from) {
      explorer.around(from, leaps).forEach(arrive);
      if (frontier.distanceFrom(from) < WORTH_A_JUMP) explorer.make({ from, heading: 0, run: 0, jump: true });
    } else if (leaps.length > 0) arrive(explorer.make(leaps.pop()!));
    else return targets;
  }
  return [];
}

/** The start must be sound. */
export function* reachProblems(world: World): Generator<Problem> {
  const { sigils = [], goal, oculus } = world.level;
  const state = createState(world);
  for (const [i, { at }] of sigils.entries()) {
    if (gapAt(world, vector(...at))) continue;
    state.taken[i] = true;
    yield { message: 'This sigil is inside a wall, floor or ceiling.', path: ['sigils', i], at: onPlan(at) };
  }
  if (goal === 'beam' && !oculus)
    yield { message: 'The beam needs an "oculus" to fall through.', path: ['goal'] };
  if (goal === 'sigils' && sigils.length === 0)
    yield { message: 'There are no sigils to take.', path: ['goal'] };

  for (const point of unreached(world, state)) {
    const index = sigils.findIndex(({ at }) => at === point);
    yield {
      message: `${index < 0 ? 'The goal' : 'This sigil'} cannot be reached by walking, jumping, dropping or any link.`,
      path: index < 0 ? ['goal'] : ['sigils', index],
      at: onPlan(point),
    };
  }
}
