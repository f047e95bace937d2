// A receiver is a bronze sun with a glass heart, which is dark while it is off and blazes while it is on. Each has a
// colour and an emblem. A door bears a small copy of each of its receivers, and a string of beads joins the two.

import { vec3 } from 'gl-matrix';
import { distance } from '../../engine/math/polygon.ts';
import { clamp, mix, vector, type Vec3 } from '../../engine/math/vector.ts';
import { CARD, type Billboard } from '../../engine/view/billboards.ts';
import { lineOfSight } from '../../engine/world/trace.ts';
import { withoutMovers } from '../../engine/world/without-movers.ts';
import type { World } from '../levels/format.ts';
import type { Door } from '../levels/mechanisms.ts';
import { isLatched, receiversOf } from '../rules/mechanisms/doors.ts';
import { discOf, type Disc } from '../rules/mechanisms/receivers.ts';
import type { Mechanisms } from '../rules/mechanisms/state.ts';
import { LocalLight, type PropContext } from './context.ts';
import { badgeOf } from './receiver-badges.ts';
import { LENS_SHARE } from './sprite-art/instruments.ts';
import { SPRITE } from './sprite-names.ts';

const BRONZE = vector(0.85, 0.5, 0.17);
const WHITE_HOT = vector(1, 0.93, 0.75);
/** Of the place's brilliance: an emblem that is off shows its colour, but gives no light. */
const EMBER = 0.3;
/** Seconds to kindle or to die down, and for the ring of light that kindling sends out. */
const FADE = 0.2;
const FLASH = 0.7;
/** Metres: the least step in the sort; a door's face from its middle; and its copies' height, and lens. */
const LAYER = 1e-3;
const DOOR_FACE = 0.06;
const COPY_HEIGHT = 1.7;
const COPY_RADIUS = 0.17;
/** In radii of the lens: the halo, and how much of that no wall may cut. */
const HALO = 2.9;
const PLAQUE = 2.5;
/** Metres between beads, and metres a second along the string. A longer string has them further apart. */
const BEAD_SPACING = 0.3;
const BEAD_SPEED = 1.5;
const MOST_BEADS = 48;
/** Metres: the handles of a string's curve. It hangs by this share of what it stands out. */
const BOW = 2;
const SAG = 0.2;
/** Metres from the eye, in a straight line, beyond which a string is left out. */
const STRING_RANGE = 30;

interface Copy {
  readonly door: number;
  readonly receiver: number;
  /** On each face of the door, when that is shut. */
  readonly discs: Disc[];
  /** The face that a string from the receiver can reach, if there is one. */
  readonly tied?: Disc;
}

/** A point of the string between two discs. It leaves each along its normal, and so clears a jamb or a pilaster. */
function alongString(out: Vec3, from: Disc, to: Disc, share: number): Vec3 {
  const length = vec3.distance(from.centre, to.centre);
  const bow = 3 * Math.min(BOW, length / 2) * share * (1 - share);
  vec3.lerp(out, from.centre, to.centre, share);
  vec3.scaleAndAdd(out, out, from.normal, bow * (1 - share));
  vec3.scaleAndAdd(out, out, to.normal, bow * share);
  out[2] -= SAG * bow;
  return out;
}

function isStringClear(world: World, from: Disc, to: Disc): boolean {
  const points = Array.from({ length: 13 }, (_, i) => alongString(vector(), from, to, i / 12));
  return points.every((next, i) => i === 0 || lineOfSight(world, points[i - 1], next));
}

function copiesOn(world: World, door: Door, index: number, receivers: Disc[]): Copy[] {
  const { left, right, bottom } = door.pane;
  const width = distance(left, right);
  const along = vector((right[0] - left[0]) / width, (right[1] - left[1]) / width, 0);
  const indices = receiversOf(world.level, door).filter((receiver) => receiver >= 0);
  const pitch = Math.min((2.1 * COPY_RADIUS) / LENS_SHARE, width / indices.length, door.height);
  return indices.map((receiver, place) => {
    const off = width / 2 + pitch * (place - (indices.length - 1) / 2);
    const discs = [1, -1].map((side): Disc => {
      const normal = vector(side * along[1], -side * along[0], 0);
      const centre = vector(left[0], left[1], bottom + Math.min(COPY_HEIGHT, door.height / 2));
      vec3.scaleAndAdd(centre, vec3.scaleAndAdd(centre, centre, along, off), normal, DOOR_FACE);
      const across = along.map((part) => side * part);
      return { centre, radius: (pitch * LENS_SHARE) / 2.1, normal, right: across, up: vector(0, 0, 1) };
    });
    const from = receivers[receiver].centre;
    const near = discs[Number(vec3.distance(from, discs[1].centre) < vec3.distance(from, discs[0].centre))];
    return {
      door: index,
      receiver,
      discs,
      tied: isStringClear(world, receivers[receiver], near) ? near : undefined,
    };
  });
}

const layouts = new WeakMap<World, { discs: Disc[]; copies: Copy[] }>();

function layoutOf(world: World): { discs: Disc[]; copies: Copy[] } {
  if (!layouts.has(world)) {
    const { receivers = [], doors = [] } = world.level;
    const discs = receivers.map(discOf);
    const copies = doors.flatMap((door, i) => copiesOn(withoutMovers(world), door, i, discs));
    layouts.set(world, { discs, copies });
  }
  return layouts.get(world)!;
}

const light = new LocalLight();
const [point, colour] = [vector(), vector()];

/** From 0, off, to 1. */
function glowOf({ seconds }: PropContext, { lit, switchedAt }: Mechanisms, index: number): number {
  const share = clamp((seconds - switchedAt[index]) / FADE, 0, 1);
  return lit[index] ? share : 1 - share;
}

