// Holds the level that is loaded, with its streamer, and replaces it only once the next is known to start.

import type { ResourceStreamer, StreamerOptions } from '../engine/resources/resource-streamer.ts';
import { arrivalOf } from '../platform/lazy.ts';
import type { MountOptions } from './handle.ts';
import { DEFAULT_LEVEL, isBuiltIn } from './levels/builtin.ts';
import type { FoundLevel } from './levels/file.ts';
import type { World } from './levels/format.ts';
import { resolveLevel } from './levels/resolve.ts';
import { compileUnwelded } from './levels/unwelded.ts';
import { findProblems } from './on-demand.ts';
import { fetchPreview, openResources } from './resources.ts';
import type { Run } from './rules/run.ts';
import type { Scene } from './rules/scene.ts';

/** Makes a run in a level that has loaded. */
export type Start = (world: World) => Run | Promise<Run>;

type KeyedLevel = FoundLevel & { key: string; bake?: URL };

/** Equal for the same level. A level itself goes by its contents, since its owner may change it between two uses. */
const keyOf = (level: Scene['level'] = DEFAULT_LEVEL): string => JSON.stringify(level);

export class LevelLoader {
  /** Unset until a level has loaded. */
  streamer!: ResourceStreamer;
  /** Of the level that is loaded, as it was given. */
  private key?: string;
  /** Of the first level asked for, which is the one that `options.bake` belongs to. */
  private firstKey?: string;

  constructor(
    private readonly options: Pick<MountOptions, 'bake' | 'lent'>,
    private readonly callbacks: Pick<StreamerOptions, 'onProgress' | 'onChange' | 'onError'>,
    private readonly signal: AbortSignal,
  ) {
    if (options.lent) this.streamer = options.lent;
    signal.addEventListener('abort', () => this.release());
  }

  holds(level: Scene['level']): boolean {
    return !!this.streamer && (level === this.world.level || keyOf(level) === this.key);
  }

  /** Downloads and reads a level. Null if it is the one that is loaded. */
  async find(wanted: Scene['level']): Promise<KeyedLevel | null> {
    if (this.holds(wanted)) return null;
    const key = keyOf(wanted);
    const given = key === (this.firstKey ??= key) ? this.options.bake : undefined;
    const bake = given === undefined ? given : new URL(given, document.baseURI);
    return { key, bake, ...(await resolveLevel(wanted)) };
  }

  /** Compiles a level and starts a run in it. If that fails, the old level stays. */
  async enter({ key, level, ...bakes }: KeyedLevel, scene: Scene, start: Start): Promise<Run> {
    const preview = fetchPreview(scene.level);
    const world = isBuiltIn(scene.level ?? DEFAULT_LEVEL)
      ? compileUnwelded(level)
      : (await arrivalOf('The level reader', import('./levels/compile.ts'))).compile(level);
    let run: Run;
    try {
      run = await start(world);
    } catch (cause) {
      const problems = isBuiltIn(scene.level) || scene.pose ? [] : await findProblems(level, this.signal);
      throw problems.length > 0
        ? new Error([`${level.name} cannot be played.`, ...problems].join('\n'), { cause })
        : cause;
    }
    const streamer = await openResources(world, run.state, { ...this.callbacks, preview, ...bakes });
    if (this.signal.aborted) streamer.dispose();
    this.signal.throwIfAborted();
    this.release();
    this.streamer = streamer;
    this.key = key;
    return run;
  }

  get world(): World {
    return this.streamer.resources.world as World;
  }

  private release(): void {
    if (this.streamer !== this.options.lent) this.streamer.dispose();
  }
}
