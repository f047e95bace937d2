// `npm run bench`: builds the project, measures the sections asked for, and prints them.

import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, machine } from 'node:os';
import { cac } from 'cac';
import { isBuiltIn, LEVEL_NAMES } from '../src/game/levels/builtin.ts';
import { Builds } from './builds.ts';
import { chartOf } from './chart.ts';
import { budgetRow, printed, type Findings } from './report.ts';
import { anywhere } from './sections/anywhere.ts';
import { beams } from './sections/beams.ts';
import { changes } from './sections/changes.ts';
import { cities } from './sections/cities.ts';
import { download } from './sections/download.ts';
import { frames } from './sections/frames.ts';
import { light } from './sections/light.ts';
import { memory } from './sections/memory.ts';
import { parity } from './sections/parity.ts';
import { peer } from './sections/peer.ts';
import { play } from './sections/play.ts';
import { publishing } from './sections/publishing.ts';
import { tools } from './sections/tools.ts';
import { inSession, RASTERISERS, type Rasteriser, type Section, type Settings } from './session.ts';

/** `all` runs these. */
const BUDGETED = { play, changes, frames, beams, anywhere, peer, download, memory, parity };
const SECTIONS: Record<string, Section> = { ...BUDGETED, light, cities, tools, publishing };
const NAMES = Object.keys(SECTIONS);
/** A section that takes longer has hung. */
const MOST_SECONDS = 600;

interface Flags {
  json?: boolean;
  originalMs?: unknown;
  rasteriser: Rasteriser;
  level?: string;
  frames: unknown;
  pictures?: string;
  chart?: string;
}

function settingsOf({ originalMs, rasteriser, level, frames, pictures }: Flags): Settings {
  if (typeof frames !== 'number' || !Number.isInteger(frames) || frames < 1)
    throw new Error('--frames must be a whole number from 1');
  if (originalMs !== undefined && !(typeof originalMs === 'number' && originalMs > 0))
    throw new Error('--original-ms must be a number above 0');
  if (!RASTERISERS.includes(rasteriser))
    throw new Error(`--rasteriser must be one of ${RASTERISERS.join(', ')}`);
  if (level !== undefined && !isBuiltIn(level))
    throw new Error(`--level must be one of ${LEVEL_NAMES.join(', ')}`);
  const levels = level ? [level] : LEVEL_NAMES;
  return { builds: new Builds(), rasteriser, levels, frames, pictures, originalMs: originalMs ?? NaN };
}

async function run(asked: string[], flags: Flags): Promise<void> {
  const names = new Set(asked.flatMap((name) => (name === 'all' ? Object.keys(BUDGETED) : name)));
  if (flags.chart) names.add('peer');
  if (names.size === 0) names.add('frames');
  const unknown = [...names].find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not a section: all, ${NAMES.join(', ')}`);
  const settings = settingsOf(flags);
  const say = (text: string): unknown => flags.json || console.log(text);

  try {
    const about = await inSession(settings, MOST_SECONDS, async ({ renderer, version }) => ({
      renderer,
      cpu: `${availableParallelism()} × ${cpus()[0].model}, ${machine()}`,
      chrome: version,
    }));
    say(`${Object.values(about).join('; ')}\n`);
    const sections: Record<string, Findings> = {};
    for (const name of names) {
      const start = performance.now();
      try {
        sections[name] = await inSession(settings, MOST_SECONDS, (session) =>
          SECTIONS[name](session, settings),
        );
        say(printed(`${name} (${Math.round((performance.now() - start) / 1000)} s)`, sections[name].tables));
      } catch (error) {
        // The other sections' minutes are worth keeping.
        console.error(`bench: ${name} failed, so its budgets are left out.`, error);
        process.exitCode = 1;
      }
    }
    const budgets = Object.values(sections).flatMap((findings) => findings.budgets.map(budgetRow));
    if (budgets.length > 0) say(printed('budgets', { Budgets: budgets }));
    if (flags.json)
      console.log(JSON.stringify({ ...about, originalMs: settings.originalMs, sections }, null, 2));
    if (flags.chart && sections.peer)
      writeFileSync(
        flags.chart,
        chartOf(sections.peer, settings.originalMs, `${about.cpu}, ${flags.rasteriser}`),
      );
  } finally {
    await settings.builds.close();
  }
}

const cli = cac('npm run bench --').help();
cli
  .command('[...sections]', `Any of ${NAMES.join(', ')}, or all that have budgets; frames unless told`)
  .option('--json', 'Print the results as JSON')
  .option('--original-ms <ms>', "The original game's frame time on this machine, which some budgets rest on")
  .option('--rasteriser <name>', RASTERISERS.join(', '), { default: 'llvmpipe' })
  .option('--level <name>', 'The one level to play, and to weigh')
  .option('--frames <count>', 'Frames to time of each view at 640×480; other counts follow it', {
    default: 20,
  })
  .option('--chart <file>', 'Write the peer section as an SVG chart')
  .option('--pictures <folder>', 'Keep the pictures that the peer section compares')
  .action(run);

try {
  cli.parse(process.argv, { run: false });
  await cli.runMatchedCommand();
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 2;
}
