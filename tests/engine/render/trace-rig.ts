// Path-traces narrow views of small levels in this thread.

import { vector } from '../../../src/engine/math/vector.ts';
import { pathTrace } from '../../../src/engine/render/trace/progressive.ts';
import { Tracer } from '../../../src/engine/render/trace/tracer.ts';
import { Uniforms } from '../../../src/engine/view/uniforms.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { sunFrom } from '../light/rig.ts';

/** One white texel, which the tints colour, and one of no cloud. */
const MATERIALS = {
  layers: { size: 1, count: 2, levels: [Uint8Array.of(255, 255, 255, 255, 0, 0, 0, 255)] },
  first: { plain: 0, clouds: 1 },
};
export const paint = (tint, glow = 0) => ({ material: 'plain', tint, glow });
export const [GREY, BLACK] = [paint('#bcbcbc'), paint('#000000')];
/** A tint has a gamma of 2.2. */
export const ALBEDO = (0xbc / 255) ** 2.2;

/** A narrow view north or straight down, under a uniform sky. */
export function sceneOf(
  level,
  eye,
  { down = true, sky = 0, sunlight = 0, sun = sunFrom(30, 180), side = 4 } = {},
) {
  const world = compile(level);
  const u = new Uniforms();
  u.centre.fill(side / 2);
  u.pixelSize = 0.01 / side;
  u.tilt.set(down ? [0, 1, -1, 0] : [1, 0, 0, 1]);
  u.cameraPlan.set([1, 0, 0, 1]);
  u.cameraEye.set(eye);
  u.cloudThreshold = 1;
  u.zenith.fill(sky);
  u.horizon.fill(sky);
  u.sun.set(sun);
  u.sunlight.fill(sunlight);
  const mappings = new Float64Array(4 * world.surfaces.length);
  return { world, materials: MATERIALS, mappings, width: side, height: side, u, origin: vector() };
}

export const run = (scene, samples, cores = 1, seed = 1) =>
  pathTrace(scene, () => ({ remote: new Tracer(), end() {} }), cores, { samples, seed });

export async function greenOf(scene, samples) {
  const { data } = await run(scene, samples);
  return data.reduce((sum, value, i) => sum + (i % 4 === 1 ? value : 0), 0) / (data.length / 4);
}
