// Turns the game's state into sound: a voice for each event of the last step, and running water and rain that
// follow the listener. It plays into any audio context, live or offline.

import { vec3 } from 'gl-matrix';
import { openSkylights } from '../../engine/world/skylights.ts';
import { airspaceOf } from '../rules/birds/airspace.ts';
import type { GameEvent } from '../rules/events.ts';
import { EYE_HEIGHT } from '../rules/player.ts';
import type { State } from '../rules/state.ts';
import { STEP_SECONDS } from '../rules/tick.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { gapAt } from '../../engine/world/locate.ts';
import { solidOf } from '../../engine/world/solid.ts';
import { withoutMovers } from '../../engine/world/without-movers.ts';
import { DOOR_SECONDS } from '../rules/mechanisms/doors.ts';
import type { World } from '../levels/format.ts';
import { Acoustics } from '../../platform/audio/acoustics.ts';
import { Echo } from '../../platform/audio/echo.ts';
import { Route } from '../../platform/audio/route.ts';
import { Spot } from '../../platform/audio/spot.ts';
import { Synth } from '../../platform/audio/synth.ts';
import * as voices from './voices.ts';

/** Steps between updates of the echo and of what runs, and the seconds that each change is spread over. */
const UPDATE_STEPS = 6;
const EASE = 0.08;
/** Seconds of play that may be heard at one instant. `advance` can run hours, whose sounds would all start together. */
const MOST_AT_ONCE = 0.5;
/** Rays cast at each update. */
const RAYS = 8;
/** An event quieter than this is not played. */
const AUDIBLE = 0.02;
/** A receiver is never quieter than this, since it is often out of sight of the mirror that lights it. */
const SIGNAL = 0.4;
/** Metres above the floor that a sound on it is heard from, so that the floor does not hide it. */
const LIFT = 0.2;
/** Metres that falling water spreads over, and above the surface. */
const SPRAY = { girth: 2, height: 1 };

interface Running {
  at: Vec3;
  readonly isRain: boolean;
  readonly spot: Spot;
  readonly sources: AudioScheduledSourceNode[];
}

/** Where the rain through the oculus lands. */
function underOculus(world: World): Vec3[] {
  const { x, y, floor, opening } = airspaceOf(world);
  return opening > 0 ? [vector(x, y, floor + SPRAY.height)] : [];
}

/** Only so many skylights are heard at once: the nearest. */
const HEARD_SKYLIGHTS = 3;

const underSkylights = (world: World): Vec3[] =>
  openSkylights(world).map(({ at: [x, y], floor }) => vector(x, y, floor + SPRAY.height));

/** From 0 for dry stone to 1 for standing water. */
function wetnessAt(world: World, { weather }: State, feet: Vec3): number {
  const gap = gapAt(world, feet);
  if (gap?.floor.finish.material === 'water') return 1;
  return gap?.inRain ? 0.6 * Math.max(weather.wet, weather.water) : 0;
}

export class Soundscape {
  /** Where the rain through each lands. */
  private skylights: Vec3[] = [];
  private readonly synth: Synth;
  private readonly output: AudioNode;
  private readonly echo: Echo;
  /** Rain all around, as loud as there is sky in sight. */
  private readonly downpour: GainNode;
  private readonly acoustics = new Acoustics();
  private readonly ear = vector();
  private readonly source = vector();
  private world: World | null = null;
  private route: Route | null = null;
  private running: Running[] = [];
  /** Seconds of play that have been heard ahead of the audio clock, and that clock at the last step. */
  private lead = 0;
  private lastHeard = 0;

  constructor(destination: AudioNode) {
    const { context } = destination;
    this.synth = new Synth(context);
    // A whole flock taking off under the dome must not clip.
    this.output = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
    this.output.connect(destination);
    this.echo = new Echo(this.output);
    this.downpour = this.synth.gain(0, this.output);
    for (const pan of [-0.8, 0.8]) {
      const side = new StereoPannerNode(context, { pan });
      side.connect(this.downpour);
      voices.rain(this.synth, side);
    }
  }

  hear(world: World, state: State): void {
    if (!this.takeStep()) return;
    this.ear.set(state.player.position);
    this.ear[2] += EYE_HEIGHT;
    if (this.world !== world) {
      this.enter(world);
      this.update(state, 0);
    } else if (state.steps % UPDATE_STEPS === 0) {
      this.acoustics.listen(world, this.ear, RAYS);
      this.update(state, EASE);
    }
    for (let i = 0; i < state.events.count; i++) this.play(world, state, state.events.list[i]);
  }

