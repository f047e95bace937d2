// An oculus or a skylight is two things in a file: the entry that gives the beam and the rain, and a volume of air that
// makes the hole. The editor cuts that shaft with the entry, and keeps both fitted to the room from then on.

import type { Part, Point, Volume } from '../../../engine/level/format.ts';
import type { Oculus, Level } from '../../../game/levels/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { boxesMeet, boxOf, distance, middle } from '../../../engine/math/polygon.ts';
import { identity } from '../../../engine/math/transform.ts';
import { baseOf } from './heights.ts';
import { prismsIn } from './items.ts';
import { placedAt } from './move.ts';
import { comparePaths, indexOf, sameValue, snap, valueAt, withValue, type Path } from './paths.ts';
import { CUT_HEIGHT, spaceOver, worldAround, type Span } from './spaces.ts';
import { carried, frameOf, inverse, parentOf, targetAt, type Target } from './targets.ts';
import { ROOM_HEIGHT } from './templates.ts';

const OCULUS: Path = ['oculus'];
/** Metres between the centres of a skylight and the shaft that is its own. */
const OWN_SHAFT = 0.05;

/** `entry` is the path of the oculus or of a skylight, here and below. */
const shaftName = (entry: Path): string => (entry[0] === 'oculus' ? 'Oculus shaft' : 'Skylight shaft');

const onPlan = ([x, y]: readonly number[]): Point => [x, y];
const outlineOf = ({ at: [x, y], radius }: Oculus): Volume['outline'] => ({ circle: [x, y, radius] });

const shaftsIn = (parts: Part[], name: string, parent: Path = []): Target[] =>
  parts.flatMap((part, i) => {
    if ('parts' in part) return shaftsIn(part.parts, name, [...parent, 'parts', i]);
    return part.name === name ? targetAt([...parent, 'parts', i]) : [];
  });

/** The entry's shaft, in whatever group it lies. Of several volumes with that name, it is the one at its place. */
export function shaftOf(level: Level, entry = OCULUS): Target | undefined {
  const oculus = valueAt<Oculus | undefined>(level, entry);
  if (!oculus) return undefined;
  const away = (shaft: Target): number => {
    const centre = middle(outlinePoints(valueAt<Volume>(level, shaft.path).outline));
    return distance(onPlan(carried(frameOf(level, shaft), centre)), onPlan(oculus.at));
  };
  const shafts = shaftsIn(level.parts, shaftName(entry));
  if (entry[0] === 'oculus') return shafts.sort((a, b) => away(a) - away(b))[0];
  // A copy is pasted just where its original is, so those in one place are paired in order.
  const earlier = level.skylights!.slice(0, indexOf(entry));
  const twins = earlier.filter(({ at }) => distance(onPlan(at), onPlan(oculus.at)) < OWN_SHAFT);
  return shafts.filter((shaft) => away(shaft) < OWN_SHAFT)[twins.length];
}

/** The shaft starts halfway up the room, so that it neither digs into the floor nor stops short of a curved ceiling. */
function shaftFrom(oculus: Oculus, { floor, ceiling }: Span): Pick<Volume, 'outline' | 'bottom'> {
  return { outline: outlineOf(oculus), bottom: snap((floor + ceiling) / 2, 0.001) };
}

interface Room {
  /** Over the oculus's centre. */
  ceiling: number;
  clear: Span;
}

/** The heights of the room under the oculus, as they would be without its shaft. */
function roomUnder(level: Level, oculus: Oculus, storey: number, shaft?: Target): Room | undefined {
  const rim = outlinePoints(outlineOf(oculus));
  const room = spaceOver(worldAround(level, boxOf(rim), shaft?.path), onPlan(oculus.at), rim, storey);
  if (!room) return undefined;
  const roofed = ({ floor, ceiling }: Span): Span => ({
    floor,
    ceiling: snap(ceiling < Infinity ? ceiling : floor + ROOM_HEIGHT, 0.001),
  });
  return { ceiling: roofed(room.middle).ceiling, clear: roofed(room.clear) };
}

/** Puts the entry in the ceiling over its place, and cuts its shaft. Over rock it does nothing. */
export function withOpening(level: Level, entry: Path, storey: number): Level {
  const oculus = valueAt<Oculus>(level, entry);
  const room = roomUnder(level, oculus, storey);
  if (!room) return level;
  const shaft: Volume = {
    name: shaftName(entry),
    fill: 'air',
    ...shaftFrom(oculus, room.clear),
    top: 'sky',
    wall: 'marble',
  };
  return { ...withValue(level, [...entry, 'at', 2], room.ceiling), parts: [...level.parts, shaft] };
}

