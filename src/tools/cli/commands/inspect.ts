// rotunda inspect: what one pixel shows, and its values at each stage from both back ends.

import { alignFacts, describeValues } from '../../../engine/image/describe.ts';
import { describeFacts } from '../../../engine/render/inspect.ts';
import { compile } from '../../../game/levels/compile.ts';
import { parseSize } from '../../../game/rules/scene.ts';
import { stateAt } from '../../../game/stills/play-record.ts';
import { DEFAULT_SHOT } from '../../../game/stills/studio.ts';
import { browserChoiceOf, withBrowser } from '../browser-session.ts';
import type { Command } from '../command.ts';
import { fileOf, openLevel } from '../levels.ts';
import { sceneOf } from '../scene-flags.ts';
import { checkBakeOf } from '../resources.ts';

function pixelOf(text: string | undefined, size: string): [x: number, y: number] {
  if (text === undefined) throw new Error('name the pixel, as in --pixel 320,240');
  const [x, y] = (/^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  const [width, height] = parseSize(size);
  if (x < width && y < height) return [x, y];
  throw new Error(`--pixel must be X,Y from 0,0 to ${width - 1},${height - 1}, not "${text}"`);
}

/** Each column is as wide as its widest cell. */
function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd(),
  );
}

export const run: Command = async (flags, level) => {
  const choice = browserChoiceOf(flags);
  const {
    play,
    stage: _stage,
    floats: _floats,
    ...scene
  } = { ...DEFAULT_SHOT, ...(await sceneOf(flags, level)) };
  const [x, y] = pixelOf(flags.pixel, scene.size);
  const world = compile(await openLevel(scene.level));
  // A pose that is off the level is refused before a browser starts.
  stateAt(world, scene, play);
  await checkBakeOf(world, fileOf(scene.level));

  return withBrowser(choice, async (session) => {
    await session.open(world.level, fileOf(scene.level));
    const inspection = await session.call('inspect', { scene, play }, x, y);
    const { renderer } = session.device;
    const stages = Object.entries(inspection.stages).map(([stage, { gpu, cpu }]) => [
      stage,
      describeValues(gpu),
      describeValues(cpu),
    ]);
    const spans = inspection.spans.map(({ top, bottom, surface, view }, index) => [
      `${index + 1}${top <= y + 0.5 && y + 0.5 < bottom ? ' *' : ''}`,
      `${top.toFixed(1)} – ${bottom.toFixed(1)}`,
      surface,
      `${view}`,
    ]);
    const parts = [
      [renderer, ...alignFacts([['Pixel', `${x}, ${y}`], ...describeFacts(inspection)])],
      aligned([['Stage', 'GPU', 'CPU'], ...stages]),
      aligned([['Span', 'Rows', 'Surface', 'View'], ...spans]),
    ];
    return {
      ok: true,
      text: parts.map((lines) => lines.join('\n')).join('\n\n'),
      data: { renderer, pixel: { x, y }, ...inspection },
    };
  });
};
