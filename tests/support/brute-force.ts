// A ray caster that reads a level's volumes and links, and knows no BSP, no sectors and no spans. It lists
// every distance at which anything could begin or end, and asks of each stretch between them whether the
// last volume that holds it is solid.

import { prismsOf } from '../../src/engine/level/prisms.ts';
import { weld } from '../../src/engine/world/weld.ts';
import { outlinePoints } from '../../src/engine/level/outline.ts';

const along = (from, direction, t) => from.map((value, i) => value + direction[i] * t);

function inside(points, [x, y]) {
  let winding = 0;
  points.forEach(([ax, ay], i) => {
    const [bx, by] = points[(i + 1) % points.length];
    const side = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    if (ay <= y && by > y && side > 0) winding++;
    if (ay > y && by <= y && side < 0) winding--;
  });
  return winding !== 0;
}

/** Where a ray crosses the line from a to b in plan, and how far along that line. */
function crossing([ax, ay], [bx, by], [x, y], [dx, dy]) {
  const determinant = dx * (by - ay) - dy * (bx - ax);
  return [
    ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / determinant,
    ((ax - x) * dy - (ay - y) * dx) / determinant,
  ];
}

/** A height as `at(x, y)`, and as a polynomial of degree two or less in a point that is zero on it. */
function describe(prism, height) {
  if (height === 'sky') return { at: () => Infinity, zero: () => 1 };
  const { plan, lift } = prism.placement;
  const own = (x, y) => [
    plan[0] * (x - plan[4]) + plan[1] * (y - plan[5]),
    plan[2] * (x - plan[4]) + plan[3] * (y - plan[5]),
  ];
  if (typeof height === 'number' || height.slope) {
    const [a, b] = height.slope ?? [
      [0, 0, height],
      [1, 0, height],
    ];
    const at = (x, y) => {
      const [u, v] = own(x, y);
      const share =
        ((u - a[0]) * (b[0] - a[0]) + (v - a[1]) * (b[1] - a[1])) / ((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
      return lift + a[2] + (b[2] - a[2]) * share;
    };
    return { at, zero: ([x, y, z]) => z - at(x, y) };
  }
  const [cx, cy, cz] = height.dome ?? height.vault ?? height.cone;
  const bearing = (height.along * Math.PI) / 180;
  const away = (x, y) => {
    const [u, v] = own(x, y);
    return height.vault
      ? Math.abs((u - cx) * Math.cos(bearing) - (v - cy) * Math.sin(bearing))
      : Math.hypot(u - cx, v - cy);
  };
  const radius = height.cone
    ? height.radius
    : Math.max(height.radius, ...prism.points.map(([x, y]) => away(x, y)));
  const profile = (r) => (height.cone ? -r : Math.sqrt(Math.max(0, 1 - r * r)));
  return {
    at: (x, y) => lift + cz + height.rise * profile(away(x, y) / radius),
    zero: ([x, y, z]) => {
      const up = ((z - lift - cz) / height.rise) ** 2;
      return (away(x, y) / radius) ** 2 + (height.cone ? -up : up - 1);
    },
  };
}

function roots(zero, from, direction) {
  const [before, c, after] = [-1, 0, 1].map((t) => zero(along(from, direction, t)));
  const a = (before + after) / 2 - c;
  const b = (after - before) / 2;
  if (Math.abs(a) < 1e-11) return [-c / b];
  const root = Math.sqrt(b * b - 4 * a * c);
  return [(-b - root) / (2 * a), (-b + root) / (2 * a)];
}

/** Each opening, as a function from a ray to the distance to it and the ray beyond. */
function doorsOf(level) {
  const pane = (entry, exit, height, mirror) => (from, direction) => {
    const [t, share] = crossing(entry.left, entry.right, from, direction);
    const unit = ({ left, right }) =>
      [0, 1].map((i) => (right[i] - left[i]) / Math.hypot(right[0] - left[0], right[1] - left[1]));
    const [a, b] = [unit(entry), unit(exit)];
    const inward = a[0] * direction[1] - a[1] * direction[0];
    const sideways = (a[0] * direction[0] + a[1] * direction[1]) * (mirror ? 1 : -1);
    const z = from[2] + direction[2] * t - entry.bottom;
    if (!(inward > 0 && share > 0 && share < 1 && z > 0 && z < height)) return null;
    const place = [0, 1].map(
      (i) => exit.left[i] + (exit.right[i] - exit.left[i]) * (mirror ? share : 1 - share),
    );
    return {
      t,
      kind: mirror ? 'mirror' : 'portal',
      from: [...place, exit.bottom + z],
      direction: [b[0] * sideways + b[1] * inward, b[1] * sideways - b[0] * inward, direction[2]],
    };
  };
  const hole = (points, z, offset, down) => (from, direction) => {
    const t = (z - from[2]) / direction[2];
    const point = along(from, direction, t);
    return direction[2] < 0 === down && inside(points, point)
      ? { t, kind: 'storey', from: along(point, offset, down ? 1 : -1), direction }
      : null;
  };
  return (level.links ?? []).flatMap(({ portal, mirror, well, height, z, offset }) => {
    if (mirror) return [pane(mirror, mirror, height, true)];
    if (portal) return [pane(portal[0], portal[1], height), pane(portal[1], portal[0], height)];
    const points = outlinePoints(well);
    return [
      hole(points, z, offset, true),
      hole(
        points.map((point) => along(point, offset, 1)),
        z + offset[2],
        offset,
        false,
      ),
    ];
  });
}

/** Returns `cast(from, direction)`: null for the sky, else the distance in lengths of `direction`, the prism's index, the face and the links passed. */
export function bruteForce(level, ground) {
  const volumes = [ground, ...weld(level, prismsOf(level)).volumes].map((prism) => ({
    ...prism,
    bottom: describe(prism, prism.bottom),
    top: describe(prism, prism.top),
  }));
  const doors = doorsOf(level);
  const holder = (among, [x, y, z]) =>
    among.findLast(
      ({ points, bottom, top }) => z > bottom.at(x, y) && z < top.at(x, y) && inside(points, [x, y]),
    );

  function straight(from, direction) {
    const events = [];
    const crossed = volumes.filter(({ points, bottom, top }) => {
      const edges = points.map((a, i) => crossing(a, points[(i + 1) % points.length], from, direction));
      const ahead = edges.filter(([t, share]) => t > 0 && share >= 0 && share <= 1);
      if (ahead.length === 0) return false;
      for (const [t] of ahead) events.push({ t, wall: true });
      for (const { zero } of [bottom, top])
        for (const t of roots(zero, from, direction)) if (t > 0 && t < 1e4) events.push({ t });
      return true;
    });
    events.sort((a, b) => a.t - b.t);
    let before = holder(crossed, from);
    for (let i = 0; i < events.length; i++) {
      const { t } = events[i];
      let { wall } = events[i];
      while (events[i + 1]?.t - t < 1e-9) wall = events[++i].wall || wall;
      const after = holder(crossed, along(from, direction, (t + (events[i + 1]?.t ?? t + 1)) / 2));
      if (after?.fill === 'solid')
        return { t, prism: Math.max(after.index, before?.index ?? 0), wall: !!wall };
      before = after;
    }
    return null;
  }

  /** `legs` gathers each straight stretch, with the kind of door that led to it. */
  function cast(from, direction, legs = [], distance = 0, kinds = []) {
    const hit = straight(from, direction);
    const [door] = doors
      .map((meet) => meet(from, direction))
      .filter((found) => found && found.t > 0 && found.t < (hit?.t ?? Infinity) + 1e-7)
      .sort((a, b) => a.t - b.t);
    legs.push({ from, direction, length: (door ?? hit)?.t ?? Infinity, kind: kinds.at(-1) });
    if (!door || kinds.length === 32) return hit && { ...hit, t: distance + hit.t, links: kinds.length };
    return cast(along(door.from, door.direction, 1e-7), door.direction, legs, distance + door.t + 1e-7, [
      ...kinds,
      door.kind,
    ]);
  }
  return { cast, isAir: (point) => holder(volumes, point)?.fill !== 'solid' };
}
