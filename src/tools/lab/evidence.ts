// What someone needs to look into a mismatch: both frames and the difference map of each stage, as files by name.

import { differenceMap } from '../../engine/image/difference.ts';
import { writeKtx2 } from '../../engine/image/ktx2-write.ts';
import { writePng } from '../../engine/image/png.ts';
import { withStage } from '../../engine/image/saved-picture.ts';
import type { Subject } from '../../game/stills/harness.ts';
import type { ComparedStage, Pair } from '../../game/stills/parity.ts';
import { withPlay } from '../../game/stills/play-record.ts';
import { metadataOf } from '../../game/stills/record.ts';

export type Files = Record<string, Uint8Array>;

/** The GPU's frame, the CPU's and the map, in that order. The finished picture's names have no stage in them. */
export function stageFiles(stem: string, stage: ComparedStage, pair: Pair, { scene, play }: Subject): Files {
  const start = stage === 'final' ? stem : `${stem}-${stage}`;
  const compared = pair.floats ?? pair;
  const [ending, write] = pair.floats ? ['ktx2', writeKtx2] : ['png', writePng];
  const frames = (['gpu', 'cpu'] as const).map((backend) => [
    `${start}-${backend}.${ending}`,
    write(compared[backend], withStage(withPlay(metadataOf({ ...scene, backend }), play), stage)),
  ]);
  return {
    ...Object.fromEntries(frames),
    [`${start}-difference.png`]: writePng(differenceMap(compared.gpu, compared.cpu)),
  };
}
