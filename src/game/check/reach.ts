// Whether the level can be won: each sigil, heliostat and gnomon, and the goal, can be reached from the start, with
// every door open. The search heads for whatever is nearest, so it ends early in a sound level, and covers the whole
// level only if there is a fault.

import { vec3 } from 'gl-matrix';
import type { Point3 } from '../../engine/level/format.ts';
import type { Problem } from '../../engine/level/problem.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { beamCentre } from '../rules/beam.ts';
import { goalRadius, takeSigils } from '../rules/goal.ts';
import type { State } from '../rules/state.ts';
import { DAY_HOURS } from '../rules/simulation.ts';
import { sunOn } from '../rules/sun.ts';
import { gapAt } from '../../engine/world/locate.ts';
import { withMovers } from '../../engine/world/movers.ts';
import { isInReach, usablesOf, type Usable } from '../rules/mechanisms/reach.ts';
import { hoursOf } from './sunless.ts';
import type { World } from '../levels/format.ts';
import { cellOf, Explorer, type Move } from './explore.ts';
import { misplacementOf, problemAt } from './placements.ts';
import { solidOf } from '../../engine/world/solid.ts';

/** Footholds, of a quarter of a square metre each, after which the search stops and reports nothing. */
const MOST_FOOTHOLDS = 60_000;
/** Metres from a sigil within which it is worth jumping for. */
const WORTH_A_JUMP = 3.6;
/** Solar hours between the places of the beam that are tried. */
const BEAM_STEP = 0.1;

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

/** Where the beam lands in the course of the game's day, the lowest first. */
function beamPlaces(world: World, state: State): Point3[] {
  const places: Point3[] = [];
  const at = vector();
  for (const hour of hoursOf(world.level, state, BEAM_STEP)) {
    if (beamCentre(world, { sun: sunOn(world.level, state.date, hour) }, at))
      places.push([at[0], at[1], at[2]]);
  }
  return places.sort((a, b) => a[2] - b[2]);
}

/** The points of the sigils and the `usables` that cannot be reached, and the first of `goals` if none of those can be. */
function unreached(world: World, state: State, goals: Point3[], usables: Usable[]): Point3[] {
  const sigils = (world.level.sigils ?? []).map(({ at }) => at);
  const radius = goalRadius(world.level);
  const left = (): Point3[] => [
    ...sigils.filter((_, i) => !state.taken[i]),
    ...usables.map(({ at }) => at),
    ...goals.slice(0, 1),
  ];
  const explorer = new Explorer(world, state, () => {
    takeSigils(world, state);
    if (usables.length > 0)
      usables = usables.filter((usable) => !isInReach(world, usable, state.player.position));
    if (goals.some((goal) => vec3.distance(goal, state.player.position) <= radius)) goals = [];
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

/** Changes the state, which must be at the start. A thing that has a problem `known` is not looked for. */
export function* reachProblems(shut: World, state: State, known: Problem[]): Generator<Problem> {
  const { sigils = [], doors = [], goal, oculus, gnomons } = shut.level;
  const world = withMovers(shut, shut.moving && { ...shut.moving.movers, openings: doors.map(() => 1) });
  for (const [i, { at }] of sigils.entries()) {
    if (gapAt(solidOf(world), vector(...at))) continue;
    state.taken[i] = true;
    yield problemAt(`This sigil is ${misplacementOf(world, at)}.`, ['sigils', i], at);
  }
  const goals = typeof goal === 'object' ? [goal.place] : goal === 'beam' ? beamPlaces(world, state) : [];
  if (goal === 'beam' && goals.length === 0) {
    const message = oculus
      ? `The sun never shines through the oculus in the ${gnomons?.length ? "gnomons' hours" : `${DAY_HOURS} hours from the level's "time"`}.`
      : 'The beam needs an "oculus" to fall through.';
    yield { message, path: ['goal'] };
  }
  if (goal === 'sigils' && sigils.length === 0)
    yield { message: 'There are no sigils to take.', path: ['goal'] };

  const usables = usablesOf(world.level).filter(
    ({ kind, index }) => !known.some(({ path }) => path[0] === `${kind}s` && path[1] === index),
  );
  for (const point of unreached(world, state, goals, usables)) {
    const usable = usables.find(({ at }) => at === point);
    if (usable) {
      const { kind, index } = usable;
      yield problemAt(
        `This ${kind} is out of reach from wherever a player can get to.`,
        [`${kind}s`, index],
        point,
      );
      continue;
    }
    const index = sigils.findIndex(({ at }) => at === point);
    const isBeam = index < 0 && goal === 'beam';
    const place = !isBeam && misplacementOf(world, point);
    const what = index >= 0 ? 'This sigil' : isBeam ? 'The beam, wherever it lands,' : 'The goal';
    const why = place ? `is ${place}` : 'cannot be reached by walking, jumping, dropping or any link';
    yield problemAt(`${what} ${why}.`, index < 0 ? ['goal'] : ['sigils', index], point);
  }
}
