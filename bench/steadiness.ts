// What would make play stutter: slow first frames of an effect, garbage, and memory.

import type { Pose } from '../src/engine/level/format.ts';
import type { Scene } from '../src/game/rules/scene.ts';
import type { Script, Stage } from './page/take.ts';
import { budget, type Finding } from './report.ts';
import { choresOf, type RigPage } from './session.ts';
import { median, sum } from './statistics.ts';
import { HYPOGEUM_VIEWS, trial, warmUp } from './trial.ts';

interface Onset {
  name: string;
  scene: Scene;
  script: Script;
}

const PORTAL = HYPOGEUM_VIEWS.find(({ name }) => name === 'shrine-portal')!.scene.pose!;

const ONSETS: Record<string, Onset[] | undefined> = {
  rotunda: [
    {
      name: 'rain starts',
      scene: { pose: [0, -7.5, 0, -7], rain: 0 },
      script: { input: { toggleRain: true }, secondsAFrame: 0.05 },
    },
    { name: 'true pitch is first used', scene: {}, script: { change: { camera: 'true' } } },
    { name: 'full quality is first used', scene: {}, script: { change: { quality: 'full' } } },
  ],
  hypogeum: [
    {
      name: 'a portal appears',
      scene: { pose: PORTAL.with(2, PORTAL[2]! + 180) as Pose },
      script: { input: { turn: 1 }, secondsAFrame: 0.05 },
    },
  ],
};

export async function hitchesOf({ rig }: RigPage, level: string, frames: number): Promise<Finding> {
  const rows = [];
  for (const { name, scene, script } of ONSETS[level] ?? []) {
    await trial([{ rig, scene }], frames);
    const [{ whole }] = await trial([{ rig, scene, script }], frames);
    rows.push({ event: name, median: median(whole), worst: Math.max(...whole) });
  }
  return {
    rows,
    budgets: rows.map((row) => budget(`${row.event}: worst frame ÷ median`, row.worst / row.median, 2)),
  };
}

interface Allocator {
  selfSize: number;
  children: Allocator[];
}

const bytesUnder = ({ selfSize, children }: Allocator): number => selfSize + sum(children.map(bytesUnder));

/** The profiler's own calls come to a few bytes a frame. The smallest object is twelve. */
const NO_OBJECT = 11;

export async function allocationOf({ page, rig }: RigPage, level: string, frames: number): Promise<Finding> {
  const tools = await page.context().newCDPSession(page);
  const count = 10 * frames;
  // Code allocates until it has been optimised, and some of it runs only once in hundreds of steps.
  await warmUp(rig, [{ rain: 1 }], count);
  const upTo = async (last: Stage): Promise<number> => {
    const take = await rig.evaluateHandle((own) =>
      own.take({ size: '160x120', rain: 1 }, { input: { forward: 1, turn: 0.2 } }),
    );
    const repeat = (): Promise<void> =>
      take.evaluate((own, given) => own.repeat(given.count, given.last), { count, last });
    await repeat();
    await repeat();
    await tools.send('HeapProfiler.startSampling', {
      samplingInterval: 256,
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    await repeat();
    return bytesUnder((await tools.send('HeapProfiler.stopSampling')).profile.head) / count;
  };
  const [all, walked, step] = [await upTo('submit'), await upTo('walk'), await upTo('step')];
  return {
    rows: [{ level, step, walk: Math.max(0, walked - step), submit: Math.max(0, all - walked) }],
    budgets: [budget(`${level}: bytes allocated a frame`, all, NO_OBJECT)],
  };
}

export async function memoryOf({ page, rig }: RigPage, level: string): Promise<Finding> {
  const chores = await choresOf(page);
  const textures =
    (await chores.evaluate((own, given) => own.textureBytes(given, { quality: 'full' }), rig)) / 1e6;
  const tools = await page.context().newCDPSession(page);
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
  const heap = usedSize / 1e6;
  return {
    rows: [{ level, heap, 'typed arrays': backingStorageSize / 1e6, textures }],
    budgets: [budget(`${level}: heap, MB`, heap, 64), budget(`${level}: textures, MB`, textures, 64)],
  };
}
