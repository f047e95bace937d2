// Rain, as a function of the seed and the time alone. One set of drops falls down the column under the
// oculus, and one under each skylight. Three more, ever wider and sparser, are tiled over the world and drawn only in the tile about the
// eye. A drop shows while it is above the highest floor or roof beneath it, and then splashes there.

import { vec3 } from 'gl-matrix';
import { SPRITE } from './sprite-names.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { openSkylights, type OpenSkylight } from '../../engine/world/skylights.ts';
import { airspaceOf } from '../rules/birds/airspace.ts';
import { dropsOf, type Drop } from './drops.ts';
import { LocalLight, type PropContext } from './context.ts';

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
/** The most under a skylight, and how many of those it has for each metre of its radius. */
const SKYLIGHT_DROPS = 96;
const DROPS_PER_METRE = 48;
/** Metres: how far out and how far up each tile reaches. */
const TILES = [
  { drops: 130, reach: 3.2, above: 2 },
  { drops: 190, reach: 7.5, above: 4 },
  { drops: 190, reach: RAIN_REACH, above: 7 },
];

const DROPS = TILES.reduce((sum, tile) => sum + tile.drops, COLUMN_DROPS);

const light = new LocalLight();
const position = vector();
/** The radiance of the drops being added. */
const colour = vector();

function addSplash(context: PropContext, ground: number): void {
  const age = (ground - position[2]) / SPLASH;
  const x = position[0] - context.eye[0];
  const y = position[1] - context.eye[1];
  if (age >= 1 || x * x + y * y > SPLASH_REACH * SPLASH_REACH) return;
  position[2] = ground;
  const ring = context.addDecal(SPRITE.ripple, position, 0.025 + 0.1 * Math.sqrt(age), colour);
  ring.opacity = 0.6 * (1 - age);
  position[2] += 0.3 * age * (1 - age);
  const bead = context.addBall(SPRITE.glow, position, 0.012, colour);
  bead.c[2] = 0.028;
  bead.opacity = 1 - age;
  bead.bias = 0.1;
  ring.speck = bead.speck = true;
}

function addDrop(context: PropContext, drop: Drop, opacity: number): void {
  const ground = drop.groundAt(position);
  if (position[2] < ground) return addSplash(context, ground);
  // A streak stands for more of the real rain the farther off it is.
  let squared = 0;
  for (let i = 0; i < 3; i++) squared += (position[i] - context.eye[i]) * (position[i] - context.eye[i]);
  const distance = Math.min(Math.sqrt(squared), 18);
  const streak = context.addBall(SPRITE.streak, position, 0.001 + 0.0021 * distance, colour);
  streak.c[2] = 0.12 + 0.03 * distance;
  streak.centre[2] += streak.c[2];
  streak.opacity = opacity;
  streak.speck = true;
  // It glitters where it crosses the sunbeam.
  if (context.distanceToBeam(position) < 0) vec3.add(streak.colour, streak.colour, context.daylight.sun);
}

/** A drop refracts the whole sky, so it is brighter than a white object in its place. */
function setColour(context: PropContext, point: Vec3): void {
  const { ambient } = context.lightAt(light, point);
  for (let c = 0; c < 3; c++) colour[c] = 2.4 * ambient[c] + 0.7 * context.daylight.horizon[c];
}

/** It takes `count` of the drops in the heaviest rain. */
function addColumn(
  context: PropContext,
  drops: readonly Drop[],
  column: Omit<OpenSkylight, 'holdsWater'>,
  first: number,
  count: number,
): void {
  const {
    at: [x, y, z],
    radius: opening,
    floor,
  } = column;
  const top = z + 2;
  const height = top - floor + SPLASH;
  position[0] = x;
  position[1] = y;
  position[2] = (top + floor) / 2;
  setColour(context, position);
  const fallen = (context.seconds * RAIN_SPEED) / height;
  const end = first + Math.round(count * context.state.weather.rain);
  for (let i = first; i < end; i++) {
    const drop = drops[i];
    const falls = fallen + drop.phase;
    const fall = Math.floor(falls);
    drop.scatter(fall, true);
    position[0] = x + opening * drop.x;
    position[1] = y + opening * drop.y;
    position[2] = top - height * (falls - fall);
    if (context.mayShow(position)) addDrop(context, drop, 0.7);
  }
}

function addTile(context: PropContext, drops: readonly Drop[], tile: (typeof TILES)[0], first: number): void {
  const { eye } = context;
  const height = tile.above + BELOW;
  const top = eye[2] + tile.above;
  const side = 2 * tile.reach;
  const east = eye[0] / side;
  const north = eye[1] / side;
  const fallen = (context.seconds * RAIN_SPEED + eye[2]) / height;
  const end = first + Math.round(tile.drops * context.state.weather.rain);
  for (let i = first; i < end; i++) {
    const drop = drops[i];
    const falls = fallen + drop.phase;
    const fall = Math.floor(falls);
    drop.scatter(fall, false);
    // The copy of its spot that is nearest the eye, in tiles. It fades out at the circle that fits in one.
    const x = drop.x + Math.floor(east - drop.x + 0.5);
    const y = drop.y + Math.floor(north - drop.y + 0.5);
    const within = 0.25 - (x - east) * (x - east) - (y - north) * (y - north);
    position[0] = side * x;
    position[1] = side * y;
    if (within <= 0 || !context.mayShow(position)) continue;
    position[2] = top - height * (falls - fall);
    addDrop(context, drop, Math.min(0.65, 10 * within));
  }
}

export function addRain(context: PropContext): void {
  const { state, world } = context;
  if (state.weather.rain === 0) return;
  const skylights = openSkylights(world);
  const drops = dropsOf(world, state.seed, DROPS + SKYLIGHT_DROPS * skylights.length);
  const { x, y, z, opening, floor } = airspaceOf(world);
  if (opening > 0) addColumn(context, drops, { at: [x, y, z], radius: opening, floor }, 0, COLUMN_DROPS);
  for (const [i, skylight] of skylights.entries()) {
    // Far off, a streak stands for more rain. Through a link, a far skylight may be near.
    const share = world.hasLinks ? 1 : Math.min(1, RAIN_REACH / vec3.distance(skylight.at, context.eye));
    const count = share * Math.min(SKYLIGHT_DROPS, DROPS_PER_METRE * skylight.radius);
    addColumn(context, drops, skylight, DROPS + SKYLIGHT_DROPS * i, count);
  }
  setColour(context, context.eye);
  for (let i = 0, first = COLUMN_DROPS; i < TILES.length; first += TILES[i++].drops)
    addTile(context, drops, TILES[i], first);
}
