// The product beside three.js at `quality=fast`, by turns: over the standard views, in a large city, and in the hall
// of mirrors. In the comparison neither relays its uniforms. The product is also shown as it ships, with the relay.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JSHandle } from 'playwright-core';
import { compare } from '../../src/engine/image/difference.ts';
import { readPng } from '../../src/engine/image/png.ts';
import hypogeumViews from '../../src/game/levels/hypogeum/views.json' with { type: 'json' };
import { parseScene } from '../../src/game/rules/scene.ts';
import { CITY_VIEWS } from '../page/city.ts';
import type { Harness } from '../page/harness.ts';
import type { Sample } from '../page/scene-timer.ts';
import { sizeLabel, type Budget, type Row } from '../report.ts';
import type { Section, Session, Settings } from '../session.ts';
import { framesAt, meanOf, SIZES, STANDARD_VIEWS, timeByTurns, warmUp, type View } from '../timing.ts';

export const WHOLE_FRAME = 'Whole frame, in ms';

const CONTENDERS = ['ours', 'three', 'relayed'] as const;
/** Times the Rotunda's walls. */
const LARGE_CITY = 10;

const HALL_OF_MIRRORS = hypogeumViews
  .filter(({ name }) => name === 'hall-of-mirrors')
  .map((view) => ({ name: view.name, scene: parseScene(view) }));

interface Comparison {
  /** For each size, a sample for each contender. */
  sizes: { size: string; samples: Sample[] }[];
  /** The greatest of the views' mean differences. */
  difference: number;
}

async function openAll(session: Session, level: string): Promise<JSHandle<Harness>[]> {
  const harnesses = [];
  for (const contender of CONTENDERS) harnesses.push(await session.openHarness(contender, level));
  return harnesses;
}

async function meanDifference(
  [ours, three]: JSHandle<Harness>[],
  { name, scene }: View,
  folder?: string,
): Promise<number> {
  const first = await ours.evaluate((own, given) => own.picture(given), scene);
  const second = await three.evaluate((own, given) => own.picture(given.scene, given.exposures), {
    scene,
    exposures: first.exposures,
  });
  const files = [first, second].map(({ png }) => Buffer.from(png, 'base64'));
  if (folder) {
    mkdirSync(folder, { recursive: true });
    files.forEach((file, i) => writeFileSync(join(folder, `${name}-${CONTENDERS[i]}.png`), file));
  }
  return compare(readPng(files[0]), readPng(files[1])).meanError;
}

async function compareOver(
  harnesses: JSHandle<Harness>[],
  views: View[],
  { frames, pictures }: Settings,
): Promise<Comparison> {
  for (const harness of harnesses)
    await warmUp(
      harness,
      views.map(({ scene }) => scene),
    );
  const sizes = Object.values(SIZES).map((size) => ({ size, byView: [] as Sample[][] }));
  let difference = 0;
  for (const view of views) {
    difference = Math.max(difference, await meanDifference(harnesses, view, pictures));
    for (const { size, byView } of sizes) {
      const entrants = harnesses.map((harness) => ({ harness, scene: { ...view.scene, size } }));
      byView.push(await timeByTurns(entrants, framesAt(size, frames / 2)));
    }
  }
  const overall = (byView: Sample[][]): Sample[] =>
    CONTENDERS.map((_, i) => meanOf(byView.map((view) => view[i])));
  return { sizes: sizes.map(({ size, byView }) => ({ size, samples: overall(byView) })), difference };
}

function rowsOf(scene: string, { sizes }: Comparison, key: 'whole' | 'main'): Row[] {
  return sizes.map(({ size, samples }) => {
    const [ours, three, relayed] = samples.map((sample) => sample[key]);
    const row = {
      Scene: scene,
      Size: sizeLabel(size),
      Rotunda: ours,
      'three.js': three,
      'three.js ÷ Rotunda': three / ours,
    };
    return key === 'whole' ? { ...row, 'Rotunda, relaying': relayed } : row;
  });
}

export const peer: Section = async (session, settings) => {
  const harnesses = await openAll(session, 'rotunda');
  const standard = await compareOver(harnesses, STANDARD_VIEWS, settings);
  for (const harness of harnesses) await harness.evaluate((own, times) => own.enterCity(times), LARGE_CITY);
  const city = await compareOver(harnesses, CITY_VIEWS, settings);
  await session.closePages();
  const hall = await compareOver(await openAll(session, 'hypogeum'), HALL_OF_MIRRORS, settings);

  const scenes = Object.entries({ 'Standard views': standard, 'Hall of mirrors': hall, 'Large city': city });
  const leads = ({ sizes }: Comparison) =>
    sizes
      .filter(({ size }) => size !== SIZES.uhd)
      .map(({ size, samples: [ours, three] }) => ({ size: sizeLabel(size), lead: three.whole / ours.whole }));
  const budgets: Budget[] = [
    ...leads(standard).map(({ size, lead }) => ({
      what: `three.js ÷ Rotunda, ${size}`,
      measured: lead,
      atLeast: true,
      must: 1.5,
      aim: 2,
    })),
    {
      what: 'three.js ÷ Rotunda, hall of mirrors, worst of those sizes',
      measured: Math.min(...leads(hall).map(({ lead }) => lead)),
      atLeast: true,
      aim: 4,
    },
    {
      what: 'Main thread ÷ three.js’s, fast, worst size',
      measured: Math.max(...standard.sizes.map(({ samples: [ours, three] }) => ours.main / three.main)),
      aim: 1,
    },
  ];
  const tables = {
    [WHOLE_FRAME]: scenes.flatMap(([scene, found]) => rowsOf(scene, found, 'whole')),
    'Main thread, in ms': scenes.flatMap(([scene, found]) => rowsOf(scene, found, 'main')),
    'Mean difference between the pictures, out of 255': scenes.map(([scene, { difference }]) => ({
      Scene: scene,
      'Worst view': difference,
    })),
  };
  return { tables, budgets };
};
