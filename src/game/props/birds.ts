// Places each bird between its last two steps, and casts its shadow: a blob under one on the ground, and its
// projected outline on the sun patch for one that crosses the beam.

import { vec3 } from 'gl-matrix';
import { SPRITE } from './sprite-names.ts';
import { mix, vector, type Vec3 } from '../../engine/math/vector.ts';
import { Posture, type Bird } from '../rules/birds/bird.ts';
import { normalAt } from '../../engine/world/surface.ts';
import { Hit, trace } from '../../engine/world/trace.ts';
import { moveThroughLinks, copyTraveller, Traveller } from '../../engine/world/travel.ts';
import { SHADOW } from '../../engine/view/billboards.ts';
import { PIGEON_HEIGHT, posePigeon } from './pigeon.ts';
import { Rig } from './rig.ts';
import { LocalLight, type PropContext } from './context.ts';
import { poseSwift } from './swift.ts';

/** Metres: parts shorter than this cast no shadow of their own. */
const LEAST_CASTER = 0.05;
const SHADOW_REACH = 200;
/** A shadow is drawn larger than its bird, as its penumbra would be, and keeps this share of the ambient light. */
const SHADOW_SPREAD = 1.5;
const SHADE = 0.16;
/** Far birds are drawn larger, or they would shrink to nothing: by this share at most, from this many metres. */
const GROWTH = 0.5;
const GROWN = 40;
const BLOB_RADIUS = 0.22;
const BLACK = vector();

const light = new LocalLight();
const rig = new Rig();
const place = new Traveller();
const posture = new Posture();
const back = vector();
const down = vector();
const normal = vector();
const hit = new Hit();

function interpolate({ world, blend }: PropContext, bird: Bird): void {
  copyTraveller(place, bird);
  for (let i = 0; i < 3; i++) back[i] = (blend - 1) * bird.travel[i];
  moveThroughLinks(world, place, back);
  const { lastPosture: from, posture: to } = bird;
  posture.yaw = mix(from.yaw, to.yaw, blend);
  posture.pitch = mix(from.pitch, to.pitch, blend);
  posture.bank = mix(from.bank, to.bank, blend);
  posture.beats = mix(from.beats, to.beats, blend);
  posture.paces = mix(from.paces, to.paces, blend);
  posture.spread = mix(from.spread, to.spread, blend);
  posture.effort = mix(from.effort, to.effort, blend);
  posture.peck = mix(from.peck, to.peck, blend);
}

/** A blob shadow, which stays on the floor as the bird takes off, and fades. */
function addBlobShadow(context: PropContext, bird: Bird): void {
  const height = place.position[2] - bird.floor;
  if (height > 1 || height < -0.2 || rig.distance > 40) return;
  const { direction } = context.state.sun;
  const radius = BLOB_RADIUS * rig.scale;
  const blob = context.addDecal(SPRITE.glow, place.position, radius, BLACK);
  const reach = (light.sunlit * (height + PIGEON_HEIGHT)) / Math.max(direction[2], 0.7);
  blob.centre[0] -= direction[0] * reach;
  blob.centre[1] -= direction[1] * reach;
  blob.centre[2] = bird.floor;
  blob.opacity = (0.5 + 0.22 * light.sunlit) * (1 - height) * (1 - rig.distance / 40);
  blob.bias = radius;
  // The bird comes forward with it, to stay on top.
  rig.bias = radius + 0.15;
}

/** Slides an offset along the sunlight until it lies in the plane that the shadow falls on. */
function flatten(out: Vec3, offset: Vec3): void {
  const along =
    (offset[0] * normal[0] + offset[1] * normal[1] + offset[2] * normal[2]) /
    Math.min(-0.25, down[0] * normal[0] + down[1] * normal[1] + down[2] * normal[2]);
  for (let i = 0; i < 3; i++) out[i] = ((offset[i] - down[i] * along) * SHADOW_SPREAD) / rig.scale;
}

/** Projects the props from `first` on along the sunlight, as shadows. */
function addShadow(context: PropContext, first: number): void {
  const { props, world } = context;
  vec3.negate(down, context.state.sun.direction);
  if (!trace(world, rig.origin, down, SHADOW_REACH, hit, false)) return;
  normalAt(normal, hit.surface, hit.point);
  context.lightAt(light, hit.point);
  for (let i = first, end = props.count; i < end; i++) {
    const { a, b, centre, sprite, opacity } = props.list[i];
    if (a[0] * a[0] + a[1] * a[1] + a[2] * a[2] < LEAST_CASTER * LEAST_CASTER) continue;
    const shadow = props.add(SHADOW, sprite);
    flatten(shadow.a, a);
    flatten(shadow.b, b);
    flatten(shadow.centre, vec3.subtract(back, centre, rig.origin) as Vec3);
    vec3.add(shadow.centre, shadow.centre, hit.point);
    vec3.scale(shadow.colour, light.ambient, SHADE);
    shadow.opacity = opacity;
    shadow.bias = 0.5;
  }
}

export function addBirds(context: PropContext): void {
  const { birds } = context.state;
  const { eye } = context;
  for (let i = 0; i < birds.length; i++) {
    const bird = birds[i];
    interpolate(context, bird);
    vec3.copy(rig.origin, place.position);
    rig.heading = place.heading + posture.yaw;
    // A bird out of sight may still throw its shadow into it.
    const inBeam = !bird.grounded && context.distanceToBeam(rig.origin) < 0.5;
    if (!inBeam && !context.mayShow(rig.origin)) continue;
    rig.pitch = posture.pitch;
    rig.bank = posture.bank;
    rig.bias = 0;
    const x = rig.origin[0] - eye[0];
    const y = rig.origin[1] - eye[1];
    const z = rig.origin[2] - eye[2];
    // Through a portal, a far bird may be close by.
    rig.distance = context.world.hasLinks ? 0 : Math.sqrt(x * x + y * y + z * z);
    rig.scale = 1 + GROWTH * Math.min(rig.distance / GROWN, 1);

    const parts = bird.kind === 'pigeon' ? posePigeon(rig, posture, bird.index) : poseSwift(rig, posture);
    context.lightAt(light, rig.origin);
    if (bird.kind === 'pigeon') addBlobShadow(context, bird);
    const first = context.props.count;
    rig.draw(context, light, parts);
    if (inBeam) addShadow(context, first);
  }
}
