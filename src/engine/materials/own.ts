// A level's own materials, which are images: what the level says of each, and the Material that it stands for.

import { clamp } from '../math/vector.ts';
import type { Material } from './material.ts';

export interface ImageMaterial {
  /** A PNG or JPEG: a path in the level's folder, or a `data:` URL. */
  image: string;
  /** Metres to one repeat, across and up. */
  size: [across: number, up: number];
  /** From 0 to 1. A level floor of less than 0.5 mirrors the scene. */
  roughness?: number;
  /** Metres by which the darkest parts lie under the lightest. */
  relief?: number;
}

export const DEFAULT_ROUGHNESS = 0.85;
export const MOST_RELIEF = 0.5;

/** A side of more metres than this gets two layers, which keeps it about as sharp as the built-in materials. */
const ONE_LAYER = 2;
/** Short of water's, which ripples. */
const MOST_GLOSS = 0.8;

/** Sixteen hexadecimal digits, from two multiplicative hashes. */
export function digestOf(text: string): string {
  let [a, b] = [1, 2];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    a = Math.imul(a ^ code ^ (a >>> 15), 0x9e3779b1);
    b = Math.imul(b ^ code ^ (b >>> 13), 0x85ebca77);
  }
  return [a, b].map((bits) => (bits >>> 0).toString(16).padStart(8, '0')).join('');
}

/** The digest in the address of an image that a published site keeps as a file. No level that is read can have one. */
export const digestInAddress = (image: string): string | undefined =>
  /^https?:.*\/image-(\w{16})\.\w+$/.exec(image)?.[1];

/** The editor compiles the same megabytes after every edit. */
const digests = new WeakMap<ImageMaterial, { image: string; digest: string }>();

function materialFrom(given: ImageMaterial): Material {
  const { image, size, roughness = DEFAULT_ROUGHNESS, relief = 0 } = given;
  if (digests.get(given)?.image !== image)
    digests.set(given, { image, digest: digestInAddress(image) ?? digestOf(image) });
  const grid = [size[0] > ONE_LAYER ? 2 : 1, size[1] > ONE_LAYER ? 2 : 1] as const;
  return {
    id: `image ${digests.get(given)!.digest} ${grid.join('x')} ${relief / size[1]}`,
    image,
    size,
    grid,
    // As in the catalog, where marble has 0.3 and 0.4.
    gloss: clamp(1 - 2 * roughness, 0, MOST_GLOSS),
    roughness,
    relief,
    shading: relief > 0 ? 'wall' : 'none',
  };
}

export const ownMaterialsOf = ({
  materials,
}: {
  materials?: Record<string, ImageMaterial>;
}): Map<string, Material> | undefined =>
  materials && new Map(Object.entries(materials).map(([name, given]) => [name, materialFrom(given)]));
