// rotunda bake: path-traces a level's light into a file beside it, where `render` finds it.

import { GRADES } from '../../../engine/light/bake/passes.ts';
import { compile } from '../../../game/levels/compile.ts';
import { bakeLevel } from '../bake-level.ts';
import { choiceFlag, type Command } from '../command.ts';
import { checkWritable, writeWhole } from '../files.ts';
import { openLevel } from '../levels.ts';
import { withProgress } from '../progress.ts';
import { bakePathFor } from '../resources.ts';

export const run: Command = async (flags, level) => {
  const grade = choiceFlag(flags, 'grade', GRADES) ?? 'finished';
  const file = flags.output ?? bakePathFor(level);
  if (!/\.ktx2$/i.test(file)) throw new Error(`${file}: the name must end in .ktx2`);
  const opened = await openLevel(level);
  await checkWritable([file]);
  const world = compile(opened);

  const { bake, bytes, ...effort } = await withProgress('Baking', (onProgress) =>
    bakeLevel(world, { grade, onProgress }),
  );
  await writeWhole(file, bytes);

  const { width, height } = bake.layout;
  const pace = `${effort.seconds.toFixed(1)} s, ${(effort.raysPerSecond / 1e6).toFixed(2)} million rays a second`;
  return {
    ok: true,
    text: `Wrote ${file} (${width}x${height} texels, ${Math.ceil(bytes.length / 1e3)} kB; ${pace})`,
    data: { file, grade, width, height, bytes: bytes.length, ...effort },
  };
};
