// Finds a body's contacts. A body is an upright cylinder, tested at its knee: the point on its axis at the height
// of the tallest step that it can take. Each seg within its radius either blocks it, or lets it pass and limits
// its floor and ceiling. Where it overlaps a portal, the far side is searched too.

import type { Heliostat } from '../level/format.ts';
import { movePoint, type Transform } from '../math/transform.ts';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import { sweepOf } from './movers.ts';
import type { Panel } from './panels.ts';
import { heightAt, TOUCHING, type Shape } from './shape.ts';
import { isPassage } from './travel.ts';
import type { Change, Gap, Node, Seg, World } from './world.ts';

/** An upright cylinder, in metres. */
export interface Collider {
  readonly radius: number;
  readonly height: number;
  /** The tallest step that it walks up or down. */
  readonly step: number;
}

class Contact {
  /** From the nearest point of the seg to the body's axis, in plan. */
  x = 0;
  y = 0;
  distance = 0;
  blocks = false;
  /** Heights above the knee that it sets, if it lets the body by. */
  floor = 0;
  ceiling = 0;
  /** Set if it is part of a portal that the body fits through. */
  link: Transform | null = null;
  /** Whether the nearest point is the foot of a perpendicular, and not just one of its ends. */
  perpendicular = false;
  /** The seg's unit normal, towards the body. */
  nx = 0;
  ny = 0;
}

const MAX_CONTACTS = 256;
/** The result of the last search. */
export const contacts = { count: 0, list: Array.from({ length: MAX_CONTACTS }, () => new Contact()) };

const nearest = vector();
const image = vector();

/** A shape's height over a point. */
const heightOver = (shape: Shape, point: Vec3): number => heightAt(shape, point[0], point[1]);

/** Neither open water nor the void around the level can be entered, at any height. */
export const isGround = ({ floor }: Gap): boolean => floor.id !== 0 && floor.finish.material !== 'water';

/** Fills in what a gap's boundary means for a body whose knee is at `nearest`. */
function classify(contact: Contact, { gap, bands }: Change, collider: Collider): void {
  const knee = nearest[2];
  let floor = heightOver(gap.bottom, nearest);
  let ceiling = isPassage(gap.ceiling) ? Infinity : heightOver(gap.top, nearest);
  const nearFloor = isPassage(gap.floor) ? -Infinity : floor;
  // Climbs to the band that the knee is in.
  let index = 0;
  let top = heightOver(bands[0].top, nearest);
  while (top <= knee + TOUCHING && index < bands.length - 1) {
    floor = Math.max(floor, top);
    top = heightOver(bands[++index].top, nearest);
  }
  const { wall, beyond } = bands[index];
  if (!beyond || !isPassage(beyond.ceiling)) ceiling = Math.min(ceiling, top);
  if (beyond) floor = isPassage(beyond.floor) ? -Infinity : heightOver(beyond.bottom, nearest);

  const open = beyond ? isGround(beyond) || !isGround(gap) : isPassage(wall!);
  const head = Math.max(floor, knee - collider.step) + collider.height;
  contact.blocks = !open || floor > knee + TOUCHING || head > ceiling + TOUCHING;
  contact.link = wall && !contact.blocks ? wall.link : null;
  // A floor that merely runs on must not hold the body up off a slope.
  contact.floor = floor > nearFloor + TOUCHING ? floor - knee : -Infinity;
  contact.ceiling = ceiling - knee;
}

function addContact(seg: Seg, knee: Vec3, collider: Collider): void {
  const dx = seg.x1 - seg.x0;
  const dy = seg.y1 - seg.y0;
  const squared = dx * dx + dy * dy;
  const along = ((knee[0] - seg.x0) * dx + (knee[1] - seg.y0) * dy) / squared;
  const share = along > 0 ? (along < 1 ? along : 1) : 0;
  const x = knee[0] - (nearest[0] = seg.x0 + share * dx);
  const y = knee[1] - (nearest[1] = seg.y0 + share * dy);
  if (x * x + y * y >= collider.radius * collider.radius || contacts.count === MAX_CONTACTS) return;
  nearest[2] = knee[2];

  for (let i = 0; i < seg.changes.length; i++) {
    const change = seg.changes[i];
    if (heightOver(change.gap.top, nearest) < knee[2]) continue;
    if (heightOver(change.gap.bottom, nearest) > knee[2] + TOUCHING) return;
    const contact = contacts.list[contacts.count++];
    contact.x = x;
    contact.y = y;
    contact.distance = Math.sqrt(x * x + y * y);
    contact.perpendicular = Math.abs(along - share) < 1e-9;
    contact.nx = dy / Math.sqrt(squared);
    contact.ny = -dx / Math.sqrt(squared);
    classify(contact, change, collider);
    return;
  }
}

