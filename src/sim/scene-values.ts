// What a scene's values mean, once scene.ts has vouched for them.

/** Pixels a side. */
export const MAX_SIZE = 4096;

/** `640x480` is [640, 480]. */
export const sidesOf = (size: string): [width: number, height: number] =>
  size.split('x').map(Number) as [number, number];

/** `12:30` is 12.5. */
export const hourOf = (time: string): number =>
  time.split(':').reduceRight((rest, part) => Number(part) + rest / 60, 0);
