// Turns measured hours into a picture. A colour is not shaded, so that it can be read off the legend; outlines at
// creases and silhouettes show the shapes instead.

import type { FloatPicture, Picture } from '../../image/picture.ts';
import { SAMPLES_AN_HOUR } from '../../light/insolation.ts';
import type { SunHours } from './measure.ts';
import { colourOf, NO_SUN, scaleFor, type Rgb } from './scale.ts';

const SKY: Rgb = [20, 24, 34];
const OUTLINE = 0.6;
/** Two faces meet at a crease if the cosine between them is less than this, and are apart past this ratio of distances. */
const CREASE = 0.85;
const APART = 1.05;

function hasOutline({ faces, distances, normals }: SunHours, at: number, beside: number): boolean {
  if (faces[at] === faces[beside]) return false;
  let cosine = 0;
  for (let axis = 0; axis < 3; axis++) cosine += normals[3 * at + axis] * normals[3 * beside + axis];
  const ratio = distances[at] / distances[beside];
  return cosine < CREASE * 127 * 127 || ratio > APART || ratio < 1 / APART;
}

/** The sky is left clear unless the picture is `opaque`. */
export function paintSunHours(measured: SunHours, opaque: boolean): Picture {
  const { width, height, hours, faces, normals } = measured;
  const samples = scaleFor(measured.daylight).top * SAMPLES_AN_HOUR;
  const colours = Array.from({ length: samples + 1 }, (_, count) =>
    count ? colourOf(count / samples) : NO_SUN,
  );
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < faces.length; at++) {
    let gain = 1;
    if (faces[at] && hours[at] === 0) gain += (0.25 * normals[3 * at + 2] + 0.12 * normals[3 * at]) / 127;
    const isOutline =
      (at % width > 0 && hasOutline(measured, at, at - 1)) ||
      (at >= width && hasOutline(measured, at, at - width));
    if (faces[at] && isOutline) gain *= OUTLINE;
    const colour = faces[at] ? colours[Math.round(hours[at] * SAMPLES_AN_HOUR)] : SKY;
    for (let c = 0; c < 3; c++) data[4 * at + c] = gain * colour[c];
    data[4 * at + 3] = faces[at] || opaque ? 255 : 0;
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}

/** The hours themselves, as a grey. The sky has 0. */
export function sunHoursAsFloats({ width, height, hours }: SunHours): FloatPicture {
  const data = new Float32Array(4 * hours.length).map((_, at) => (at % 4 === 3 ? 1 : hours[at >> 2]));
  return { width, height, data };
}
