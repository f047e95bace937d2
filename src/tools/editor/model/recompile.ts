// Compiles one version of a level after another, and builds again only those branches of the tree that an edit
// has touched. The result is the same solid as `compile` gives, but its splitters and its surfaces' ids differ.

import type { Level, World } from '../../../game/levels/format.ts';
import { boxesMeet, boxOf, samePolygon, type Box } from '../../../engine/math/polygon.ts';
import type { Guide, TreeBuilder } from '../../../engine/world/bsp.ts';
import { builderFor, inputOf, type BspInput } from '../../../engine/world/build.ts';
import { addMovers } from '../../../engine/world/movers.ts';
import { weld } from '../../../engine/world/weld.ts';
import { ON_LINE } from '../../../engine/world/edge-pieces.ts';
import type { CsgBrush } from '../../../engine/world/faces.ts';
import { withGlass } from '../../../engine/world/glass/compile.ts';
import { GlazedSectors } from '../../../engine/world/glass/sectors.ts';
import { Surface } from '../../../engine/world/surface.ts';
import type { Node } from '../../../engine/world/world.ts';
import { ownMaterialsOf } from '../../../engine/materials/own.ts';
import { probesOf } from '../../../game/levels/probes.ts';
import { prismsIn } from './items.ts';
import { sameValue } from './paths.ts';

/** A subtree with fewer segs than this chooses its splitters afresh, so a dragged volume leaves no trail of them. */
const FEW_SEGS = 64;
/** The builder remembers every surface that it has made. It is replaced when it has this many times those in use. */
const MOST_WASTE = 4;

interface Version {
  readonly world: World;
  readonly builder: TreeBuilder;
  /** The builder's brushes, and the prisms that they stood for in this version. */
  readonly brushes: readonly CsgBrush[];
  readonly surfacesInUse: number;
}

function sameSolid({ prism: a, slab: aSlab }: CsgBrush, { prism: b, slab: bSlab }: CsgBrush): boolean {
  return (
    samePolygon(a.points, b.points) &&
    a.fill === b.fill &&
    a.isGlass === b.isGlass &&
    a.fade === b.fade &&
    sameValue(a.bottom, b.bottom) &&
    sameValue(a.top, b.top) &&
    a.placement.lift === b.placement.lift &&
    a.placement.plan.every((value, i) => value === b.placement.plan[i]) &&
    a.arcs.every(
      (arc, i) =>
        (i > 0 && arc === a.arcs[i - 1] && b.arcs[i] === b.arcs[i - 1]) || sameValue(arc, b.arcs[i]),
    ) &&
    (!aSlab || !bSlab ? aSlab === bSlab : sameValue([aSlab.link, aSlab.face], [bSlab.link, bSlab.face]))
  );
}

/** Each of the brushes `after`, or its like from `before`. Those past the first change are paired from the end. */
function reused(before: readonly CsgBrush[], after: readonly CsgBrush[]): CsgBrush[] {
  let head = 0;
  while (head < Math.min(before.length, after.length) && sameSolid(before[head], after[head])) head++;
  return after.map((brush, i) => {
    const at = i < head ? i : i + before.length - after.length;
    if (i >= head && (at < head || !sameSolid(before[at], brush))) return brush;
    // Its round walls are known by their arcs.
    before[at].prism = { ...brush.prism, arcs: before[at].prism.arcs };
    return before[at];
  });
}

/** `changes` are those that may reach into the node's cell. */
function guideFor(node: Node, changes: readonly Box[]): Guide | undefined {
  if (changes.length === 0) return { node, unchanged: true };
  if (node.size < FEW_SEGS) return undefined;
  const { nx, ny, offset } = node;
  const reaching = (side: number): Box[] =>
    changes.filter(
      (box) =>
        side * (nx * box[side * nx > 0 ? 2 : 0] + ny * box[side * ny > 0 ? 3 : 1] - offset) > -10 * ON_LINE,
    );
  return {
    node,
    unchanged: false,
    front: guideFor(node.front!, reaching(1)),
    back: guideFor(node.back!, reaching(-1)),
  };
}

/** The builder's own surfaces go on growing, so each version has copies. */
function copyOf(surface: Surface): Surface {
  const copy = new Surface(surface.id, surface.shape, surface.prism, surface.face, surface.finish);
  const { link, mirror, bounds, wraps, width, height, clearance, fade, side } = surface;
  return Object.assign(copy, {
    link,
    mirror,
    bounds: [...bounds],
    wraps,
    width,
    height,
    clearance,
    fade,
    side,
  });
}

