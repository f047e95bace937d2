// Places each bird between its last two steps, and casts its shadow: a smudge under one on the ground, and its
// whole beating outline on the sun patch for one that crosses the beam.

import { vec3 } from 'gl-matrix';
import { SPRITE } from './sprite-names.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { Posture, type Bird } from '../rules/birds/bird.ts';
import { normalAt } from '../../engine/world/surface.ts';
import { Hit, trace } from '../../engine/world/trace.ts';
import { moveThroughLinks, copyTraveller, Traveller } from '../../engine/world/travel.ts';
import { SHADOW } from '../../engine/view/billboards.ts';
import { PIGEON_HEIGHT, posePigeon } from './pigeon.ts';
import { Rig } from './rig.ts';
import type { Stage } from './stage.ts';
import { poseSwift } from './swift.ts';

/** Metres: parts shorter than this cast no shadow of their own. */
const LEAST_CASTER = 0.05;
const SHADOW_REACH = 200;
/** A shadow is drawn larger than its bird, as the sun's own width would spread it, with this share of the light about. */
const SHADOW_SPREAD = 1.5;
const SHADE = 0.16;
/** Far birds are drawn larger, or they would shrink to nothing: by this share at most, from this many metres. */
const GROWTH = 0.5;
const GROWN = 40;
const SMUDGE_RADIUS = 0.22;

const rig = new Rig();
const place = new Traveller();
const posture = new Posture();
const back = vector();
const down = vector();
const normal = vector();
const hit = new Hit();

function interpolate({ resources, blend }: Stage, bird: Bird): void {
  copyTraveller(place, bird);
  for (let i = 0; i < 3; i++) back[i] = (blend - 1) * bird.travel[i];
  moveThroughLinks(resources.world, place, back);
  const { lastPosture: from, posture: to } = bird;
  posture.yaw = from.yaw + (to.yaw - from.yaw) * blend;
  posture.pitch = from.pitch + (to.pitch - from.pitch) * blend;
  posture.bank = from.bank + (to.bank - from.bank) * blend;
  posture.beats = from.beats + (to.beats - from.beats) * blend;
  posture.paces = from.paces + (to.paces - from.paces) * blend;
  posture.spread = from.spread + (to.spread - from.spread) * blend;
  posture.effort = from.effort + (to.effort - from.effort) * blend;
  posture.peck = from.peck + (to.peck - from.peck) * blend;
}

/** It stays on the floor as the bird takes off, and fades. */
function addSmudge(stage: Stage, bird: Bird): void {
  const height = place.position[2] - bird.floor;
  if (height > 1 || height < -0.2 || rig.distance > 40) return;
  const { direction } = stage.state.sun;
  stage.radius = SMUDGE_RADIUS * rig.scale;
  stage.gain = 0;
  const smudge = stage.addDecal(SPRITE.glow, place.position, stage.ambient);
  const reach = (stage.sunlit * (height + PIGEON_HEIGHT)) / Math.max(direction[2], 0.7);
  smudge.centre[0] -= direction[0] * reach;
  smudge.centre[1] -= direction[1] * reach;
  smudge.centre[2] = bird.floor;
  smudge.opacity = (0.5 + 0.22 * stage.sunlit) * (1 - height) * (1 - rig.distance / 40);
  smudge.bias = stage.radius;
  // The bird comes forward with it, to stay on top.
  rig.bias = stage.radius + 0.15;
}

/** Slides an offset along the sunlight until it lies in the plane that the shadow falls on. */
function flatten(out: Vec3, offset: Vec3): void {
  const along =
    (offset[0] * normal[0] + offset[1] * normal[1] + offset[2] * normal[2]) /
    Math.min(-0.25, down[0] * normal[0] + down[1] * normal[1] + down[2] * normal[2]);
  for (let i = 0; i < 3; i++) out[i] = ((offset[i] - down[i] * along) * SHADOW_SPREAD) / rig.scale;
}

/** Casts the props from `first` on. */
function addShadow(stage: Stage, first: number): void {
  const { props, resources } = stage;
  vec3.negate(down, stage.state.sun.direction);
  if (!trace(resources.world, rig.origin, down, SHADOW_REACH, hit, false)) return;
  normalAt(normal, hit.surface, hit.point);
  stage.lightAt(hit.point);
  for (let i = first, end = props.count; i < end; i++) {
    const { a, b, centre, sprite, opacity } = props.list[i];
    if (a[0] * a[0] + a[1] * a[1] + a[2] * a[2] < LEAST_CASTER * LEAST_CASTER) continue;
    const shadow = props.add(SHADOW, sprite);
    flatten(shadow.a, a);
    flatten(shadow.b, b);
    flatten(shadow.centre, vec3.subtract(back, centre, rig.origin) as Vec3);
    vec3.add(shadow.centre, shadow.centre, hit.point);
    vec3.scale(shadow.colour, stage.ambient, SHADE);
    shadow.opacity = opacity;
    shadow.bias = 0.5;
  }
}

export function addBirds(stage: Stage): void {
  const { birds } = stage.state;
  const { eye } = stage;
  for (let i = 0; i < birds.length; i++) {
    const bird = birds[i];
    interpolate(stage, bird);
    vec3.copy(rig.origin, place.position);
    rig.heading = place.heading + posture.yaw;
    // A bird out of sight may still throw its shadow into it.
    stage.findBeam(rig.origin);
    const inBeam = !bird.grounded && stage.offBeam < 0.5;
    if (!inBeam && !stage.mayShow(rig.origin)) continue;
    rig.pitch = posture.pitch;
    rig.bank = posture.bank;
    rig.bias = 0;
    const x = rig.origin[0] - eye[0];
    const y = rig.origin[1] - eye[1];
    const z = rig.origin[2] - eye[2];
    // Through a portal, a far bird may be close by.
    rig.distance = stage.world.hasLinks ? 0 : Math.sqrt(x * x + y * y + z * z);
    rig.scale = 1 + GROWTH * Math.min(rig.distance / GROWN, 1);

    const parts = bird.kind === 'pigeon' ? posePigeon(rig, posture, bird.index) : poseSwift(rig, posture);
    stage.lightAt(rig.origin);
    if (bird.kind === 'pigeon') addSmudge(stage, bird);
    const first = stage.props.count;
    rig.draw(stage, parts);
    if (inBeam) addShadow(stage, first);
  }
}
