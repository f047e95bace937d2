// Finds a level's volumes of glass, and makes of each the air that light meets in its place.

import type { Finish } from '../../level/format.ts';
import type { Prism } from '../../level/prisms.ts';
import { boxTreeOf, itemsIn, type Box3 } from '../../math/box-tree.ts';
import { between, boxOf, contains, middle } from '../../math/polygon.ts';
import { mix } from '../../math/vector.ts';
import { CsgBrush } from '../faces.ts';
import { FAR, heightAt, TOUCHING } from '../shape.ts';

export interface GlassVolume {
  readonly brush: CsgBrush;
  readonly box: Box3;
  readonly finish: Finish;
  /** The other volumes whose boxes overlap its own, in the level's order. */
  readonly neighbours: CsgBrush[];
}

/** A solid is glass all through if any of its faces is painted so. */
export const glassOf = ({ fill, wall, floor, ceiling }: Prism): Finish | undefined =>
  fill === 'solid' ? [wall, floor, ceiling].find(({ material }) => material === 'glass') : undefined;

function boxOfBrush({ prism, low, high }: CsgBrush): Box3 {
  const [west, south, east, north] = boxOf(prism.points);
  return [west, south, low, east, north, prism.top === 'sky' ? FAR : high];
}

export function glassVolumesOf(prisms: readonly Prism[]): GlassVolume[] {
  if (!prisms.some(glassOf)) return [];
  const brushes = prisms.filter(({ points }) => points.length >= 3).map((prism) => new CsgBrush(prism));
  const volumes = brushes.flatMap((brush): GlassVolume[] => {
    const finish = glassOf(brush.prism);
    return finish ? [{ brush, box: boxOfBrush(brush), finish, neighbours: [] }] : [];
  });
  const tree = boxTreeOf(volumes);
  for (const brush of brushes) {
    for (const volume of itemsIn(tree, boxOfBrush(brush), TOUCHING))
      if (volume.brush !== brush) volume.neighbours.push(brush);
  }
  return volumes;
}

const holds = ({ prism, bottom, top }: CsgBrush, x: number, y: number, z: number): boolean =>
  heightAt(bottom, x, y) < z && z < heightAt(top, x, y) && contains(prism.points, x, y);

/** The paint for the sides of any opening that it makes: that of the solid which most of its outline runs through. */
function revealOf({ brush: { prism, bottom, top }, neighbours }: GlassVolume, ground: Finish): Finish {
  const earlier = neighbours.filter((other) => other.prism.index < prism.index && !glassOf(other.prism));
  const centre = middle(prism.points);
  const votes = new Map<CsgBrush, number>();
  prism.points.forEach((corner, i) => {
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      const [x, y] = between(between(corner, prism.points.at(i - 1)!, share), centre, 0.001);
      const z = mix(heightAt(bottom, x, y), heightAt(top, x, y), share);
      const host = earlier.findLast((other) => holds(other, x, y, z));
      if (host?.prism.fill === 'solid') votes.set(host, (votes.get(host) ?? 0) + 1);
    }
  });
  // Between rooms that are cut into the rock, the walls have a room's paint.
  const host = [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? earlier.at(-1);
  return host && host.prism.wall.material !== 'glass' ? host.prism.wall : ground;
}

/** The prisms, with air in place of the glass. `ground` is the ground's paint. */
export function withGlassAsAir(
  prisms: readonly Prism[],
  volumes: readonly GlassVolume[],
  ground: Finish,
): Prism[] {
  const cleared = new Map<Prism, Prism>();
  for (const volume of volumes) {
    const { prism } = volume.brush;
    const wall = revealOf(volume, ground);
    cleared.set(prism, { ...prism, fill: 'air', isGlass: true, wall, floor: wall, ceiling: wall, fade: 0 });
  }
  return prisms.map((prism) => cleared.get(prism) ?? prism);
}
