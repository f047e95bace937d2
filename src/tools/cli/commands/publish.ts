// rotunda publish: checks and bakes a level, and writes a static site that holds it alone.

import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import player from 'virtual:player';
import type { Bake } from '../../../engine/light/atlas.ts';
import { readBake } from '../../../engine/light/bake-file.ts';
import { planLayouts } from '../../../engine/light/bake/layout.ts';
import { GRADES } from '../../../engine/light/bake/passes.ts';
import { materialFile } from '../../../engine/resources/material-files.ts';
import type { World } from '../../../game/levels/format.ts';
import { shippedFor } from '../../../game/levels/shipped.ts';
import { makeArtwork } from '../../../game/publish/artwork.ts';
import { siteAddress } from '../../../game/publish/address.ts';
import { FIXED_PATHS, makeSite, type SiteHost } from '../../../game/publish/site.ts';
import { parseScene } from '../../../game/rules/scene.ts';
import { choiceFlag, type Command } from '../command.ts';
import { readBytes } from '../files.ts';
import { fileOf, openLevel } from '../levels.ts';
import { withProgress } from '../progress.ts';
import { createHost } from '../resource-host.ts';
import { bakePathFor, MAX_BAKE_BYTES } from '../resources.ts';
import { checkSiteFolder, writeSite } from '../site-folder.ts';
import { run as check } from './check.ts';

/** The bake beside the level's file, or a built-in level's own. One that is stale, damaged or coarse is passed over. */
async function finishedBake(world: World, levelFile?: string): Promise<Bake | undefined> {
  const shipped = shippedFor(world)?.bake;
  const path = shipped ? fileURLToPath(shipped) : levelFile && bakePathFor(levelFile);
  if (!path || !existsSync(path)) return undefined;
  const bake = await readBytes(path, MAX_BAKE_BYTES)
    .then((bytes) => readBake(bytes, world))
    .catch(() => null);
  return bake && bake.layout.texel <= planLayouts(world)(1).texel ? bake : undefined;
}

export const run: Command = async (flags, name) => {
  const { output: folder } = flags;
  if (!folder) throw new Error('name the folder to write, as in -o site');
  const grade = choiceFlag(flags, 'grade', GRADES);
  const address = flags.url === undefined ? undefined : siteAddress(flags.url);
  const { size } = parseScene({ size: flags.size });
  const levelFile = fileOf(name);
  const checked = await check({}, name);
  if (!checked.ok) return { ...checked, text: `${checked.text} Nothing was written.` };
  await checkSiteFolder(folder, FIXED_PATHS, levelFile);

  const level = await openLevel(name);
  const host: SiteHost = {
    ...createHost(),
    materialFiles: materialFile,
    player,
    makeArtwork,
  };
  const findBake = (world: World): Promise<Bake | undefined> => finishedBake(world, levelFile);
  const files = await withProgress('Baking', (report) =>
    makeSite(level, host, { grade, address, size, findBake, onProgress: (_, share) => report(share) }),
  );
  await writeSite(folder, files);

  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  return {
    ok: true,
    text: `Wrote ${folder} (${files.size} files, ${(bytes / 1e6).toFixed(1)} MB). Copy it to any static host, or try it: rotunda play ${folder}`,
    data: { folder, files: [...files.keys()], bytes },
  };
};
