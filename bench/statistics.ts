// The few statistics that the benchmark reports.

/** The lower of the middle two, if there is an even number. */
export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Frames a second from one moment to another, given the times of all frames. All are in milliseconds. */
export const rateOf = (times: readonly number[], from: number, to: number): number =>
  (1000 * times.filter((time) => time >= from && time < to).length) / (to - from);

/** The longest wait for a frame between two moments, which count as its ends if no frame does. */
export function longestGap(times: readonly number[], from: number, to: number): number {
  const marks = [from, ...times.filter((time) => time > from && time < to), to];
  return Math.max(...marks.slice(1).map((time, i) => time - marks[i]));
}
