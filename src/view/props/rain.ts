// Rain, as a function of the seed and the time alone. One set of drops falls down the column under the
// oculus. Three more, ever wider and sparser, are tiled over the world and drawn only in the tile about the
// eye. A drop shows while it is above the highest floor or roof beneath it, and then splashes there.

import { SPRITE } from '../../materials/sprite-names.ts';
import { hash } from '../../math/random.ts';
import { TAU } from '../../math/trig.ts';
import { vector } from '../../math/vector.ts';
import { sectorAt } from '../../world/locate.ts';
import { heightAt } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import type { Stage } from './stage.ts';

/** Metres a second. */
export const RAIN_SPEED = 9;
/** Metres from the eye. */
export const RAIN_REACH = 15;
const SPLASH_REACH = 9;
/** Metres that a drop would have fallen in the time that its splash lasts. */
const SPLASH = 0.22 * RAIN_SPEED;
/** Metres below the eye at which the tiled drops start again from the top. */
const BELOW = 4;

const COLUMN_DROPS = 150;
/** Metres: how far out and how far up each tile reaches, and half the width and length of its streaks. */
const TILES = [
  { drops: 110, reach: 3.2, above: 2.5, width: 0.0022, length: 0.13 },
  { drops: 120, reach: 7.5, above: 5, width: 0.0055, length: 0.22 },
  { drops: 110, reach: RAIN_REACH, above: 9, width: 0.012, length: 0.34 },
];

/** A drop stays over one spot for a whole fall, so each remembers its last spot's x, y and ground. */
const spots = new Float64Array(3 * TILES.reduce((sum, { drops }) => sum + drops, COLUMN_DROPS));
let spotsOf: World | null = null;

const drop = { position: vector(), ground: 0.5, width: 0.5, length: 0.5, opacity: 0.5 };
const colour = vector();

function findGround(world: World, index: number): void {
  const x = drop.position[0];
  const y = drop.position[1];
  if (spots[3 * index] !== x || spots[3 * index + 1] !== y) {
    const { gaps } = sectorAt(world, x, y);
    spots[3 * index] = x;
    spots[3 * index + 1] = y;
    spots[3 * index + 2] = heightAt(gaps[gaps.length - 1].bottom, x, y);
  }
  drop.ground = spots[3 * index + 2];
}

function addSplash(stage: Stage): void {
  const { position } = drop;
  const age = (drop.ground - position[2]) / SPLASH;
  const x = position[0] - stage.eye[0];
  const y = position[1] - stage.eye[1];
  if (age >= 1 || x * x + y * y > SPLASH_REACH * SPLASH_REACH) return;
  position[2] = drop.ground;
  const ring = stage.addDecal(SPRITE.ripple, position);
  ring.a[0] = ring.b[1] = 0.025 + 0.1 * Math.sqrt(age);
  ring.opacity = 0.8 * (1 - age);
  position[2] += 0.3 * age * (1 - age);
  const bead = stage.addBall(SPRITE.glow, position);
  bead.a[0] = bead.b[1] = 0.012;
  bead.c[2] = 0.028;
  bead.opacity = 1 - age;
  bead.bias = 0.1;
  ring.speck = bead.speck = true;
  for (let c = 0; c < 3; c++) ring.colour[c] = bead.colour[c] = colour[c];
}

function addDrop(stage: Stage, index: number): void {
  const { position } = drop;
  findGround(stage.scenery.world, index);
  if (position[2] < drop.ground) return addSplash(stage);
  const streak = stage.addBall(SPRITE.streak, position);
  streak.centre[2] += drop.length;
  streak.a[0] = streak.b[1] = drop.width;
  streak.c[2] = drop.length;
  streak.opacity = drop.opacity;
  streak.speck = true;
  // It glitters where it crosses the sunbeam.
  stage.findBeam(position);
  const glint = stage.offBeam < (stage.scenery.world.level.oculus?.radius ?? 0) ? 0.8 : 0;
  for (let c = 0; c < 3; c++) streak.colour[c] = colour[c] + glint * stage.daylight.sun[c];
}

/** A drop shows the whole sky in small, so it is brighter than a white thing in its place. */
function takeLight(stage: Stage): void {
  stage.lightAt(drop.position);
  for (let c = 0; c < 3; c++) colour[c] = 1.6 * stage.ambient[c] + 0.3 * stage.daylight.horizon[c];
}

function addColumn(stage: Stage): void {
  const { world } = stage.scenery;
  const { oculus } = world.level;
  if (!oculus) return;
  const { seed, weather } = stage.state;
  const { position } = drop;
  position.set(oculus.at);
  findGround(world, 0);
  const top = oculus.at[2] + 2;
  const fall = top - Math.max(drop.ground, world.min[2]) + SPLASH;
  position[2] = top - fall / 2;
  takeLight(stage);
  drop.width = 0.011;
  drop.length = 0.32;
  drop.opacity = 0.55;
  for (let i = 1; i < COLUMN_DROPS * weather.rain; i++) {
    const falls = (stage.seconds * RAIN_SPEED) / fall + hash(i, seed);
    const count = Math.floor(falls);
    const radius = oculus.radius * Math.sqrt(hash(i, seed, 2 * count + 1));
    const angle = TAU * hash(i, seed, 2 * count + 2);
    position[0] = oculus.at[0] + radius * Math.cos(angle);
    position[1] = oculus.at[1] + radius * Math.sin(angle);
    position[2] = top - fall * (falls - count);
    addDrop(stage, i);
  }
}

function addTile(
  stage: Stage,
  { drops, reach, above, width, length }: (typeof TILES)[0],
  first: number,
): void {
  const { eye, state } = stage;
  const { position } = drop;
  const fall = above + BELOW;
  const side = 2 * reach;
  drop.width = width;
  drop.length = length;
  for (let i = first; i < first + drops * state.weather.rain; i++) {
    const falls = (stage.seconds * RAIN_SPEED + eye[2]) / fall + hash(i, state.seed);
    const count = Math.floor(falls);
    let squared = 0;
    for (let axis = 0; axis < 2; axis++) {
      const within = hash(i, state.seed, 2 * count + 1 + axis);
      position[axis] = side * (within + Math.round(eye[axis] / side - within));
      squared += (position[axis] - eye[axis]) * (position[axis] - eye[axis]);
    }
    if (squared >= reach * reach) continue;
    position[2] = eye[2] + above - fall * (falls - count);
    drop.opacity = 0.5 * Math.min(1, 4 - (4 * squared) / (reach * reach));
    addDrop(stage, i);
  }
}

export function addRain(stage: Stage): void {
  if (stage.state.weather.rain === 0) return;
  if (spotsOf !== stage.scenery.world) spots.fill(NaN);
  spotsOf = stage.scenery.world;
  addColumn(stage);
  drop.position.set(stage.eye);
  takeLight(stage);
  for (let i = 0, first = COLUMN_DROPS; i < TILES.length; first += TILES[i++].drops)
    addTile(stage, TILES[i], first);
}