/** Whether a later solid stands where the shaft is to go. */
function isCovered(level: Level, shaft: Target, oculus: Oculus): boolean {
  const box = boxOf(outlinePoints(outlineOf(oculus)));
  return prismsIn(level).some(
    ({ fill, path, points }) =>
      fill === 'solid' && comparePaths(path, shaft.path) > 0 && boxesMeet(boxOf(points), box),
  );
}

interface Setting {
  storey: number;
  room: Room | undefined;
  volumes: number;
}

/** Each move of a drag is compared with the same earlier version, which is measured only once. */
const settings = new WeakMap<Level, Map<Oculus, Setting>>();

function settingOf(level: Level, oculus: Oculus, shaft: Target): Setting {
  const known = settings.get(level) ?? new Map<Oculus, Setting>();
  settings.set(level, known);
  if (!known.has(oculus)) {
    const storey =
      baseOf(valueAt<Volume>(level, shaft.path).bottom) + frameOf(level, shaft).lift - CUT_HEIGHT;
    known.set(oculus, {
      storey,
      room: roomUnder(level, oculus, storey, shaft),
      volumes: prismsIn(level).length,
    });
  }
  return known.get(oculus)!;
}

/** Where the entry's shaft is in `after`, if it has not been edited. */
function uneditedShaft(before: Level, after: Level, entry: Path): Target | undefined {
  const old = shaftOf(before, entry);
  const volume = old && valueAt(before, old.path);
  return shaftsIn(after.parts, shaftName(entry)).find(({ path }) => valueAt(after, path) === volume);
}

function withoutShaft(before: Level, after: Level, entry: Path): Level {
  const left = uneditedShaft(before, after, entry);
  return left ? withValue(after, left.path, undefined) : after;
}

/**
 * `after`, with the shaft moved if the entry was, and both fitted to the room if that is now of another height. Over rock the
 * shaft stays behind, and the check reports the entry.
 */
function withShaftFitted(before: Level, after: Level, entry: Path): Level {
  const [was, oculus] = [before, after].map((level) => valueAt<Oculus>(level, entry));
  if (was === oculus && before.parts === after.parts) return after;
  const old = shaftOf(before, entry);
  const target = old && (uneditedShaft(before, after, entry) ?? shaftOf(after, entry));
  if (!target) return after;
  const oldShaft = valueAt<Volume>(before, old.path);
  const shaft = valueAt<Volume>(after, target.path);

  const setting = settingOf(before, was, old);
  const moved = !sameValue(outlineOf(was), outlineOf(oculus));
  // A room that is deleted or cut must not send the shaft on down to the one beneath.
  const reshaped = was === oculus && shaft === oldShaft && prismsIn(after).length === setting.volumes;
  if (!moved && !reshaped) return after;
  const room = roomUnder(after, oculus, setting.storey + oculus.at[2] - was.at[2], target);
  if (!room || (!moved && sameValue(room, setting.room))) return after;

  const fitted = withValue(after, [...entry, 'at', 2], room.ceiling);
  const cut = { ...shaft, ...shaftFrom(oculus, room.clear) };
  // While parts are selected and moving, none may change its place in the list.
  if (before.parts !== after.parts || !isCovered(after, target, oculus))
    return withValue(fitted, target.path, placedAt(cut, inverse(frameOf(after, parentOf(after, target)))));
  const { parts } = withValue(after, target.path, undefined);
  return { ...fitted, parts: [...parts, placedAt(cut, identity())] };
}

/** A new skylight that has come without a shaft, as a duplicate does, gets one. */
function withSkylightsInStep(before: Level, after: Level): Level {
  const [old, present] = [before.skylights ?? [], after.skylights ?? []];
  if (old.length === present.length)
    return old.reduce((level, _, i) => withShaftFitted(before, level, ['skylights', i]), after);
  const rest = old.reduce(
    (level, skylight, i) =>
      present.includes(skylight) ? level : withoutShaft(before, level, ['skylights', i]),
    after,
  );
  return present.reduce((level, skylight, i) => {
    const entry = ['skylights', i];
    // Its room is the one just beneath it.
    const storey = skylight.at[2] - CUT_HEIGHT - 0.01;
    return old.includes(skylight) || shaftOf(level, entry) ? level : withOpening(level, entry, storey);
  }, rest);
}

/** `after`, with every shaft following its oculus or skylight. */
export function withShaftsInStep(before: Level, after: Level): Level {
  const follow = after.oculus ? withShaftFitted : withoutShaft;
  return withSkylightsInStep(before, before.oculus ? follow(before, after, OCULUS) : after);
}
