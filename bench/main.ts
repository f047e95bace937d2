// `npm run bench`: builds the project, measures the sections asked for, and prints them.

import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, machine } from 'node:os';
import { cac } from 'cac';
import { Builds } from './builds.ts';
import { chartOf } from './chart.ts';
import { printed, type Findings } from './report.ts';
import { bake } from './sections/bake.ts';
import { cities } from './sections/cities.ts';
import { editor } from './sections/editor.ts';
import { peer } from './sections/peer.ts';
import { phone } from './sections/phone.ts';
import { startup } from './sections/startup.ts';
import { tools } from './sections/tools.ts';
import { views } from './sections/views.ts';
import { wide } from './sections/wide.ts';
import { RASTERISERS, Session, type Rasteriser, type Section, type Settings } from './session.ts';

const SECTIONS: Record<string, Section> = { views, peer, phone, wide, cities, bake, startup, tools, editor };
const NAMES = Object.keys(SECTIONS);

interface Flags {
  json?: boolean;
  originalMs?: unknown;
  rasteriser?: Rasteriser;
  frames: unknown;
  pictures?: string;
  chart?: string;
}

function settingsOf({ originalMs, rasteriser, frames, pictures }: Flags): Omit<Settings, 'builds'> {
  if (typeof frames !== 'number' || !Number.isInteger(frames) || frames < 1)
    throw new Error('--frames must be a whole number from 1');
  if (originalMs !== undefined && !(typeof originalMs === 'number' && originalMs > 0))
    throw new Error('--original-ms must be a number above 0');
  if (rasteriser !== undefined && !RASTERISERS.includes(rasteriser))
    throw new Error(`--rasteriser must be one of ${RASTERISERS.join(', ')}`);
  return {
    frames,
    repeats: Math.ceil(frames / 20),
    pictures,
    originalMs: originalMs ?? NaN,
    rasteriser: rasteriser ?? null,
  };
}

async function run(asked: string[], flags: Flags): Promise<void> {
  const names = new Set(asked.includes('all') ? NAMES : asked.length > 0 ? asked : ['views']);
  if (flags.chart) names.add('peer');
  const unknown = [...names].find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not a section: all, ${NAMES.join(', ')}`);
  const settings = { ...settingsOf(flags), builds: new Builds() };
  const say = (text: string): unknown => flags.json || console.log(text);

  let session: Session | undefined;
  try {
    session = await Session.open(settings.builds, settings.rasteriser ?? 'llvmpipe');
    const about = {
      renderer: session.renderer,
      cpu: `${availableParallelism()} × ${cpus()[0].model}, ${machine()}`,
      chrome: session.version,
      frames: settings.frames,
    };
    say(
      Object.entries(about)
        .map(([name, value]) => `- ${name}: ${value}\n`)
        .join(''),
    );
    const sections: Record<string, Findings> = {};
    for (const name of names) {
      try {
        sections[name] = await SECTIONS[name](session, settings);
        say(printed(name, sections[name]));
      } catch (error) {
        // The other sections' minutes are worth keeping.
        console.error(`bench: ${name} failed.`, error);
        process.exitCode = 1;
      }
      await session.closePages();
    }
    if (flags.json)
      console.log(JSON.stringify({ ...about, originalMs: settings.originalMs, sections }, null, 2));
    if (flags.chart && sections.peer)
      writeFileSync(flags.chart, chartOf(sections.peer, settings.originalMs, about.cpu));
  } finally {
    await session?.close();
    await settings.builds.close();
  }
}

const cli = cac('npm run bench --').help();
cli
  .command('[...sections]', `Any of ${NAMES.join(', ')}, or all; views unless told`)
  .option('--json', 'Print the results as JSON')
  .option('--original-ms <ms>', "The original game's frame time on this machine, which some budgets rest on")
  .option('--rasteriser <name>', `${RASTERISERS.join(', ')}; llvmpipe unless told`)
  .option('--frames <count>', 'Frames to time of each standard view; other counts follow it', { default: 60 })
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
