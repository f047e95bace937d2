// rotunda render: one frame, or a numbered sequence, as KTX2 or PNG.

import { mkdir } from 'node:fs/promises';
import { dirname, format, parse } from 'node:path';
import { withStage } from '../../../engine/image/saved-picture.ts';
import { withPlay } from '../../../game/stills/play-record.ts';
import { metadataOf } from '../../../game/stills/record.ts';
import type { FloatBits } from '../../../engine/image/ktx2-write.ts';
import type { Stage } from '../../../engine/render/renderer.ts';
import type { FloatStages } from '../../../engine/render/floats.ts';
import { checkTraceable, DEFAULT_SAMPLES, MAX_SAMPLES } from '../../../engine/render/trace/progressive.ts';
import { sunHoursAsFloats } from '../../../engine/render/sun-hours/paint.ts';
import { measureStill } from '../../../game/sun-hours/still.ts';
import { DEFAULT_SHOT } from '../../../game/stills/studio.ts';
import { RASTERISERS } from '../chrome.ts';
import { choiceFlag, numberFlag, type Command, type Flags } from '../command.ts';
import { checkWritable, withFile } from '../files.ts';
import { fileOf } from '../levels.ts';
import { TracingStudio } from '../tracing-studio.ts';
import { formatOf, savePicture } from '../picture-files.ts';
import { withProgress } from '../progress.ts';
import { RENDERED_STAGES, sceneOf } from '../scene-flags.ts';
import { checkBakeOf } from '../resources.ts';
import { sequenceOf } from '../sequence.ts';

const DIGITS = 4;
/** A path-traced frame records its samples under this key. */
const SAMPLES_KEY = 'RotundaSamples';

/** Frames count from 1. The number takes the place of a run of # or of a %04d, or else goes at the end of the name. */
function numbered(path: string, index: number, count: number): string {
  const { dir, name, ext } = parse(path);
  const hashed = name.replace(/%(?:0(\d))?d/, (_, digits = 1) => '#'.repeat(Number(digits)));
  const pattern = hashed.includes('#') ? hashed : `${name}-${'#'.repeat(DIGITS)}`;
  const fill = (run: string): string => `${index + 1}`.padStart(Math.max(run.length, `${count}`.length), '0');
  return format({ dir, name: pattern.replace(/#+/, fill), ext });
}

/** Undefined for an eight-bit picture. Radiance is always in floats, and depth or hours of sun if they are asked for so. */
function floatBitsOf(flags: Flags, stage?: string, wasFloat = false): FloatBits | undefined {
  const asked = choiceFlag(flags, 'float', ['16', '32']);
  if (asked && stage !== 'radiance' && stage !== 'depth' && stage !== 'sunhours')
    throw new Error('--float goes with --stage radiance or depth, or with sunhours');
  if (!asked && stage !== 'radiance' && !wasFloat) return undefined;
  if (formatOf(flags.output!) !== 'ktx2')
    throw new Error(`${flags.output}: PNG cannot hold floats, so the name must end in .ktx2`);
  return asked === '16' ? 16 : 32;
}

export const run: Command = async (flags, named) => {
  const level = named ?? flags.level;
  const { output } = flags;
  if (!output) throw new Error('name the file to write, as in -o frame.png');
  formatOf(output);
  const rasteriser = choiceFlag(flags, 'rasteriser', RASTERISERS);
  const backend = choiceFlag(flags, 'backend', ['cpu', 'gpu', 'trace']) ?? DEFAULT_SHOT.backend;
  const traced = backend === 'trace';
  if (flags.samples && !traced) throw new Error('--samples goes with --backend trace');
  const samples = traced ? (numberFlag(flags, 'samples', 1, MAX_SAMPLES) ?? DEFAULT_SAMPLES) : undefined;
  const asked = await sceneOf({ ...flags, backend: undefined }, level);
  const given = { ...DEFAULT_SHOT, ...asked, backend: traced ? undefined : backend };
  if (rasteriser && backend !== 'gpu') throw new Error('--rasteriser goes with --backend gpu');
  const stage = choiceFlag(flags, 'stage', RENDERED_STAGES) ?? given.stage;
  const bits = floatBitsOf(flags, stage, !flags.stage && !!stage && given.floats);
  if (traced) checkTraceable(samples, bits || stage === 'sunhours' ? undefined : (stage as Stage));
  const sequence = await sequenceOf(flags, given, level);
  const isSequence = Boolean(flags.until ?? flags.replay);
  const { length } = sequence;
  const files = isSequence ? Array.from({ length }, (_, index) => numbered(output, index, length)) : [output];
  if (isSequence) await withFile(output, () => mkdir(dirname(output), { recursive: true }));
  await checkWritable(files);
  const levelFile = fileOf(given.level);
  await checkBakeOf(sequence.world, levelFile);

  await withProgress(traced ? 'Tracing' : 'Drawing', async (report) => {
    // A level that has no bake gets one while the first frame is drawn.
    const onProgress = (share: number): void => report(share / length);
    let index = 0;
    const onTraced = (share: number): void => report((index + share) / length);
    const studio = new TracingStudio(sequence.world, { rasteriser, levelFile, onProgress, onTraced });
    try {
      for (; index < length; index++) {
        const { state, scene, play } = sequence.moment(index);
        const shot = { ...scene, backend, samples };
        const picture = !bits
          ? await studio.draw(state, { ...shot, stage: stage as Stage })
          : stage === 'sunhours'
            ? sunHoursAsFloats(measureStill(sequence.world, state, shot))
            : (await studio.drawFloats(state, shot))[stage as keyof FloatStages];
        const metadata = { ...metadataOf(scene), ...(traced && { [SAMPLES_KEY]: `${samples}` }) };
        await savePicture(files[index], picture, withStage(withPlay(metadata, play), stage), bits);
        report((index + 1) / length);
      }
    } finally {
      await studio.close();
    }
  });

  await sequence.keep();

  const written = files.length > 1 ? `${files.length} frames, ${files[0]} to ${files.at(-1)}` : files[0];
  const { size, quality } = given;
  return {
    ok: true,
    text: `Wrote ${written} (${size}, ${backend})`,
    data: { files, size, quality, backend, samples },
  };
};
