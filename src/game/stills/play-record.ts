// What a frame taken in play records beyond its scene: all of the state that a still shows. The scene rounds
// the place, the hour and the rain, and knows nothing of the clouds, the birds or the sigils that are taken.

import * as v from 'valibot';
import type { Metadata } from '../../engine/image/saved-picture.ts';
import type { Pose } from '../../engine/level/format.ts';
import { grouped, LIMITS } from '../../engine/level/limits.ts';
import { GAME_LIMITS } from '../levels/format.ts';
import { between, flag, listOf, whole, wordFrom } from '../../engine/level/schema-values.ts';
import { clamp } from '../../engine/math/vector.ts';
import { Bird } from '../rules/birds/bird.ts';
import { hourOf } from '../rules/scene-values.ts';
import { exactTime, type Scene } from '../rules/scene.ts';
import { createState, type State } from '../rules/state.ts';
import { setClock } from '../../engine/sky/sun.ts';
import type { World } from '../../engine/world/world.ts';
import { poseOf, rounded } from '../rules/scene-of-state.ts';

const PLAY_KEY = 'RotundaPlay';
/** The most birds that a level may have take a fifth of this. */
const MAX_CHARACTERS = 1_000_000;
/** Metres from the origin. Birds fly outside the level. */
const REACH = 10 * LIMITS.coordinate;
/** Of seconds, metres walked, wing beats or degrees: more than a year of play. */
const MAX_COUNT = 1e9;

const object = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, 'an object');
const within = (limit: number) => between(-limit, limit);
const triple = (limit: number) => listOf(within(limit), 3, 3);
const count = within(MAX_COUNT);
const share = between(0, 1);

const PLAY = object({
  version: v.literal(1, '1: a later release made this frame'),
  /** The level's own name. */
  level: v.string('text'),
  seed: whole(0, 0xffffffff),
  seconds: between(0, MAX_COUNT),
  hour: between(0, 24),
  weather: object({ rain: share, cloud: share, water: share, wet: share }),
  player: object({
    position: triple(REACH),
    heading: count,
    pitch: within(90),
    lag: within(10),
    travel: triple(100),
    walked: count,
    grounded: flag,
  }),
  /** The second at which each sigil was taken, or null. */
  takenAt: listOf(v.nullable(between(0, MAX_COUNT)), GAME_LIMITS.sigils),
  won: flag,
  birds: listOf(
    object({
      kind: wordFrom(['pigeon', 'swift']),
      position: triple(REACH),
      heading: count,
      floor: within(REACH),
      grounded: flag,
      posture: object({
        yaw: count,
        pitch: count,
        bank: count,
        beats: count,
        paces: count,
        spread: within(2),
        effort: within(2),
        peck: within(2),
      }),
    }),
    (GAME_LIMITS.flocks + 1) * GAME_LIMITS.birds,
  ),
});

export type Play = v.InferOutput<typeof PLAY>;

export function playOf({ level }: World, state: State): Play {
  const { seed, seconds, hour, won } = state;
  const { rain, cloud, water, wet } = state.weather;
  const { position, heading, pitch, lag, travel, walked, grounded } = state.player;
  return {
    version: 1,
    level: level.name,
    seed,
    seconds,
    hour,
    weather: { rain, cloud, water, wet },
    player: { position: [...position], heading, pitch, lag, travel: [...travel], walked, grounded },
    takenAt: state.takenAt.map((second, index) => (state.taken[index] ? second : null)),
    won,
    birds: state.birds.map((bird) => ({
      kind: bird.kind,
      position: [...bird.position],
      heading: bird.heading,
      // Over a well it is infinite, which JSON cannot hold.
      floor: clamp(bird.floor, -REACH, REACH),
      grounded: bird.grounded,
      posture: Object.assign({}, bird.posture),
    })),
  };
}

export function withPlay(metadata: Metadata, play: Play | undefined): Metadata {
  if (!play) return metadata;
  // A PNG's text is Latin-1.
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return { ...metadata, [PLAY_KEY]: JSON.stringify(play).replaceAll(/[^ -~]/g, escape) };
}

/** Undefined for a frame that was not taken in play. Throws if the record is damaged or past a limit. */
export function recordedPlay(metadata: Metadata): Play | undefined {
  if (!(PLAY_KEY in metadata)) return undefined;
  const text = metadata[PLAY_KEY];
  const refusal = (reason: string): Error => new Error(`its record of play cannot be read: ${reason}`);
  if (text.length > MAX_CHARACTERS) throw refusal(`the limit is ${grouped(MAX_CHARACTERS)} characters`);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw refusal('it is not JSON');
  const play = v.safeParse(PLAY, json.output, { abortEarly: true });
  if (play.success) return play.output;
  const [issue] = play.issues;
  const fault = issue.input === undefined ? 'is missing' : `must be ${issue.message}`;
  throw refusal(`${v.getDotPath(issue) ?? 'it'} ${fault}`);
}

function birdOf({ kind, position, posture, ...rest }: Play['birds'][number], index: number): Bird {
  const bird = Object.assign(new Bird(kind, index, 0), rest);
  bird.position.set(position);
  Object.assign(bird.posture, posture);
  Object.assign(bird.lastPosture, posture);
  return bird;
}

/**
 * The scene's state, moved on to a moment of play. Where the scene has been given another level, pose, time,
 * rain or seed, the scene holds. The result is for drawing: its birds have no flights to go on with.
 */
export function stateAt(world: World, scene: Scene, play: Play | undefined): State {
  if (play?.level !== world.level.name) return createState(world, scene);
  const atPose = poseOf(play).join() === scene.pose?.join();
  const { position, travel, ...rest } = play.player;
  // Rounded, the pose might be on the other side of a portal.
  const exact: Pose = [position[0], position[1], rest.heading, rest.pitch, position[2]];
  const state = createState(world, atPose ? { ...scene, pose: exact } : scene);
  if (atPose) {
    Object.assign(state.player, rest);
    state.player.position.set(position);
    state.player.travel.set(travel);
  }
  if (scene.time && exactTime(hourOf(scene.time)) === exactTime(play.hour))
    setClock(state, state.date, play.hour);
  if (scene.rain === rounded(play.weather.rain)) Object.assign(state.weather, play.weather);
  if (state.seed === play.seed) state.birds = play.birds.map(birdOf);
  for (const index of state.taken.keys()) {
    state.takenAt[index] = play.takenAt[index] ?? -Infinity;
    state.taken[index] = state.takenAt[index] >= 0;
  }
  state.sigils = state.taken.filter(Boolean).length;
  state.seconds = play.seconds;
  state.won = play.won;
  return state;
}
