// A ghost is a replay that has been played ahead, in a state of its own, so that its place at any step and its split
// times are known before the run beside it gets there.

import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { World } from '../levels/format.ts';
import { Playback } from './playback.ts';
import type { Replay } from './recorder.ts';
import type { State } from './state.ts';

/** For each step: x, y, z, heading, and metres walked. */
const FIELDS = 5;
/** Metres in one step that only a link can carry a body. */
const LEAP = 1;

export interface Stance {
  readonly feet: Vec3;
  heading: number;
  /** Metres on the ground, in all and in the last step. */
  walked: number;
  pace: number;
}

/** The seconds at which the first sigil was taken, the second, and so on. */
export const splitsOf = ({ takenAt, taken }: State): number[] =>
  takenAt.filter((_, i) => taken[i]).sort((a, b) => a - b);

export class Ghost {
  private readonly playback: Playback;
  private readonly track: Float32Array;

  /** Throws if the replay does not belong to this world. */
  constructor(
    world: World,
    readonly replay: Replay,
  ) {
    this.playback = new Playback(world, replay);
    this.track = new Float32Array(FIELDS * (replay.result.steps + 1));
    this.note();
  }

  /** Its own, as far as it has been played. */
  get state(): State {
    return this.playback.state;
  }

  /** Plays one more step ahead. Returns false if there are none left. */
  advance(): boolean {
    if (this.state.won || !this.playback.advance()) return false;
    this.note();
    return true;
  }

  /** Where it is after so many steps, which may have a fraction. False if it has not been played that far. */
  stanceAt(steps: number, out: Stance): boolean {
    const next = Math.ceil(steps);
    if (next > this.state.steps) return false;
    const [from, to] = [Math.max(0, next - 1), next].map((step) => this.track.subarray(FIELDS * step));
    const back = vec3.squaredDistance(from, to) > LEAP * LEAP ? 0 : next - steps;
    vec3.lerp(out.feet, to, from, back);
    out.heading = to[3];
    out.pace = to[4] - from[4];
    out.walked = to[4] - back * out.pace;
    return true;
  }

  private note(): void {
    const { steps, player } = this.state;
    this.track.set([...player.position, player.heading, player.walked], FIELDS * steps);
  }
}
