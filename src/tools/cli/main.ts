#!/usr/bin/env node
// The command line. This file holds the grammar and turns outcomes into exit codes; a command's code is
// loaded only when it runs.

import { cac, type Command as Grammar } from 'cac';
import { version } from '../../../package.json';
import { LevelError } from '../../engine/level/problem.ts';
import type { Command, Flags } from './command.ts';
import { marked, unmarked } from './verbatim.ts';

const EXIT = { ok: 0, fault: 1, unusable: 2 };

/** Playwright puts the name of its own call before an error from the page. */
const PLAYWRIGHT_CALL = /^\w+\.evaluate\w*: (Error: )?/;

const cli = cac('rotunda').option('--json', 'Print the result as JSON').help().version(version);

function command(usage: string, summary: string, load: () => Promise<{ run: Command }>): Grammar {
  return cli.command(usage, summary).action(async () => {
    const { run } = await load();
    const { ok, text, data } = await run(flagsAsText(cli.options), ...cli.args.map(unmarked));
    console.log(cli.options.json ? JSON.stringify({ ok, ...data }) : text);
    process.exitCode = ok ? EXIT.ok : EXIT.fault;
  });
}

const withScene = (grammar: Grammar): Grammar =>
  grammar
    .option('--level <level>', 'rotunda, hypogeum, heliodrome, pantheon, or a level file')
    .option('--pose <pose>', 'x,y,heading,pitch and optionally z, in metres and degrees')
    .option('--time <hh:mm>', 'Local solar time')
    .option('--clock <hh:mm>', "Civil time in the level's zone, in place of --time")
    .option('--date <yyyy-mm-dd>', 'The day')
    .option('--rain <0..1>', 'Rain, with the wetness that it settles to')
    .option('--size <WxH>', 'Frame size; 640x480 for a saved frame')
    .option('--quality <quality>', 'fast, full or best')
    .option('--camera <camera>', 'shear or true')
    .option('--fov <degrees>', 'The field of view across the shorter side')
    .option('--facings <list>', 'The bearings of the heliostats, such as 90,215')
    .option('--openings <list>', 'How far each door is open, from 0 to 1, such as 1,0')
    .option('--exposure <stops>', 'Stops added to the automatic exposure')
    .option('--seed <integer>', 'Places the birds and the rain')
    .option('--from <frame>', 'Start from the scene that a saved frame records');

const RASTERISER = [
  '--rasteriser <name>',
  'auto (the real GPU if there is one), swiftshader or llvmpipe',
] as const;

withScene(
  command(
    'play [level]',
    'Serve the game, or a published folder, on localhost',
    () => import('./commands/play.ts'),
  ),
)
  .option('--backend <backend>', 'cpu or gpu')
  .option('--port <port>', 'The port, or 0 for any free one')
  .option('--no-open', 'Only print the address');

withScene(
  command('render [level]', 'Write a frame, or a numbered sequence', () => import('./commands/render.ts')),
)
  .option('-o, --output <file>', 'A .ktx2 or .png file; in a sequence, #### stands for the number')
  .option('--backend <backend>', 'cpu, gpu, or trace for the path tracer')
  .option('--samples <count>', 'Its paths through each pixel; 64 unless told')
  .option(...RASTERISER)
  .option(
    '--stage <stage>',
    "surface, depth, albedo, light, radiance, final, or sunhours for the day's hours of sun",
  )
  .option('--float <bits>', 'Write radiance, depth or sunhours as floats of 16 or 32 bits')
  .option('--until <hh:mm>', 'A sequence from --time or --clock to this time')
  .option('--every <minutes>', 'The time between its frames; 10 unless told')
  .option('--replay <file>', 'A sequence from a recorded run')
  .option('--fps <rate>', 'Its frames a second; 30 unless told')
  .example('  $ rotunda render --pose -13.5,41.8,121.5,9 --time 12:00 -o portico.png')
  .example('  $ rotunda render --level pantheon --time 08:00 --until 16:00 -o day/####.png');

const withVerdict = (grammar: Grammar): Grammar =>
  grammar
    .option('--tolerance <n>', 'The error up to which a pixel is right: 255ths, or per cent for floats')
    .option('--max-error <n>', 'An error that no pixel may exceed')
    .option('--junit <file>', 'Write the results as JUnit XML');

const withBrowser = (grammar: Grammar): Grammar =>
  grammar
    .option('--browser <name>', 'chrome or firefox')
    .option('--angle <name>', "ANGLE's back end in Chrome: vulkan, gl, d3d11 or metal")
    .option(...RASTERISER)
    .option('--require-gpu', 'Exit 2 on a software rasteriser');