  /** Whether there is time to hear another step. Play may run at twice the clock's pace, so drift loses none. */
  private takeStep(): boolean {
    const now = this.synth.context.currentTime;
    this.lead = Math.max(0, this.lead - 2 * (now - this.lastHeard));
    this.lastHeard = now;
    if (this.lead >= MOST_AT_ONCE) return false;
    this.lead += STEP_SECONDS;
    return true;
  }

  private enter(world: World): void {
    for (const { sources } of this.running) for (const source of sources) source.stop();
    const run = (at: Vec3, isRain: boolean): Running => {
      const spot = new Spot(this.output, this.echo.input);
      return { at, isRain, spot, sources: (isRain ? voices.rain : voices.fountain)(this.synth, spot.input) };
    };
    this.skylights = underSkylights(world);
    this.running = [
      ...this.skylights.slice(0, HEARD_SKYLIGHTS).map((at) => run(at, true)),
      ...(world.level.fountains ?? []).map(([x, y, z]) => run(vector(x, y, z + SPRAY.height), false)),
      ...underOculus(world).map((at) => run(at, true)),
    ];
    this.world = world;
    this.route = new Route(withoutMovers(solidOf(world)), this.ear);
    this.acoustics.listen(world, this.ear);
  }

  /** Their voices are the first that run. Each keeps its skylight for as long as that is among the nearest. */
  private followSkylights(): void {
    const nearest = this.skylights
      .sort((a, b) => vec3.squaredDistance(a, this.ear) - vec3.squaredDistance(b, this.ear))
      .slice(0, HEARD_SKYLIGHTS);
    const heard = this.running.slice(0, nearest.length);
    const unheard = nearest.filter((at) => !heard.some((voice) => voice.at === at));
    for (const voice of heard) if (!nearest.includes(voice.at)) voice.at = unheard.pop()!;
  }

  private update({ weather, player }: State, ease: number): void {
    this.echo.tune(this.acoustics, 3 * ease);
    const overhead = Math.sqrt(this.acoustics.openness);
    this.downpour.gain.setTargetAtTime(weather.rain * overhead, this.synth.context.currentTime, 3 * ease);
    this.followSkylights();
    for (const { at, isRain, spot } of this.running) {
      spot.place(this.route!.find(at, SPRAY.girth), player.heading, isRain ? 0.5 * weather.rain : 1, ease);
    }
  }

  private play(world: World, state: State, { kind, position, index }: GameEvent): void {
    const { synth, source } = this;
    source.set(position);
    source[2] += LIFT;
    const route = this.route!.find(source);
    if (kind === 'receiver-on' || kind === 'receiver-off') route.loudness = Math.max(route.loudness, SIGNAL);
    if (route.loudness < AUDIBLE) return;
    const to = new Spot(this.output, this.echo.input).place(route, state.player.heading, 1, 0).input;
    switch (kind) {
      case 'footstep':
      case 'land':
        return voices.footstep(synth, to, kind === 'land' ? 1.7 : 1, wetnessAt(world, state, source));
      case 'take-off':
        return voices.wings(synth, to, 9, 4);
      case 'alight':
        return voices.wings(synth, synth.gain(0.4, to), 4, 0);
      case 'swift-call':
        return voices.swiftCall(synth, to);
      case 'sigil':
        return voices.sigilTone(synth, to, world.level.sigils![index].planet);
      case 'turn':
        return voices.ratchet(synth, to, 1);
      case 'wind':
        return voices.ratchet(synth, to, 1.7);
      case 'end-stop':
        return voices.thud(synth, to, 0.5);
      case 'receiver-on':
      case 'receiver-off':
        return voices.receiver(synth, to, kind === 'receiver-on');
      case 'door-start': {
        const { movers, travels } = state.mechanisms!;
        const left = travels[index] > 0 ? 1 - movers.openings[index] : movers.openings[index];
        return voices.sliding(synth, to, left * DOOR_SECONDS);
      }
      case 'door-stop':
        return voices.thud(synth, to, 1);
      case 'win':
        return voices.finish(synth, to);
    }
  }
}
