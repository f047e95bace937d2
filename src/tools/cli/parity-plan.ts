// The views that a run of `parity` will check, level by level. Everything that can be wrong with them is found
// here, before a browser starts.

import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { World } from '../../engine/world/world.ts';
import { isBuiltIn } from '../../game/levels/builtin.ts';
import { compile } from '../../game/levels/compile.ts';
import { merged } from '../../game/rules/scene-clock.ts';
import { checkNames, parseScene, type Scene } from '../../game/rules/scene.ts';
import { stateAt, type Play } from '../../game/stills/play-record.ts';
import { DEFAULT_SHOT } from '../../game/stills/studio.ts';
import { randomViews, viewsOf, type View } from '../../game/stills/views.ts';
import { numberFlag, type Flags } from './command.ts';
import { readBytes, withFile } from './files.ts';
import { fileOf, openLevel } from './levels.ts';
import { sceneOf } from './scene-flags.ts';
import { checkBakeOf } from './resources.ts';

const MOST_VIEWS = 100_000;
const MAX_VIEWS_BYTES = 50e6;
const LONGEST_NAME = 200;

export interface PlannedView extends View {
  /** The name, made fit for files. */
  stem: string;
}

export interface Plan {
  /** By each level's name or path. */
  levels: Map<string, { world: World; views: PlannedView[] }>;
  play?: Play;
}

/** A level's path counts from the file of views, or else from the current folder. */
function viewOf(entry: unknown, folder: string): View {
  checkNames(entry as object);
  const { name } = entry as { name: unknown };
  if (typeof name !== 'string' || name.trim() === '' || name.length > LONGEST_NAME)
    throw new Error(`it needs a name, of up to ${LONGEST_NAME} characters`);
  const scene = parseScene(entry as Scene);
  const { level } = scene;
  if (typeof level === 'object') throw new Error("its level must be a built-in level's name, or a path");
  if (level && !isBuiltIn(level) && !isAbsolute(level) && existsSync(join(folder, level)))
    scene.level = join(folder, level);
  return { name, scene };
}

async function readViews(path: string): Promise<View[]> {
  const text = new TextDecoder().decode(await readBytes(path, MAX_VIEWS_BYTES));
  return withFile(path, async () => {
    const entries: unknown = JSON.parse(text);
    if (!Array.isArray(entries) || entries.length === 0 || entries.length > MOST_VIEWS)
      throw new Error(`it must be a JSON list of 1 to ${MOST_VIEWS} scenes, each with a name`);
    const views = [];
    for (const [index, entry] of entries.entries())
      views.push(await withFile(`view ${index + 1}`, () => viewOf(entry, dirname(path))));
    return views;
  });
}

/** Gives stems that differ even where a file system ignores case, and none of which could be another's stage. */
function stemMaker(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const safe = name
      .replaceAll(/[^\p{L}\p{N}_-]+/gu, '_')
      .slice(0, 60)
      .replace(/-(?=(surface|depth|albedo|light|radiance)$)/i, '_');
    let stem = safe;
    for (let copy = 2; taken.has(stem.toLowerCase()); copy++) stem = `${safe}_${copy}`;
    taken.add(stem.toLowerCase());
    return stem;
  };
}

export async function planOf(flags: Flags, named = flags.level): Promise<Plan> {
  const { level: chosen, play, stage: _stage, floats: _floats, ...given } = await sceneOf(flags, named);
  const count = numberFlag(flags, 'random', 1, MOST_VIEWS);
  if (count !== undefined && !Number.isInteger(count))
    throw new Error(`--random must be a whole number, not "${flags.random}"`);
  if (given.pose && (count || flags.views))
    throw new Error(
      `--${flags.from ? 'from' : 'pose'} is one scene, and does not go with --${count ? 'random' : 'views'}`,
    );

  const levels: Plan['levels'] = new Map();
  const levelOf = async (name: string) => {
    if (!levels.has(name)) {
      const world = compile(await openLevel(name));
      await checkBakeOf(world, fileOf(name));
      levels.set(name, { world, views: [] });
    }
    return levels.get(name)!;
  };

  let views = flags.views ? await readViews(flags.views) : [];
  if (count) views = views.concat(randomViews((await levelOf(chosen)).world, count, given.seed ?? 1));
  if (given.pose) views = [{ name: 'scene', scene: {} }];
  if (views.length === 0) views = viewsOf({ level: chosen }, (await levelOf(chosen)).world.level);

  const names = new Set<string>();
  const stemOf = stemMaker();
  for (const view of views) {
    const { name } = view;
    if (names.has(name)) throw new Error(`${flags.views}: two views have the name ${JSON.stringify(name)}`);
    names.add(name);
    const level = (view.scene.level as string | undefined) ?? chosen;
    const scene = { ...DEFAULT_SHOT, ...merged(view.scene, given), level, backend: undefined };
    const { world, views: planned } = await levelOf(level);
    const stand = (): unknown => stateAt(world, scene, play);
    await (flags.views ? withFile(`${flags.views}: ${name}`, stand) : stand());
    planned.push({ name, scene, stem: stemOf(name) });
  }
  return { levels, play };
}