withVerdict(
  command(
    'compare <a> <b>',
    'Compare two KTX2 or PNG frames, or two folders of them',
    () => import('./commands/compare.ts'),
  ),
)
  .option('--budget <budget>', 'strict, or hardware for a frame from a real GPU')
  .option('--diff <path>', 'Write a map of the differences; for folders, a folder of maps')
  .option('--gain <factor>', 'How much the map amplifies them; 32 unless told');

const parity = command(
  'parity [level]',
  'Compare GPU with CPU, over many views or one',
  () => import('./commands/parity.ts'),
);
withVerdict(withBrowser(withScene(parity)))
  .option('--budget <budget>', 'strict or hardware; chosen by the renderer unless told')
  .option('--views <file>', 'A JSON list of scenes, each with a name')
  .option('--random <count>', 'So many views from wherever a player can stand, by --seed')
  .option('--save <folder>', 'Keep every stage of each mismatch, and a page that shows them')
  .example('  $ rotunda parity --random 100 --require-gpu --junit parity.xml --save failures');

withBrowser(
  withScene(
    command(
      'inspect [level]',
      'Show one pixel as both back ends draw it',
      () => import('./commands/inspect.ts'),
    ),
  ),
).option('--pixel <x,y>', 'From the top left');

command(
  'replay <file>',
  'Play a recorded run and print its result',
  () => import('./commands/replay.ts'),
).option('--level <level>', 'The level file, if the run was not on a built-in level');

command('check <level>', 'List the problems in a level', () => import('./commands/check.ts'));

command('bake <level>', "Bake a level's light", () => import('./commands/bake.ts'))
  .option('-o, --output <file>', 'Where to write it; LEVEL.light.ktx2 unless told')
  .option('--grade <grade>', 'preview, quick, good or finished (the default)');

command('publish <level>', 'Write a static site of one level', () => import('./commands/publish.ts'))
  .option('-o, --output <folder>', 'Where to write it')
  .option('--url <address>', 'Where it will be, which most link previews need in order to show its picture')
  .option('--size <WxH>', 'Of that picture; 1200x630 unless told')
  .option('--grade <grade>', 'Of its bake: preview, quick, good or finished (the default)')
  .example('  $ rotunda publish museum.json -o site --url https://example.org/museum/');

function flagsAsText(options: Record<string, unknown>): Flags {
  const flags = Object.entries(options).filter(([name]) => name !== '--');
  return Object.fromEntries(
    flags.map(([name, values]) => {
      // Of a repeated flag, the last counts.
      const value = unmarked(String([values].flat().at(-1)));
      if (value === '') throw new Error(`${name.length > 1 ? '--' : '-'}${name} cannot be empty`);
      return [name, value];
    }),
  );
}

/** Adds the way out to one of the parser's own complaints. */
async function withAdvice({ name, options }: Grammar, complaint: string): Promise<string> {
  const { nearest } = await import('../../engine/level/explain.ts');
  const unknown = /^Unknown option `--(.+)`/.exec(complaint)?.[1];
  const meant =
    unknown &&
    nearest(
      unknown,
      options.map((option) => option.name),
    );
  if (meant) return `${complaint}. Did you mean --${meant}?`;
  const spaces = complaint.startsWith('Unused') ? '. A value with spaces in it needs quotes' : '';
  return `${complaint}${spaces} (see rotunda ${name} --help)`;
}

async function obey(grammar: Grammar): Promise<void> {
  try {
    await cli.runMatchedCommand();
  } catch (cause) {
    const { name, message } = cause as Error;
    throw name === 'CACError' ? new Error(await withAdvice(grammar, unmarked(message))) : cause;
  }
}

async function main(): Promise<void> {
  const words = process.argv.map(marked);
  if (words[2] === 'help') words.splice(2, 1, ...words.splice(3), '--help');
  const { args, options } = cli.parse(words, { run: false });
  if (cli.matchedCommand) {
    if (options.version) cli.outputVersion();
    else await obey(cli.matchedCommand);
  } else if (!options.help && !options.version) {
    const commands = cli.commands.map(({ name }) => name).join(', ');
    throw new Error(
      `${args.length > 0 ? `"${unmarked(args[0])}" is not a command` : 'name a command'}: ${commands} (see --help)`,
    );
  }
}

function explain({ message, cause }: Error): void {
  const problems = cause instanceof LevelError ? cause.problems : undefined;
  // Only a level's problems take more than a line.
  const text = problems ? message : message.split('\n')[0].replace(PLAYWRIGHT_CALL, '');
  console.error(`rotunda: ${text}`);
  if (cli.options.json) console.log(JSON.stringify({ ok: false, error: text, problems }));
  process.exitCode = problems ? EXIT.fault : EXIT.unusable;
}

main().catch(explain);
