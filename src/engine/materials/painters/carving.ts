// The carved marble of the Corinthian order: flutes, capitals and cornices. Painters give the shapes a height,
// and darken the undercut ground that no shading of a height field could find.

import { TAU } from '../../math/trig.ts';
import { fract, smoothstep } from '../../math/vector.ts';
import { mottle, veins } from '../noise.ts';
import { bulge, inBay, inBox, length, type Painter, type Rgb, type Texel } from '../texel.ts';
import { CARRARA, PAVONAZZETTO } from './stones.ts';

export const fluted: Painter = (texel) => {
  const { u, v } = texel;
  const offset = inBay(u * 12, 1) / 0.4;
  const hollow = bulge(offset);
  texel.paint(CARRARA.ground, 1.04);
  texel.blend(PAVONAZZETTO.cloud, 0.25 + mottle(u, v));
  texel.blend(PAVONAZZETTO.vein, veins(u, v) * 0.55);
  texel.shade(1 - texel.cover((1 - Math.abs(offset)) * 0.053) * (0.2 + hollow * 0.14 + offset * 0.17));
  texel.height = 1 - hollow;
};

const UNDERCUT: Rgb = [0.27, 0.235, 0.19];

/** Colours the carving by its height: clean where it stands out, sooty where it is deep. */
function weather(texel: Texel): void {
  texel.paint(UNDERCUT);
  texel.blend(CARRARA.ground, smoothstep(0, 0.8, texel.height));
  texel.shade(1 + mottle(texel.u, texel.v) * 0.12);
}

/** An acanthus leaf that grows from `foot` and curls over at `tip`. x is measured from its midrib. */
function leaf(texel: Texel, x: number, foot: number, tip: number, stand: number): void {
  const up = (texel.v - foot) / (tip - foot);
  if (up < 0 || up > 1) return;
  const out = Math.abs(x) / 0.245;
  const lobe = fract(up * 4 - out * 1.3);
  const width = bulge(Math.max(0, up - 0.45) / 0.55) * (0.62 + 0.3 * lobe + 0.08 * fract(lobe * 3));
  const ribs = Math.cos((out / (0.45 + up)) * 17) * 0.09;
  const eye = smoothstep(0.25, 0, lobe) * smoothstep(0.25, 0.5, out) * 0.4;
  const curl = bulge(length(x / 0.13, (up - 0.88) / 0.13) + Math.cos(x * 150) * 0.08);
  texel.raise(
    (width - out) * 0.4,
    stand -
      out * out * 0.1 -
      (1 - up) * 0.18 +
      (curl > 0 ? 0.12 + curl * 0.16 + Math.cos((x / (1.25 - up)) * 60) * 0.05 : ribs - eye),
  );
}

/** A scroll on a stalk that leans towards it from `root`. */
function volute(texel: Texel, x: number, centre: number, radius: number, root: number): void {
  const y = texel.v - (0.885 - radius);
  const climb = (texel.v - 0.55) / 0.32;
  const stalk = root + (centre - root) * climb * climb * climb;
  if (climb > 0 && climb < 1) texel.raise((0.022 + climb * 0.02 - Math.abs(x - stalk)) * 1.6, 0.62);
  const distance = length(x - centre, y) / radius;
  if (distance > 1.1) return;
  const turn = (Math.atan2(y, x - centre) / TAU) * Math.sign(centre - root);
  texel.raise((1 - distance) * radius * 1.6, 0.4 + bulge(inBay(distance * 2 + turn, 1) * 2.3) * 0.5);
}

/** One side of a capital: two rows of leaves, volutes, and an abacus with its flower. */
export const capital: Painter = (texel) => {
  const { u, v } = texel;
  const x = Math.abs(u - 0.5);
  texel.height = 0.12;
  leaf(texel, (x - 0.25) * 1.3, 0.3, 0.76, 0.38);
  volute(texel, x, 0.4, 0.098, 0.24);
  volute(texel, x, 0.075, 0.065, 0.21);
  leaf(texel, inBay(u + 0.25, 0.5), 0.05, 0.63, 0.55);
  leaf(texel, inBay(u, 0.5), 0.04, 0.33, 0.65);
  if (v < 0.06) texel.height = 1;
  if (v > 0.9) texel.height = v > 0.96 ? 0.95 : 0.65 + (v - 0.9) * 3;
  const flower = length(x, v - 0.93);
  if (flower < 0.08)
    texel.raise(
      0.09 + Math.cos(Math.atan2(x, v - 0.93) * 6) * 0.015 - flower * 1.6,
      1 - Math.abs(flower - 0.03) * 8,
    );
  weather(texel);
  // The roll at its foot is shaded and not shaped, so that it may be laid alone, with no parallax to run off its edge.
  if (v < 0.06) texel.shade(0.36 + bulge((v - 0.036) / 0.034) ** 2 * 0.74);
};

/** From the bottom: dentils, eggs and darts, and one scrolled bracket. */
export const cornice: Painter = (texel) => {
  const { u, v } = texel;
  if (v < 0.08) texel.height = 0.4 + v * 2;
  else if (v < 0.32) {
    texel.height = 0.2;
    texel.raise(inBox(inBay(u, 0.25), v, 0.085, 0.1, 0.4), 0.62);
  } else if (v < 0.54) {
    const egg = length(inBay(u, 0.25) / 0.085, (v - 0.47) / 0.13);
    texel.height = egg < 1 ? 0.3 + bulge(egg) * 0.45 : 0.25 + bulge((egg - 1.3) / 0.2) * 0.4;
  } else if (v < 0.92) {
    texel.height = v < 0.58 ? 0.7 : 0.26;
    const x = u - 0.5;
    texel.raise(inBox(x, v, 0.19, 0.6, 1), 0.72 + bulge((v - 0.8) / 0.2) * 0.22 + Math.cos(x * 66) * 0.04);
  } else texel.height = 1;
  weather(texel);
};
