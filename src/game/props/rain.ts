// Rain, as a function of the seed and the time alone. One set of drops falls down the column under the
// oculus. Three more, ever wider and sparser, are tiled over the world and drawn only in the tile about the
// eye. A drop shows while it is above the highest floor or roof beneath it, and then splashes there.

import { vec3 } from 'gl-matrix';
import { SPRITE } from './sprite-names.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { airspaceOf } from '../rules/birds/airspace.ts';
import { Drops, FALL, FIELDS, GROUND, PHASE, SPOT } from './drops.ts';
import type { Stage } from './stage.ts';

/** Metres a second. */
const RAIN_SPEED = 9;
/** Metres from the eye. */
const RAIN_REACH = 15;
const SPLASH_REACH = 9;
/** Metres that a drop would have fallen in the time that its splash lasts. */
const SPLASH = 0.22 * RAIN_SPEED;
/** Metres below the eye at which the tiled drops start again from the top. */
const BELOW = 3.4;

const COLUMN_DROPS = 240;
/** Metres: how far out and how far up each tile reaches. */
const TILES = [
  { drops: 130, reach: 3.2, above: 2 },
  { drops: 190, reach: 7.5, above: 4 },
  { drops: 190, reach: RAIN_REACH, above: 7 },
];

const drops = new Drops(TILES.reduce((sum, tile) => sum + tile.drops, COLUMN_DROPS));
const { records } = drops;
const position = vector();
const look = { colour: vector(), opacity: 0.5 };

function addSplash(stage: Stage, at: number): void {
  const age = (records[at + GROUND + 2] - position[2]) / SPLASH;
  const x = position[0] - stage.eye[0];
  const y = position[1] - stage.eye[1];
  if (age >= 1 || x * x + y * y > SPLASH_REACH * SPLASH_REACH) return;
  position[2] = records[at + GROUND + 2];
  stage.radius = 0.025 + 0.1 * Math.sqrt(age);
  const ring = stage.addDecal(SPRITE.ripple, position, look.colour);
  ring.opacity = 0.6 * (1 - age);
  position[2] += 0.3 * age * (1 - age);
  stage.radius = 0.012;
  const bead = stage.addBall(SPRITE.glow, position, look.colour);
  bead.c[2] = 0.028;
  bead.opacity = 1 - age;
  bead.bias = 0.1;
  ring.speck = bead.speck = true;
}

function addDrop(stage: Stage, at: number): void {
  if (records[at + GROUND] !== position[0] || records[at + GROUND + 1] !== position[1])
    drops.findGround(at, position);
  if (position[2] < records[at + GROUND + 2]) return addSplash(stage, at);
  // A streak stands for more of the real rain the farther off it is.
  let squared = 0;
  for (let i = 0; i < 3; i++) squared += (position[i] - stage.eye[i]) * (position[i] - stage.eye[i]);
  const distance = Math.min(Math.sqrt(squared), 18);
  stage.radius = 0.001 + 0.0021 * distance;
  const streak = stage.addBall(SPRITE.streak, position, look.colour);
  streak.c[2] = 0.12 + 0.03 * distance;
  streak.centre[2] += streak.c[2];
  streak.opacity = look.opacity;
  streak.speck = true;
  // It glitters where it crosses the sunbeam.
  stage.findBeam(position);
  if (stage.offBeam < 0) vec3.add(streak.colour, streak.colour, stage.daylight.sun);
}

/** A drop shows the whole sky in small, so it is brighter than a white thing in its place. */
function takeLight(stage: Stage, point: Vec3): void {
  stage.lightAt(point);
  for (let c = 0; c < 3; c++) look.colour[c] = 2.4 * stage.ambient[c] + 0.7 * stage.daylight.horizon[c];
}

function addColumn(stage: Stage): void {
  const { x, y, z, opening, floor } = airspaceOf(stage.world);
  if (opening === 0) return;
  const top = z + 2;
  const height = top - floor + SPLASH;
  position[0] = x;
  position[1] = y;
  position[2] = (top + floor) / 2;
  takeLight(stage, position);
  look.opacity = 0.7;
  const fallen = (stage.seconds * RAIN_SPEED) / height;
  const end = FIELDS * Math.round(COLUMN_DROPS * stage.state.weather.rain);
  for (let at = 0; at < end; at += FIELDS) {
    const falls = fallen + records[at + PHASE];
    const fall = Math.floor(falls);
    if (records[at + FALL] !== fall) {
      records[at + FALL] = fall;
      drops.scatter(at, true);
    }
    position[0] = x + opening * records[at + SPOT];
    position[1] = y + opening * records[at + SPOT + 1];
    position[2] = top - height * (falls - fall);
    if (stage.mayShow(position)) addDrop(stage, at);
  }
}

function addTile(stage: Stage, tile: (typeof TILES)[0], first: number): void {
  const { eye } = stage;
  const height = tile.above + BELOW;
  const top = eye[2] + tile.above;
  const side = 2 * tile.reach;
  const east = eye[0] / side;
  const north = eye[1] / side;
  const fallen = (stage.seconds * RAIN_SPEED + eye[2]) / height;
  const end = FIELDS * (first + Math.round(tile.drops * stage.state.weather.rain));
  for (let at = FIELDS * first; at < end; at += FIELDS) {
    const falls = fallen + records[at + PHASE];
    const fall = Math.floor(falls);
    if (records[at + FALL] !== fall) {
      records[at + FALL] = fall;
      drops.scatter(at, false);
    }
    // The copy of its spot that is nearest the eye, in tiles. It fades out at the circle that fits in one.
    const x = records[at + SPOT] + Math.floor(east - records[at + SPOT] + 0.5);
    const y = records[at + SPOT + 1] + Math.floor(north - records[at + SPOT + 1] + 0.5);
    const within = 0.25 - (x - east) * (x - east) - (y - north) * (y - north);
    position[0] = side * x;
    position[1] = side * y;
    if (within <= 0 || !stage.mayShow(position)) continue;
    position[2] = top - height * (falls - fall);
    look.opacity = Math.min(0.65, 10 * within);
    addDrop(stage, at);
  }
}

export function addRain(stage: Stage): void {
  const { state, resources } = stage;
  if (state.weather.rain === 0) return;
  drops.use(resources.world, state.seed);
  stage.gain = 1;
  addColumn(stage);
  takeLight(stage, stage.eye);
  for (let i = 0, first = COLUMN_DROPS; i < TILES.length; first += TILES[i++].drops)
    addTile(stage, TILES[i], first);
}