function search(root: Node, knee: Vec3, collider: Collider): void {
  const { radius } = collider;
  let node = root;
  while (!node.sector) {
    const side = node.nx * knee[0] + node.ny * knee[1] - node.offset;
    if (side < radius && side > -radius) {
      const segs = side > 0 ? node.frontSegs : node.backSegs;
      for (let i = 0; i < segs.length; i++) addContact(segs[i], knee, collider);
      search(side > 0 ? node.back! : node.front!, knee, collider);
    }
    node = side > 0 ? node.front! : node.back!;
  }
}

/** A panel blocks a body that it is beside, and is the ceiling of one that it is over. */
function addPanel({ surface: { shape, width }, top }: Panel, knee: Vec3, collider: Collider): void {
  const along = clamp(shape.cos * (knee[0] - shape.x) + shape.sin * (knee[1] - shape.y), 0, width);
  const x = knee[0] - shape.x - shape.cos * along;
  const y = knee[1] - shape.y - shape.sin * along;
  if (x * x + y * y >= collider.radius * collider.radius || top <= knee[2] || contacts.count === MAX_CONTACTS)
    return;
  const contact = contacts.list[contacts.count++];
  contact.x = x;
  contact.y = y;
  contact.distance = Math.sqrt(x * x + y * y);
  contact.nx = shape.sin;
  contact.ny = -shape.cos;
  contact.floor = -Infinity;
  contact.ceiling = shape.z - knee[2];
  contact.blocks = contact.ceiling + collider.step < collider.height - TOUCHING;
  contact.link = null;
}

/** A body keeps out of the cylinder that a heliostat sweeps, so that turning one never pushes it. */
function addSweep(heliostat: Heliostat, knee: Vec3, collider: Collider): void {
  const { at } = heliostat;
  const { radius, top } = sweepOf(heliostat);
  const x = knee[0] - at[0];
  const y = knee[1] - at[1];
  const apart = Math.sqrt(x * x + y * y);
  const isBeside = knee[2] < top + collider.step && knee[2] - collider.step + collider.height > at[2];
  if (!isBeside || apart >= radius + collider.radius || contacts.count === MAX_CONTACTS) return;
  const contact = contacts.list[contacts.count++];
  contact.nx = apart > 0 ? x / apart : 1;
  contact.ny = apart > 0 ? y / apart : 0;
  contact.distance = Math.max(0, apart - radius);
  contact.x = contact.nx * contact.distance;
  contact.y = contact.ny * contact.distance;
  contact.blocks = true;
  contact.link = null;
}

function searchWorld({ root, moving, level }: World, knee: Vec3, collider: Collider): void {
  search(root, knee, collider);
  if (!moving) return;
  for (const panel of moving.panels) addPanel(panel, knee, collider);
  for (const heliostat of level.heliostats ?? []) addSweep(heliostat, knee, collider);
}

/** Cancels the contacts from `first` up to `end` that lie behind the portal (side 1) or before it (side -1). */
function cancel(portal: Contact, first: number, end: number, side: number): void {
  for (let i = first; i < end; i++) {
    const contact = contacts.list[i];
    const behind = (contact.x - portal.x) * portal.nx + (contact.y - portal.y) * portal.ny;
    if (behind * side < TOUCHING && (contact.link !== portal.link || contact === portal)) continue;
    contact.blocks = false;
    contact.link = null;
    contact.floor = -Infinity;
    contact.ceiling = Infinity;
  }
}

/** Adds what the body touches beyond a portal, turned back into the body's own frame. */
function searchBeyond(world: World, portal: Contact, knee: Vec3, collider: Collider): void {
  const first = contacts.count;
  const { plan } = portal.link!;
  searchWorld(world, movePoint(image, portal.link!, knee), collider);
  for (let i = first; i < contacts.count; i++) {
    const contact = contacts.list[i];
    const { x, y, nx, ny } = contact;
    contact.x = plan[0] * x + plan[1] * y;
    contact.y = plan[2] * x + plan[3] * y;
    contact.nx = plan[0] * nx + plan[1] * ny;
    contact.ny = plan[2] * nx + plan[3] * ny;
    contact.link = null;
  }
  cancel(portal, first, contacts.count, -1);
}

/** Fills `contacts` for a body with its knee here. */
export function findContacts(world: World, knee: Vec3, collider: Collider): void {
  contacts.count = 0;
  searchWorld(world, knee, collider);
  const own = contacts.count;
  for (let i = 0; i < own; i++) {
    const portal = contacts.list[i];
    if (!portal.link || !portal.perpendicular) continue;
    cancel(portal, 0, own, 1);
    searchBeyond(world, portal, knee, collider);
  }
  // A portal that is touched only at its edge blocks, as a doorpost would.
  for (let i = 0; i < own; i++)
    contacts.list[i].blocks ||= !!contacts.list[i].link && !contacts.list[i].perpendicular;
}
