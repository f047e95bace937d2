// The product beside three.js, by turns, over the standard views at `quality=fast`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JSHandle } from 'playwright-core';
import { readPng } from '../../src/engine/image/png.ts';
import { parseSize, type Scene } from '../../src/game/rules/scene.ts';
import type { Rig } from '../page/rig.ts';
import { budget, type Budget, type Row } from '../report.ts';
import { Session, type Section, type Settings } from '../session.ts';
import { mean, median } from '../statistics.ts';
import { PHONE_SIZE, STANDARD_VIEWS, trial, warmUp } from '../trial.ts';

const PARTS = ['ours', 'three'] as const;
const SIZES = ['640x480', PHONE_SIZE, '1920x1080'];
/** How much of the peer's whole frame ours may take. */
const GOALS = { llvmpipe: 0.5, swiftshader: 1, hardware: 1 };
/** Out of 255. Filtering and the shadows' edges differ by less; a missing effect or a wrong texture, by more. */
const SAME_SCENE = 4;

export const PEER_TABLES = {
  whole: 'Whole frame: ms, mean of the views’ medians',
  main: 'Main thread: ms, mean of the views’ medians',
  views: 'Each view at 640×480: whole frame in ms, and the mean difference between the pictures, out of 255',
  first: 'First frame: ms from navigation, median',
  download: 'Download before the first frame: kB gzipped, of pages that have the engine and no menus',
};
type Tables = Record<keyof typeof PEER_TABLES, Row[]>;

const pair = ([ours, three]: number[]): Row => ({ ours, 'three.js': three, 'three.js ÷ ours': three / ours });

/** Both PNGs of a scene. The peer is given the exposures, of the scene and the sky, that the product settles on. */
async function picturesOf(rigs: JSHandle<Rig>[], scene: Scene): Promise<Buffer[]> {
  const pictures = [];
  let exposure: number[] | undefined;
  for (const rig of rigs) {
    const shot = await rig.evaluate(
      async (page, given) => {
        const take = await page.take(given.scene);
        const { uniforms } = take.look();
        if (given.exposure) [uniforms.exposure, uniforms.skyGain] = given.exposure;
        take.show();
        return { png: page.snapshot(), exposure: [uniforms.exposure, uniforms.skyGain] };
      },
      { scene, exposure },
    );
    exposure = shot.exposure;
    pictures.push(Buffer.from(shot.png, 'base64'));
  }
  return pictures;
}

function meanDifference(pngs: Buffer[]): number {
  const [a, b] = pngs.map((png) => readPng(png).data);
  // Every fourth byte is alpha.
  return a.reduce((total, value, i) => total + Math.abs(value - b[i]), 0) / (0.75 * a.length);
}

async function timeFrames(
  session: Session,
  { frames, pictures }: Settings,
  tables: Tables,
): Promise<Budget[]> {
  const { rasteriser } = session;
  const rigs: JSHandle<Rig>[] = [];
  for (const part of PARTS) rigs.push((await session.openRig(part)).rig);
  for (const rig of rigs)
    await warmUp(
      rig,
      STANDARD_VIEWS.map(({ scene }) => scene),
      Math.ceil(frames / 3),
    );

  const times = SIZES.map(() => ({ whole: [] as number[][], main: [] as number[][] }));
  const differences = [];
  for (const { name, scene } of STANDARD_VIEWS) {
    const pngs = await picturesOf(rigs, scene);
    if (pictures) {
      mkdirSync(pictures, { recursive: true });
      PARTS.forEach((part, i) => writeFileSync(join(pictures, `${name}-${rasteriser}-${part}.png`), pngs[i]));
    }
    for (const [i, size] of SIZES.entries()) {
      const [width, height] = parseSize(size);
      const count = Math.ceil((frames / 3) * Math.sqrt((640 * 480) / (width * height)));
      const samples = await trial(
        rigs.map((rig) => ({ rig, scene: { ...scene, size } })),
        count,
      );
      for (const key of ['whole', 'main'] as const)
        times[i][key].push(samples.map((each) => median(each[key])));
    }
    differences.push(meanDifference(pngs));
    tables.views.push({
      rasteriser,
      view: name,
      ...pair(times[0].whole.at(-1)!),
      difference: differences.at(-1)!,
    });
  }

  const overall = (views: number[][]): number[] => PARTS.map((_, i) => mean(views.map((view) => view[i])));
  const budgets = SIZES.map((size, i) => {
    for (const key of ['whole', 'main'] as const)
      tables[key].push({ rasteriser, size, ...pair(overall(times[i][key])) });
    const [ours, three] = overall(times[i].whole);
    return budget(`${rasteriser}, ${size}: whole frame, ours ÷ three.js`, ours / three, GOALS[rasteriser]);
  });
  return [
    ...budgets,
    budget(`${rasteriser}: the pictures’ worst mean difference`, Math.max(...differences), SAME_SCENE),
  ];
}

async function timeStarts(session: Session, { builds, repeats }: Settings, tables: Tables): Promise<void> {
  const starts = PARTS.map(() => ({ ms: [] as number[], script: 0, all: 0 }));
  for (let round = 0; round < repeats; round++) {
    for (const [i, part] of PARTS.entries()) {
      await session.closePages();
      const [host, from] = [await builds.host(part), Date.now()];
      const { rig } = await session.openRig(part);
      starts[i].ms.push(await rig.evaluate(({ firstFrame }) => firstFrame));
      Object.assign(starts[i], host.downloaded(from, Date.now()));
    }
  }
  tables.first.push({ rasteriser: session.rasteriser, ...pair(starts.map(({ ms }) => median(ms))) });
  tables.download = (['script', 'all'] as const).map((files) => ({
    files,
    ...pair(starts.map((start) => start[files])),
  }));
}

/** On both software rasterisers, unless one was asked for. */
export const peer: Section = async (first, settings) => {
  const tables: Tables = { whole: [], main: [], views: [], first: [], download: [] };
  const budgets: Budget[] = [];
  const measure = async (session: Session): Promise<void> => {
    await timeStarts(session, settings, tables);
    await session.closePages();
    budgets.push(...(await timeFrames(session, settings, tables)));
    await session.closePages();
  };
  await measure(first);
  if (!settings.rasteriser) {
    const second = await Session.open(settings.builds, 'swiftshader');
    await measure(second).finally(() => second.close());
  }
  const titled = Object.entries(tables).map(([key, rows]) => [PEER_TABLES[key as keyof Tables], rows]);
  return { tables: Object.fromEntries(titled), budgets };
};