function versionOf(
  input: BspInput,
  builder: TreeBuilder,
  brushes: readonly CsgBrush[],
  guide?: Guide,
): Version {
  const root = builder.build(brushes, input.cell, guide);
  // The sky stands in for the surfaces of volumes that have gone.
  const surfaces = builder.faces.surfaces.map(() => builder.faces.sky);
  let surfacesInUse = 1;
  for (const brush of brushes) {
    for (const surface of brush.surfaces.values()) {
      // The tree's own are repainted, since bodies and birds ask them whether a floor is water.
      Object.assign(surface, { prism: brush.prism, finish: brush.prism[surface.face] });
      surfaces[surface.id] = copyOf(surface);
    }
    surfacesInUse += brush.surfaces.size;
  }
  return {
    world: addMovers({ ...input.world, probes: probesOf(input.world.level), root, surfaces }),
    builder,
    brushes,
    surfacesInUse,
  };
}

/** Gives the ground a new outline, and new walls. Returns the four strips that its sides sweep. */
function stretch(ground: CsgBrush, { prism }: CsgBrush): Box[] {
  const boxes = [ground.prism, prism].map(({ points }) => boxOf(points));
  const whole = boxOf([...ground.prism.points, ...prism.points]);
  ground.prism = prism;
  for (const key of ground.surfaces.keys()) if (typeof key === 'number') ground.surfaces.delete(key);
  return [0, 1, 2, 3].map((side) => {
    const innermost = (side < 2 ? Math.max : Math.min)(boxes[0][side], boxes[1][side]);
    return whole.with((side + 2) % 4, innermost) as Box;
  });
}

const boxAround = (brushes: readonly CsgBrush[]): Box => boxOf(brushes.flatMap(({ prism }) => prism.points));

const touching = (brushes: readonly CsgBrush[], box: Box): CsgBrush[] =>
  brushes.filter(({ prism }) => boxesMeet(boxOf(prism.points), box, 10 * ON_LINE));

/** A face takes the fade of the air that it first meets, and keeps it. So a change's neighbours must meet no such air. */
function mayAlterFades(changed: readonly CsgBrush[], brushes: readonly CsgBrush[]): boolean {
  const fading = [...changed, ...brushes].filter(({ prism }) => prism.fade > 0);
  if (fading.length === 0 || changed.length === 0) return false;
  const neighbours = touching(brushes.slice(1), boxAround(changed));
  return touching(fading, boxAround([...changed, ...neighbours])).length > 0;
}

/** Nothing, if it would be wrong or wasteful to go on from the last version. */
function amended(
  { world, builder, brushes: before, surfacesInUse }: Version,
  input: BspInput,
): Version | undefined {
  const sameGround = before[0].high === input.brushes[0].high && world.min[2] === input.world.min[2];
  if (!sameGround || (world.moving?.firstSurface ?? world.surfaces.length) > MOST_WASTE * surfacesInUse)
    return;
  const rim = sameSolid(before[0], input.brushes[0]) ? [] : stretch(before[0], input.brushes[0]);
  const brushes = reused(before, input.brushes);
  const [old, present] = [new Set(before), new Set(brushes)];
  const changed = [
    ...before.filter((brush) => !present.has(brush)),
    ...brushes.filter((brush) => !old.has(brush)),
  ];
  if (mayAlterFades(changed, brushes)) return;
  const changes = [...rim, ...changed.map(({ prism }) => boxOf(prism.points))];
  return versionOf(input, builder, brushes, guideFor(world.root, changes));
}

/** Whether the level differs from the world's in its markers alone. */
function differsInMarkers({ level: before, min, max }: World, level: Level): boolean {
  // The ground is stretched to lie under the start.
  const within = ({ start: [x, y] }: Level): boolean =>
    [x, y].every((value, i) => value > min[i] + 1 && value < max[i] - 1);
  return (
    before.parts === level.parts &&
    before.links === level.links &&
    before.heliostats === level.heliostats &&
    before.doors === level.doors &&
    before.ground === level.ground &&
    (before.start === level.start || (within(before) && within(level)))
  );
}

export class Recompiler {
  private world: World | undefined;
  /** The tree that light meets, and for a level with glass the one that bodies do. */
  private versions: Partial<Record<'light' | 'solid', Version>> = {};

  get latest(): World | undefined {
    return this.world;
  }

  /** The next world is compiled from nothing. */
  forget(): void {
    this.world = undefined;
    this.versions = {};
  }

  worldOf(level: Level): World {
    const { world, versions } = this;
    if (world?.level === level) return world;
    const ownMaterials = ownMaterialsOf(level);
    if (world && differsInMarkers(world, level))
      return (this.world = { ...world, level, probes: probesOf(level), ownMaterials });
    // A builder that throws is left half changed.
    this.forget();
    const made: typeof versions = {};
    const compiled = withGlass(level, weld(level, prismsIn(level)), (parts, tree) => {
      const [last, input] = [versions[tree], inputOf(level, parts)];
      made[tree] =
        (last && amended(last, input)) ?? versionOf(input, builderFor(input, GlazedSectors), input.brushes);
      return made[tree].world;
    });
    this.versions = made;
    return (this.world = { ...compiled, ownMaterials });
  }
}
