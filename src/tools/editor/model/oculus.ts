// An oculus is two things in a file: the `oculus` that gives the beam and the rain, and a volume of air that
// makes the hole. The editor cuts that shaft with the oculus, and keeps both fitted to the room from then on.

import type { Part, Point, Volume } from '../../../engine/level/format.ts';
import type { Oculus, Level } from '../../../game/levels/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { boxesMeet, boxOf, distance, middle } from '../../../engine/math/polygon.ts';
import { identity } from '../../../engine/math/transform.ts';
import { baseOf } from './heights.ts';
import { prismsIn } from './items.ts';
import { placedAt } from './move.ts';
import { comparePaths, sameValue, snap, valueAt, withValue, type Path } from './paths.ts';
import { CUT_HEIGHT, spaceOver, worldAround, type Span } from './spaces.ts';
import { carried, frameOf, inverse, parentOf, targetAt, type Target } from './targets.ts';
import { ROOM_HEIGHT } from './templates.ts';

const SHAFT = 'Oculus shaft';

const onPlan = ([x, y]: readonly number[]): Point => [x, y];
const outlineOf = ({ at: [x, y], radius }: Oculus): Volume['outline'] => ({ circle: [x, y, radius] });

const shaftsIn = (parts: Part[], parent: Path = []): Target[] =>
  parts.flatMap((part, i) => {
    if ('parts' in part) return shaftsIn(part.parts, [...parent, 'parts', i]);
    return part.name === SHAFT ? targetAt([...parent, 'parts', i]) : [];
  });

/** The oculus's shaft, in whatever group it lies. Of several volumes with that name, it is the nearest. */
export function shaftOf(level: Level): Target | undefined {
  const { oculus } = level;
  if (!oculus) return undefined;
  const away = (shaft: Target): number => {
    const centre = middle(outlinePoints(valueAt<Volume>(level, shaft.path).outline));
    return distance(onPlan(carried(frameOf(level, shaft), centre)), onPlan(oculus.at));
  };
  return shaftsIn(level.parts).sort((a, b) => away(a) - away(b))[0];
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

/** Opens the ceiling over a point, which must be in a room. */
export function withOculus(level: Level, [x, y]: Point, radius: number, storey: number): Level {
  const { ceiling, clear } = roomUnder(level, { at: [x, y, 0], radius }, storey)!;
  const oculus: Oculus = { at: [x, y, ceiling], radius };
  const shaft: Volume = { name: SHAFT, fill: 'air', ...shaftFrom(oculus, clear), top: 'sky', wall: 'marble' };
  return { ...level, parts: [...level.parts, shaft], oculus };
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
const settings = new WeakMap<Level, Setting>();

function settingOf(level: Level, oculus: Oculus, shaft: Target): Setting {
  if (!settings.has(level)) {
    const storey =
      baseOf(valueAt<Volume>(level, shaft.path).bottom) + frameOf(level, shaft).lift - CUT_HEIGHT;
    settings.set(level, {
      storey,
      room: roomUnder(level, oculus, storey, shaft),
      volumes: prismsIn(level).length,
    });
  }
  return settings.get(level)!;
}

/**
 * `after`, with the shaft moved or removed if the oculus was, and both fitted to the room if that is now of another
 * height. Over rock the shaft stays behind, and the check reports the oculus.
 */
export function withShaftInStep(before: Level, after: Level): Level {
  const [was, oculus] = [before.oculus, after.oculus];
  if (!was || (was === oculus && before.parts === after.parts)) return after;
  const old = shaftOf(before);
  if (!old) return after;
  const oldShaft = valueAt<Volume>(before, old.path);
  if (!oculus) {
    const left = shaftsIn(after.parts).find(({ path }) => valueAt(after, path) === oldShaft);
    return left ? withValue(after, left.path, undefined) : after;
  }
  const target = shaftOf(after);
  if (!target) return after;
  const shaft = valueAt<Volume>(after, target.path);

  const setting = settingOf(before, was, old);
  const moved = !sameValue(outlineOf(was), outlineOf(oculus));
  // A room that is deleted or cut must not send the shaft on down to the one beneath.
  const reshaped = was === oculus && shaft === oldShaft && prismsIn(after).length === setting.volumes;
  if (!moved && !reshaped) return after;
  const room = roomUnder(after, oculus, setting.storey + oculus.at[2] - was.at[2], target);
  if (!room || (!moved && sameValue(room, setting.room))) return after;

  const fitted = { ...after, oculus: withValue(oculus, ['at', 2], room.ceiling) };
  const cut = { ...shaft, ...shaftFrom(oculus, room.clear) };
  // While parts are selected and moving, none may change its place in the list.
  if (before.parts !== after.parts || !isCovered(after, target, oculus))
    return withValue(fitted, target.path, placedAt(cut, inverse(frameOf(after, parentOf(after, target)))));
  const { parts } = withValue(after, target.path, undefined);
  return { ...fitted, parts: [...parts, placedAt(cut, identity())] };
}
