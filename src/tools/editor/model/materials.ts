// The level's own materials: adding, renaming and removing them, with every paint that names one kept in step.

import { isDataUrl } from '../../../engine/image/data-url.ts';
import type { ImageMaterial, Paint, Painted } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { nameFault } from '../../../engine/level/schema-materials.ts';
import { MATERIAL_NAMES } from '../../../engine/materials/catalog.ts';
import type { Version } from './history.ts';
import { valueAt, withValue, type Path } from './paths.ts';
import { targetAt } from './targets.ts';

const PAINT_KEYS = new Set(['wall', 'floor', 'ceiling', 'paint']);

const materialOf = (paint: Paint): string => (typeof paint === 'string' ? paint : paint.material);

/** Wherever a paint stands in a level, whatever it paints. */
function paintsIn(value: unknown, path: Path = [], found: [Path, Paint][] = []): [Path, Paint][] {
  if (typeof value !== 'object' || !value) return found;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (PAINT_KEYS.has(key as string) && inner) found.push([[...path, key], inner as Paint]);
    else if (key !== 'materials' && key !== 'outline') paintsIn(inner, [...path, key], found);
  }
  return found;
}

export const usesOf = (level: Level, name: string): Path[] =>
  paintsIn(level).flatMap(([path, paint]) => (materialOf(paint) === name ? [path] : []));

/** A finish keeps its tint and the rest. */
function paintedAt(level: Level, path: Path, material: string): Level {
  const paint = valueAt<Paint>(level, path);
  return withValue(level, path, typeof paint === 'object' ? { ...paint, material } : material);
}

/** With no other material, the paints are removed, and those faces have their defaults again. */
const repainted = (level: Level, from: string, to?: string): Level =>
  usesOf(level, from).reduce(
    (next, path) => (to ? paintedAt(next, path, to) : withValue(next, path, undefined)),
    level,
  );

/** The level's own, and then those that are built in. */
export const materialNames = ({ materials = {} }: Level): string[] => [
  ...new Set([...Object.keys(materials), ...MATERIAL_NAMES]),
];

/** Those of the paints whose materials the level has. */
export function paintsKnownIn(level: Level, paints: Painted): Painted {
  const names = materialNames(level);
  const known = Object.entries(paints).filter(
    ([key, paint]) => !PAINT_KEYS.has(key) || names.includes(materialOf(paint as Paint)),
  );
  return Object.fromEntries(known);
}

/** A file may hide a built-in material behind one of its own, but the editor never does so unasked. */
function freeName(level: Level, wanted: string): string {
  const stem = wanted.trim().slice(0, 50) || 'image';
  const taken = materialNames(level).map((name) => name.toLowerCase());
  let name = stem;
  for (let number = 2; taken.includes(name.toLowerCase()) || nameFault(name); number++)
    name = `${stem} ${number}`;
  return name;
}

export function withMaterial(
  level: Level,
  wanted: string,
  material: ImageMaterial,
): { level: Level; name: string } {
  const name = freeName(level, wanted);
  return { level: withValue(level, ['materials', name], material), name };
}

/** `after`, without the paints whose materials have gone since `before`. */
export function withoutLoosePaints(before: Level, after: Level): Level {
  if (before.materials === after.materials) return after;
  const left = materialNames(after);
  const gone = materialNames(before).filter((name) => !left.includes(name));
  const next = gone.reduce((level, name) => repainted(level, name), after);
  return Object.keys(next.materials!).length > 0 ? next : withValue(next, ['materials'], undefined);
}

/** A clipping, with those of the level's materials that it is painted with. */
export const withMaterialsUsed = (clipping: Level, { materials = {} }: Level): Level =>
  Object.entries(materials).reduce(
    (result, [name, material]) =>
      usesOf(clipping, name).length > 0 ? withValue(result, ['materials', name], material) : result,
    clipping,
  );

/**
 * Adds another level's materials, except those that this one has under the same name. Returns both levels, since the other's
 * paints follow any change of name, and the names that are new.
 */
export function withMaterialsOf(level: Level, other: Level): { level: Level; other: Level; added: string[] } {
  const added: string[] = [];
  const repaints: [Path, string][] = [];
  for (const [wanted, material] of Object.entries(other.materials ?? {})) {
    if (!isDataUrl(material.image))
      throw new Error(
        `It needs the file ${material.image}. Open that level with its images, and copy from there.`,
      );
    if (level.materials?.[wanted]?.image === material.image) continue;
    const made = withMaterial(level, wanted, material);
    level = made.level;
    added.push(made.name);
    for (const path of usesOf(other, wanted)) repaints.push([path, made.name]);
  }
  return { level, other: repaints.reduce((next, [path, name]) => paintedAt(next, path, name), other), added };
}

/** It keeps its place in the list. */
export function renamedMaterial(level: Level, from: string, to: string): Version {
  const fault = nameFault(to);
  if (fault) throw new Error(fault);
  if (to !== from && materialNames(level).includes(to))
    throw new Error(`There is a material called ${to} already.`);
  const entries = Object.entries(level.materials!).map(([name, each]) => [name === from ? to : name, each]);
  return {
    level: { ...repainted(level, from, to), materials: Object.fromEntries(entries) as Level['materials'] },
    selection: [targetAt(['materials', to])],
  };
}
