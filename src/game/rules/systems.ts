// The parts of the rules that a page downloads apart from its first script. Whatever starts or steps a state is handed
// them. Everything but the page hands over ALL_SYSTEMS.

import type { Level, World } from '../levels/format.ts';
import type * as birds from './birds/flock.ts';
import type * as mechanisms from './mechanisms/index.ts';
import type { Mechanisms } from './mechanisms/state.ts';
import type { Scene } from './scene.ts';
import type { State } from './state.ts';

export interface Systems {
  /** Nothing depends on the birds, so a run may go ahead without them. They catch up along `State.trail`. */
  birds?: Pick<typeof birds, 'createBirds' | 'catchUp' | 'stepBirds'>;
  /** A level that has any cannot start without them. */
  mechanisms?: Pick<typeof mechanisms, 'createMechanisms' | 'stepMechanisms' | 'snapshotOf'>;
}

export const hasMechanisms = ({ heliostats, doors, receivers, gnomons }: Level): boolean =>
  [heliostats, doors, receivers, gnomons].some((list) => list?.length);

/** The birds' part of a new state. */
export const birdsFor = ({ birds }: Systems, world: World, seed: number): Pick<State, 'birds' | 'trail'> =>
  birds ? { birds: birds.createBirds(world, seed), trail: null } : { birds: [], trail: [] };

export function mechanismsFor(
  { mechanisms }: Systems,
  world: World,
  state: State,
  scene: Scene,
): Mechanisms | null {
  if (mechanisms) return mechanisms.createMechanisms(world, state, scene);
  if (hasMechanisms(world.level)) throw new Error('This level needs the rules for mechanisms.');
  if (scene.facings ?? scene.openings)
    throw new Error('facings and openings need a level with heliostats or doors.');
  return null;
}
