// The CPU twin of shaders/glare.frag and shaders/glare.vert.

import type { FloatPicture, Picture } from '../../image/picture.ts';
import { REALS } from '../constants.ts';
import { glareLevelsOf } from '../glare-levels.ts';
import type { Bindings } from './bindings.ts';
import { ramp, vec, type Vec } from './common.ts';
import { addFloats } from './samplers.ts';
import { ditherAt, restored, toneMap } from './tone.ts';

const { GLARE, GLARE_FROM, GLARE_HOLD, GLARE_KNEE, GLARE_TAP } = REALS;
const colour = vec();

/** Calls back for each pixel of the target, with the blurred source in `colour`. */
function eachBlurred(
  b: Bindings,
  source: FloatPicture,
  { width, height }: Picture | FloatPicture,
  use: (at: number) => void,
): void {
  for (b.y = 0; b.y < height; b.y++) {
    for (b.x = 0; b.x < width; b.x++) {
      const x = ((b.x + 0.5) * source.width) / width;
      const y = ((b.y + 0.5) * source.height) / height;
      colour.fill(0);
      for (let tap = 0; tap < 4; tap++)
        addFloats(
          colour,
          source,
          x + (tap & 1 ? GLARE_TAP : -GLARE_TAP),
          y + (tap & 2 ? GLARE_TAP : -GLARE_TAP),
          0.25,
        );
      use(4 * (b.y * width + b.x));
    }
  }
}

function keepHighlight(value: Vec): void {
  for (let i = 0; i < 3; i++) value[i] = restored(value[i]);
  const share = ramp(((value[0] + value[1] + value[2]) / 3 - GLARE_FROM) / GLARE_KNEE);
  for (let i = 0; i < 3; i++) value[i] *= share;
}

export function withGlare(b: Bindings, scene: FloatPicture): Picture {
  const levels = glareLevelsOf(scene.width, scene.height).map(([width, height]) => ({
    width,
    height,
    data: new Float32Array(4 * width * height),
  }));
  const add = (source: FloatPicture, target: FloatPicture): void =>
    eachBlurred(b, source, target, (at) => {
      if (source === scene) keepHighlight(colour);
      for (let i = 0; i < 3; i++) target.data[at + i] += colour[i];
    });
  levels.forEach((level, i) => add(levels[i - 1] ?? scene, level));
  for (let i = levels.length - 1; i > 0; i--) add(levels[i], levels[i - 1]);

  const glare = GLARE / Math.max(b.u.skyGain, GLARE_HOLD);
  const pixels = new Uint8ClampedArray(scene.data.length).fill(255);
  eachBlurred(b, levels[0], scene, (at) => {
    for (let i = 0; i < 3; i++) colour[i] = (restored(scene.data[at + i]) + glare * colour[i]) / b.u.exposure;
    toneMap(colour, b);
    for (let i = 0; i < 3; i++) pixels[at + i] = 255 * colour[i] + ditherAt(b);
  });
  return { width: scene.width, height: scene.height, data: new Uint8Array(pixels.buffer) };
}
