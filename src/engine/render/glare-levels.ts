// The sizes of the pictures that glare is spread through. Each is half the last, down to a few pixels.

const SMALLEST = 6;

export function glareLevelsOf(width: number, height: number): [width: number, height: number][] {
  const count = Math.max(1, Math.round(Math.log2(Math.min(width, height) / SMALLEST)));
  return Array.from({ length: count }, (_, i) => [
    Math.ceil(width / 2 ** (i + 1)),
    Math.ceil(height / 2 ** (i + 1)),
  ]);
}
