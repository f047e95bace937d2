// GPU against CPU: which views to try, and which stage of the picture is the first to go wrong.

import { compare, differenceMap, type BudgetName, type Difference } from '../../engine/image/difference.ts';
import type { Picture } from '../../engine/image/picture.ts';
import { writePng } from '../../engine/image/png.ts';
import { DEFAULT_LEVEL } from '../levels/builtin.ts';
import type { Level } from '../../engine/level/format.ts';
import hypogeum from '../levels/hypogeum/views.json';
import pantheon from '../levels/pantheon/views.json';
import { hash } from '../../engine/math/random.ts';
import { parseScene, type Scene } from '../rules/scene.ts';
import type { State } from '../rules/state.ts';
import { withPlay, type Play } from './play-record.ts';
import { metadataOf } from './record.ts';
import { isSoftware, STAGES, type Stage } from '../../engine/render/renderer.ts';
import type { Shot, Studio } from './studio.ts';
import rotunda from '../levels/views.json';

/** The budget that a renderer is held to, by its renderer string. */
export const budgetFor = (renderer: string): BudgetName => (isSoftware(renderer) ? 'strict' : 'hardware');

export interface View {
  name: string;
  scene: Scene;
}

export interface Pair {
  gpu: Picture;
  cpu: Picture;
  difference: Difference;
}

export interface Parity extends Pair {
  /** Null if the final pictures match. */
  firstStage: Stage | null;
}

const STANDARD_VIEWS = new Map(Object.entries({ rotunda, hypogeum, pantheon }));

/** A built-in level's standard views. In any other: four ways round from the start, then up and down. */
export function viewsOf({ level: name = DEFAULT_LEVEL }: Scene, level: Level): View[] {
  const views = typeof name === 'string' && STANDARD_VIEWS.get(name);
  if (views) return views.map((view) => ({ name: view.name, scene: parseScene(view) }));
  const [x, y, heading, , ...feet] = level.start;
  const looks = {
    ahead: [0, 0],
    right: [90, 0],
    behind: [180, 0],
    left: [270, 0],
    up: [0, 45],
    down: [0, -45],
  };
  return Object.entries(looks).map(([look, [turn, pitch]]) => ({
    name: `start-${look}`,
    scene: { pose: [x, y, (heading + turn) % 360, pitch, ...feet] },
  }));
}

/** Gives each surface id its own colour. Neighbouring ids differ by less than any tolerance. */
function colourIds({ width, height, data: ids }: Picture): Picture {
  const data = ids.map((value, index) => {
    const pixel = index & ~3;
    const id = ids[pixel] | (ids[pixel + 1] << 8) | (ids[pixel + 2] << 16);
    return index % 4 === 3 ? value : 40 + 200 * hash(id, index % 4);
  });
  return { width, height, data };
}

export async function drawPair(studio: Studio, state: State, shot: Shot, budget: BudgetName): Promise<Pair> {
  // The CPU goes first, since it draws on another thread while the GPU does.
  const pictures = await Promise.all([
    studio.draw(state, { ...shot, backend: 'cpu' }),
    studio.draw(state, { ...shot, backend: 'gpu' }),
  ]);
  const [cpu, gpu] = shot.stage === 'surface' ? pictures.map(colourIds) : pictures;
  return { gpu, cpu, difference: compare(gpu, cpu, budget) };
}

export async function checkParity(
  studio: Studio,
  state: State,
  shot: Shot,
  budget: BudgetName,
): Promise<Parity> {
  const final = await drawPair(studio, state, { ...shot, stage: 'final' }, budget);
  if (final.difference.withinBudget) return { ...final, firstStage: null };
  for (const stage of STAGES.slice(0, -1)) {
    const { difference } = await drawPair(studio, state, { ...shot, stage }, budget);
    if (!difference.withinBudget) return { ...final, firstStage: stage };
  }
  return { ...final, firstStage: 'final' };
}

/** What someone needs to look into a mismatch: both frames and the difference map, as PNG files by name. */
export function evidenceOf(
  name: string,
  { gpu, cpu }: Pair,
  scene: Scene,
  play?: Play,
): Record<string, Uint8Array> {
  const recordOf = (backend: Scene['backend']) => withPlay(metadataOf({ ...scene, backend }), play);
  return {
    [`${name}-gpu.png`]: writePng(gpu, recordOf('gpu')),
    [`${name}-cpu.png`]: writePng(cpu, recordOf('cpu')),
    [`${name}-difference.png`]: writePng(differenceMap(gpu, cpu)),
  };
}
