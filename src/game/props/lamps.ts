// What is seen of a level's lamps: a lantern round each that is not a floodlight, and after dusk the lit windows of
// its houses. The light that they cast is in the lightmap.

import { vec3 } from 'gl-matrix';
import { materialOf } from '../../engine/materials/catalog.ts';
import { linearColour } from '../../engine/math/colour.ts';
import { hash } from '../../engine/math/random.ts';
import { clamp, vector, type Vec3 } from '../../engine/math/vector.ts';
import { CARD } from '../../engine/view/billboards.ts';
import { WALL } from '../../engine/world/shape.ts';
import { chartPoint, type Surface } from '../../engine/world/surface.ts';
import { Hit, trace } from '../../engine/world/trace.ts';
import type { World } from '../levels/format.ts';
import { LocalLight, type PropContext } from './context.ts';
import { SPRITE } from './sprite-names.ts';

/** The glass in one repeat of a material: its middles and half-sizes in the material's metres, and the share that is lit. */
const GLAZING: Record<string, { sprite: number; middles: number[][]; half: number[]; lit: number }> = {
  facade: {
    sprite: SPRITE.window,
    middles: [
      [1.6, 1.65],
      [4.8, 1.65],
      [1.6, 4.95],
    ],
    half: [0.5, 0.92],
    lit: 0.4,
  },
  shopfront: { sprite: SPRITE.shop, middles: [[4.8, 1.78]], half: [1.04, 1.26], lit: 0.85 },
};

const TUNGSTEN = vector(0.34, 0.17, 0.05);
const WHITE_LIGHT = vector(0.26, 0.21, 0.13);
/** Metres: half a lantern's width and height. */
const LANTERN = [0.27, 0.48];

interface Pane {
  readonly sprite: number;
  readonly centre: Vec3;
  readonly normal: Vec3;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly colour: Vec3;
  /** How far into the dusk it is lit, from 0 to 1. */
  readonly hour: number;
}

/** The lit panes of a wall, less those that something stands against. */
function* panesOf(world: World, surface: Surface): Generator<Pane> {
  const { id, shape, finish, bounds } = surface;
  const material = materialOf(world, finish.material);
  const glazing = GLAZING[material.id];
  if (!glazing || shape.kind !== WALL || finish.tiles) return;
  const natural = material.size;
  const size = finish.size ?? natural;
  const [scaleX, scaleY] = [size[0] / natural[0], size[1] / natural[1]];
  const [halfWidth, halfHeight] = [glazing.half[0] * scaleX, glazing.half[1] * scaleY];
  // Windows as small as this are a pattern, and there may be millions.
  if (Math.min(halfWidth, halfHeight) < 0.25) return;
  const hit = new Hit();
  let index = 0;
  // The first place of a pattern that is this far into the face.
  const first = (place: number, axis: number, margin: number): number =>
    place + size[axis] * Math.ceil((bounds[axis] + margin - place) / size[axis]);
  for (const [x, y] of glazing.middles) {
    for (let a = first(x * scaleX, 0, halfWidth); a + halfWidth < bounds[2]; a += size[0]) {
      for (let b = first(y * scaleY, 1, halfHeight); b + halfHeight < bounds[3]; b += size[1]) {
        const chance = (which: number): number => hash(id, index, which);
        index++;
        if (chance(0) > glazing.lit) continue;
        const [centre, normal] = [vector(), vector()];
        chartPoint(surface, a, b, centre, normal);
        const before = vec3.scaleAndAdd(vector(), centre, normal, 0.5) as Vec3;
        if (!trace(world, before, vec3.negate(vector(), normal) as Vec3, 1, hit) || hit.surface !== surface)
          continue;
        const colour = vec3.lerp(vector(), TUNGSTEN, WHITE_LIGHT, chance(1) ** 2) as Vec3;
        vec3.scale(colour, colour, 0.3 + chance(2));
        yield {
          sprite: glazing.sprite,
          centre,
          normal,
          halfWidth,
          halfHeight,
          colour,
          hour: 0.85 * chance(3),
        };
      }
    }
  }
}

const panes = new WeakMap<World, Pane[]>();
const light = new LocalLight();
const point = vector();

function addWindows(context: PropContext): void {
  const { world, eye, props, daylight } = context;
  if (!panes.has(world))
    panes.set(
      world,
      world.surfaces.flatMap((surface) => [...panesOf(world, surface)]),
    );
  for (const { sprite, centre, normal, halfWidth, halfHeight, colour, hour } of panes.get(world)!) {
    const isFacing = world.hasLinks || vec3.dot(vec3.subtract(point, eye, centre), normal) > 0;
    if (daylight.dusk <= hour || !isFacing || !context.mayShow(centre)) continue;
    const pane = props.add(CARD, sprite);
    vec3.copy(pane.centre, centre);
    vec3.set(pane.a, -normal[1] * halfWidth, normal[0] * halfWidth, 0);
    vec3.set(pane.b, 0, 0, halfHeight);
    vec3.copy(pane.colour, colour);
    pane.opacity = clamp(20 * (daylight.dusk - hour), 0, 1);
    // A billboard has one depth, and the wall round it has many.
    pane.bias = halfWidth + 0.5 * halfHeight;
  }
}

export function addLamps(context: PropContext): void {
  const { lamps } = context.world.level;
  if (!lamps) return;
  const { dusk } = context.daylight;
  for (const { at, tint, aim } of lamps) {
    point.set(at);
    if (aim || !context.mayShow(point)) continue;
    const { ambient, sun } = context.lightAt(light, point);
    const lantern = context.addBall(SPRITE.lantern, point, LANTERN[0], ambient);
    lantern.c[2] = LANTERN[1];
    vec3.scaleAndAdd(lantern.colour, ambient, sun, 0.4);
    if (dusk === 0) continue;
    const colour = linearColour(tint);
    vec3.scaleAndAdd(lantern.colour, lantern.colour, colour, 1.5 * dusk);
    const halo = context.addBall(SPRITE.halo, point, 1.5, colour, 0.8);
    halo.opacity = dusk;
    halo.bias = 1.5;
  }
  if (dusk > 0) addWindows(context);
}
