// npm run bake [-- LEVEL... GRADE]: rewrites the bakes and previews that the built-in levels ship with.

import { fileURLToPath } from 'node:url';
import hashes from '../../game/levels/baked/hashes.json' with { type: 'json' };
import { LEVEL_NAMES, loadBuiltIn } from '../../game/levels/builtin.ts';
import { GRADES } from '../../engine/light/bake/passes.ts';
import { shippedFiles } from '../../game/levels/shipped.ts';
import { MATERIAL_SIZE, materialsIn } from '../../engine/materials/catalog.ts';
import { compile } from '../../game/levels/compile.ts';
import { previewOf } from '../../game/publish/preview.ts';
import { bakeLevel } from './bake-level.ts';
import { checkWritable, writeWhole } from './files.ts';
import { withProgress } from './progress.ts';
import { materialCache } from './resource-host.ts';

const words = process.argv.slice(2);
const grade = GRADES.find((name) => words.includes(name));
const named = words.filter((word) => word !== grade);
const names = named.length > 0 ? named : LEVEL_NAMES;
const levels = await Promise.all(names.map(loadBuiltIn));
const hashesFile = fileURLToPath(new URL('../../game/levels/baked/hashes.json', import.meta.url));

for (const [i, level] of levels.entries()) {
  const shipped = shippedFiles(names[i]);
  const [bakeFile, previewFile] = [shipped.bake, shipped.preview].map((url) => fileURLToPath(url));
  await checkWritable([bakeFile, previewFile]);
  const world = compile(level);
  const { bake, bytes, seconds, raysPerSecond } = await withProgress(level.name, (onProgress) =>
    bakeLevel(world, { grade, onProgress }),
  );
  const materials = await materialCache.get(materialsIn(world), MATERIAL_SIZE);
  const preview = previewOf(world, bake, materials);

  await writeWhole(bakeFile, bytes);
  await writeWhole(previewFile, preview);
  Object.assign(hashes, { [names[i]]: bake.hash });
  await writeWhole(hashesFile, Buffer.from(`${JSON.stringify(hashes, null, 2)}\n`));
  const { width, height, texel } = bake.layout;
  console.log(
    `${level.name}: ${width}×${height} texels from ${texel.toFixed(2)} m, in ${seconds.toFixed(0)} s at ` +
      `${(raysPerSecond / 1e6).toFixed(2)} million rays a second; ` +
      `${Math.round(bytes.length / 1e3)} kB, and ${Math.round(preview.length / 1e3)} kB of preview`,
  );
}
