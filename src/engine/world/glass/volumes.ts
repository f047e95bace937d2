// Finds a level's volumes of glass, and makes of each the air that light meets in its place.

import type { Finish, Level } from '../../level/format.ts';
import { glassOf } from '../../level/glass.ts';
import { finishOf, type Prism } from '../../level/prisms.ts';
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

function boxOfBrush({ prism, low, high }: CsgBrush): Box3 {
  const [west, south, east, north] = boxOf(prism.points);
  return [west, south, low, east, north, prism.top === 'sky' ? FAR : high];
}

export function glassVolumesOf(level: Level, prisms: readonly Prism[]): GlassVolume[] {
  if (!prisms.some((prism) => glassOf(level, prism))) return [];
  const brushes = prisms.filter(({ points }) => points.length >= 3).map((prism) => new CsgBrush(prism));
  const volumes = brushes.flatMap((brush): GlassVolume[] => {
    const finish = glassOf(level, brush.prism);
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
function revealOf(level: Level, { brush: { prism, bottom, top }, neighbours }: GlassVolume): Finish {
  const earlier = neighbours.filter(
    (other) => other.prism.index < prism.index && !glassOf(level, other.prism),
  );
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
  return host && host.prism.wall.material !== 'glass' ? host.prism.wall : finishOf(level.ground?.paint);
}

/** The prisms, with air in place of the glass. */
export function withGlassAsAir(
  level: Level,
  prisms: readonly Prism[],
  volumes: readonly GlassVolume[],
): Prism[] {
  const cleared = new Map<Prism, Prism>();
  for (const volume of volumes) {
    const { prism } = volume.brush;
    const wall = revealOf(level, volume);
    cleared.set(prism, { ...prism, fill: 'air', isGlass: true, wall, floor: wall, ceiling: wall, fade: 0 });
  }
  return prisms.map((prism) => cleared.get(prism) ?? prism);
}
