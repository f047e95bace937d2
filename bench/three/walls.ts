// Walls as quads: one for each band of each seg, halved where its top or foot curves, and joined to the next
// wherever the two run straight on.

import { vec3 } from 'gl-matrix';
import { between, distance, type Corner } from '../../src/engine/math/polygon.ts';
import { vector, type Vec3 } from '../../src/engine/math/vector.ts';
import { heightAt, PLANE } from '../../src/engine/world/shape.ts';
import type { Surface } from '../../src/engine/world/surface.ts';
import { segsOf, type World } from '../../src/engine/world/world.ts';
import { TOLERANCE, type Polygon } from './caps.ts';

/** An upright edge. */
type Post = [foot: Vec3, top: Vec3];

interface Quad {
  surface: Surface;
  left: Post;
  right: Post;
}

/** Metres: no quad is halved below this width, and points this near are one. */
const NARROWEST = 0.05;
const NEAR = 1e-3;

/** How far the middle post is from the straight lines between the other two. */
function bend(left: Post, middle: Post, right: Post): number {
  const across = (post: Post): number => Math.hypot(post[0][0] - left[0][0], post[0][1] - left[0][1]);
  const share = across(middle) / across(right);
  return Math.max(
    ...middle.map((point, end) => vec3.distance(point, vec3.lerp(vector(), left[end], right[end], share))),
  );
}

function quadsOf(world: World): Quad[] {
  const quads: Quad[] = [];
  for (const { x0, y0, x1, y1, changes } of segsOf(world)) {
    if (distance([x0, y0], [x1, y1]) < 2 * NEAR) continue;
    for (const { gap, bands } of changes) {
      bands.forEach(({ wall: surface, top }, i) => {
        if (!surface) return;
        const below = bands[i - 1]?.top ?? gap.bottom;
        // Facets lie under their curve, so a wall reaches down to meet them.
        const skirt = below.kind === PLANE ? 0 : 2 * TOLERANCE;
        const postAt = ([x, y]: Corner): Post => {
          const foot = Math.max(world.min[2] - 1, heightAt(gap.bottom, x, y), heightAt(below, x, y) - skirt);
          const head = Math.min(heightAt(gap.top, x, y), heightAt(top, x, y));
          return [vector(x, y, foot), vector(x, y, Math.max(foot, head))];
        };
        const add = (from: Corner, to: Corner): void => {
          const half = between(from, to, 0.5);
          const [left, right] = [postAt(from), postAt(to)];
          if (distance(from, to) > NARROWEST && bend(left, postAt(half), right) > TOLERANCE) {
            add(from, half);
            add(half, to);
          } else quads.push({ surface, left, right });
        };
        add([x0, y0], [x1, y1]);
      });
    }
  }
  return quads;
}

export function wallsOf(world: World): Polygon[] {
  const keyOf = ({ id }: Surface, [foot, top]: Post): string =>
    [id, ...foot, top[2]].map((value) => Math.round(value / NEAR)).join();
  const byLeft = new Map(quadsOf(world).map((quad) => [keyOf(quad.surface, quad.left), quad]));
  for (const quad of byLeft.values()) {
    for (;;) {
      const key = keyOf(quad.surface, quad.right);
      const next = byLeft.get(key);
      if (!next || next === quad || !(bend(quad.left, quad.right, next.right) < NEAR)) break;
      quad.right = next.right;
      byLeft.delete(key);
    }
  }
  return [...byLeft.values()].map(({ surface, left, right }) => ({
    surface,
    corners: [left[0], right[0], right[1], left[1]],
  }));
}
