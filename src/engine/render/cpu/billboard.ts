// The CPU twin of shaders/billboard.frag and shaders/billboard.vert.

import { vec3 } from 'gl-matrix';
import { PROBE_SIZE } from '../../light/lighting.ts';
import { clamp } from '../../math/vector.ts';
import { BILLBOARD_TEXELS, IN_SHAFT } from '../../view/layout.ts';
import { CUBE_ORB, ORB, SHADOW } from '../../view/billboards.ts';
import type { Bindings } from './bindings.ts';
import { dot, length2, vec, type Vec } from './common.ts';
import { throughGlass } from './glass.ts';
import { throughHaze } from './haze.ts';
import { inOpeningPlane, penumbraAt } from './light.ts';
import { addFloats, sampleLayers, sampleLight } from './samplers.ts';
import { Meeting } from './shape.ts';
import { sightOf, spanAt } from './lookup.ts';
import { entryOf, inWorld, parentOf, rayThrough, viewAt } from './rays.ts';
import { store } from './layer.ts';
import { restored } from './tone.ts';

const meeting = new Meeting();
const [ray, sight, direction, side, up, seen] = [vec(), vec(), vec(), vec(), vec(), vec()];
const [place, texel, span] = [vec(), vec(), vec()];

/** Whether `depth` is on the stretch of the ray that lies in the `wanted` view. */
function isWithin(b: Bindings, wanted: number, view: number, depth: number): boolean {
  let { distance } = meeting;
  for (; view > wanted; view = parentOf(b, view)) distance = entryOf(b, view, ray);
  return view === wanted && Math.max(depth, 1e-3) >= entryOf(b, view, ray) && depth < distance;
}

/** Leaves its answer in `seen`. */
function offBall(b: Bindings, x: number, y: number, view: number): void {
  inWorld(direction, b, ray, view);
  vec3.normalize(direction, direction);
  vec3.set(side, b.texels[viewAt(b, view) + 4], b.texels[viewAt(b, view) + 5], 0);
  vec3.normalize(side, vec3.scaleAndAdd(side, side, direction, -dot(side, direction)));
  vec3.cross(up, side, direction);
  const facing = Math.sqrt(Math.max(1 - x * x - y * y, 0));
  for (let i = 0; i < 3; i++)
    seen[i] =
      direction[i] + 2 * facing * (side[i] * x + up[i] * (up[2] < 0 ? -y : y) - direction[i] * facing);
}

function probeAt(out: Vec, b: Bindings, probe: number): void {
  vec3.scale(seen, seen, 1 / Math.max(Math.abs(seen[0]) + Math.abs(seen[1]) + Math.abs(seen[2]), 1e-9));
  for (let i = 0; i < 2; i++) {
    const folded = seen[2] >= 0 ? seen[i] : (1 - Math.abs(seen[1 - i])) * (seen[i] < 0 ? -1 : 1);
    out[i] = clamp((folded * 0.5 + 0.5) * PROBE_SIZE, 0.5, PROBE_SIZE - 0.5) + i * probe * PROBE_SIZE;
  }
  sampleLight(out, b.frame.resources.lighting.probes, PROBE_SIZE);
}

function cubeAt(out: Vec, b: Bindings, first: number, size: number): void {
  const [x, y, z] = seen;
  const along = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  const [u, v, face] =
    along === Math.abs(z)
      ? [x, -Math.sign(z) * y, z > 0 ? 4 : 5]
      : along === Math.abs(y)
        ? [Math.sign(y) * x, z, 1 - Math.sign(y)]
        : [-Math.sign(x) * y, z, 2 - Math.sign(x)];
  out.fill(0);
  addFloats(
    out,
    b.cubeFaces[first + face],
    (0.5 + (0.5 * u) / along) * size,
    (0.5 + (0.5 * v) / along) * size,
    1,
  );
  for (let i = 0; i < 3; i++) out[i] = restored(out[i]);
}

/** Calls `blend` with the colour, and as alpha the cover, of each pixel of one billboard. */
export function drawBillboard(b: Bindings, index: number, blend: (colour: Vec) => void): void {
  const { width, height, resources } = b.frame;
  const [
    centreX,
    centreY,
    centreDepth,
    viewAsFloat,
    ax,
    ay,
    bx,
    by,
    red,
    green,
    blue,
    opacity,
    form,
    sprite,
    lod,
    bias,
  ] = b.texels.subarray(4 * (b.u.firstBillboard + BILLBOARD_TEXELS * index));
  const view = viewAsFloat | 0;
  const area = ax * by - ay * bx;
  const pixelU = length2(by, bx) / Math.abs(area);
  const pixelV = length2(ay, ax) / Math.abs(area);
  const wide = Math.abs(ax) + Math.abs(bx);
  const tall = Math.abs(ay) + Math.abs(by);
  const { scale } = b;
  for (
    b.y = Math.max(0, Math.floor((centreY - tall) / scale));
    b.y * scale < Math.min(height, centreY + tall);
    b.y++
  ) {
    for (
      b.x = Math.max(0, Math.floor((centreX - wide) / scale));
      b.x * scale < Math.min(width, centreX + wide);
      b.x++
    ) {
      const x = scale * (b.x + 0.5);
      const y = scale * (b.y + 0.5);
      const u = ((x - centreX) * by - (y - centreY) * bx) / area;
      const v = ((y - centreY) * ax - (x - centreX) * ay) / area;
      let cover = Math.min(1, 2 * Math.min((1 - Math.abs(u)) / pixelU, (1 - Math.abs(v)) / pixelV));
      if (cover <= 0) continue;

      spanAt(span, b, sightOf(sight, b, rayThrough(ray, b)));
      if (b.inFloor && sight[1] < span[1]) continue;
      meeting.find(b, span, sight, ray);
      if (!isWithin(b, view, b.face.view, centreDepth - bias - (form === SHADOW ? 1 : 0))) continue;

      if (form === ORB || form === CUBE_ORB) {
        offBall(b, u, v, view);
        if (form === ORB) probeAt(texel, b, sprite);
        else cubeAt(texel, b, sprite, lod);
        texel[3] = clamp((1 - length2(u, v)) / pixelU, 0, 1);
      } else {
        place[0] = u * 0.5 + 0.5;
        place[1] = v * 0.5 + 0.5;
        place[2] = sprite;
        place[3] = lod;
        sampleLayers(texel, resources.sprites, place);
        vec3.multiply(texel, texel, texel);
      }
      if (form === SHADOW) {
        inOpeningPlane(place, b, meeting.point);
        cover *=
          meeting.distance < centreDepth + 3 && length2(place[0], place[1]) < b.u.openingRadius
            ? penumbraAt(b, meeting.point, b.face.flags & IN_SHAFT)
            : 0;
      }
      cover *= texel[3] * opacity;
      texel[0] *= red;
      texel[1] *= green;
      texel[2] *= blue;
      texel[3] = centreDepth;
      throughGlass(texel, b, ray, view, true);
      if (!b.inFloor) throughHaze(texel, b, ray, view);
      store(texel, b);
      texel[3] = Math.min(cover, 1);
      blend(texel);
    }
  }
}