/** `lift` is metres above the disc's own place. */
function addSun(context: PropContext, disc: Disc, index: number, glow: number, lift = 0): void {
  const { centre, radius, normal, right, up } = disc;
  const { hue, emblem } = badgeOf(index);
  vec3.scaleAndAdd(point, centre, normal, 0.2);
  point[2] += lift;
  const { ambient, sun, brilliance } = context.lightAt(light, point);
  let layer = 0;
  const addCard = (sprite: number, size: number): Billboard => {
    const card = context.props.add(CARD, sprite);
    vec3.set(card.centre, centre[0], centre[1], centre[2] + lift);
    vec3.scale(card.a, right, size);
    vec3.scale(card.b, up, size);
    card.colour.set(colour);
    card.bias = 0.01 + LAYER * layer++;
    card.plaque = PLAQUE * radius;
    return card;
  };

  const incidence = Math.max(0, vec3.dot(normal, context.state.sun.direction));
  for (let c = 0; c < 3; c++)
    colour[c] =
      BRONZE[c] *
      (mix(0.7, 1.3, glow) * ambient[c] + 0.5 * incidence * sun[c] + (0.02 + 0.7 * glow) * brilliance);
  addCard(SPRITE.rosette, radius / LENS_SHARE);
  // Its back, for one that stands free.
  const back = addCard(SPRITE.rosette, radius / LENS_SHARE);
  vec3.negate(back.a, back.a);
  back.plaque = LAYER;
  for (let c = 0; c < 3; c++) colour[c] = brilliance * mix(0.004 + 0.015 * hue[c], 0.05 + 1.8 * hue[c], glow);
  addCard(SPRITE.lens, radius);
  for (let c = 0; c < 3; c++) colour[c] = brilliance * mix(EMBER * hue[c], 7 * WHITE_HOT[c], glow);
  addCard(SPRITE[emblem], 0.72 * radius);
  if (glow === 0) return;
  vec3.scale(colour, hue, 1.8 * brilliance);
  const halo = addCard(SPRITE.glow, HALO * radius);
  halo.opacity = 0.8 * glow;
  halo.bias = 0.01 - LAYER;
  const age = (context.seconds - context.state.mechanisms!.switchedAt[index]) / FLASH;
  if (age >= 0 && age < 1) addCard(SPRITE.ripple, (1.2 + 2 * age) * radius).opacity = glow * (1 - age);
}

/** While the receiver is on, its beads run to the door. */
function addString(
  context: PropContext,
  from: Disc,
  to: Disc,
  index: number,
  glow: number,
  rise: number,
): void {
  const length = vec3.distance(from.centre, to.centre);
  if (Math.min(vec3.distance(context.eye, from.centre), vec3.distance(context.eye, to.centre)) > STRING_RANGE)
    return;
  const count = Math.min(MOST_BEADS, Math.ceil(length / BEAD_SPACING));
  const slide = glow > 0 ? ((BEAD_SPEED * context.seconds * count) / length) % 1 : 0.5;
  const { brilliance } = context.lightAt(light, from.centre);
  vec3.lerp(colour, badgeOf(index).hue, WHITE_HOT, 0.05 * glow);
  for (let i = 0; i < count; i++) {
    const share = (i + slide) / count;
    alongString(point, from, to, share)[2] += share * rise;
    const bead = context.addBall(
      SPRITE.spark,
      point,
      mix(0.06, 0.11, glow),
      colour,
      mix(0.7, 2.2, glow) * brilliance,
    );
    const fromEnds = Math.min(share * length - from.radius, (1 - share) * length - to.radius);
    bead.opacity = clamp(Math.min(3 * fromEnds, vec3.distance(point, context.eye) - 0.7), 0, 1);
  }
}

/** A door that will stay open bears a padlock beside its first copy, which springs open as the latch catches. */
function addLatch(
  context: PropContext,
  { centre, radius, right, up }: Disc,
  side: number,
  lift: number,
  isCaught: boolean,
): void {
  const card = context.props.add(CARD, isCaught ? SPRITE.unlocked : SPRITE.locked);
  vec3.scaleAndAdd(card.centre, centre, right, -side * radius * (1 / LENS_SHARE + 1));
  card.centre[2] += lift;
  vec3.scale(card.a, right, radius);
  vec3.scale(card.b, up, radius);
  vec3.scale(card.colour, BRONZE, (isCaught ? 2.5 : 0.5) * light.brilliance);
  card.plaque = 1.5 * radius;
}

export function addReceivers(context: PropContext, mechanisms: Mechanisms): void {
  const { world, blend } = context;
  const { discs, copies } = layoutOf(world);
  discs.forEach((disc, i) => addSun(context, disc, i, glowOf(context, mechanisms, i)));
  for (const [i, { door, receiver, discs: faces, tied }] of copies.entries()) {
    const leaf = world.level.doors![door];
    const { pane, height } = leaf;
    const lift = height * mix(mechanisms.lastMovers.openings[door], mechanisms.movers.openings[door], blend);
    // A copy rides up with its door, and then stays under the lintel to show what holds it open.
    const rise = Math.min(lift, pane.bottom + height - faces[0].centre[2] - faces[0].radius / LENS_SHARE);
    const glow = glowOf(context, mechanisms, receiver);
    for (const face of faces) addSun(context, face, receiver, glow, rise);
    if (leaf.latch && copies[i - 1]?.door !== door)
      faces.forEach((face, back) =>
        addLatch(context, face, 1 - 2 * back, rise, isLatched(leaf, mechanisms.movers.openings[door])),
      );
    if (tied) addString(context, discs[receiver], tied, receiver, glow, rise);
  }
}
