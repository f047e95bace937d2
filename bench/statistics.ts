// The few statistics that the benchmark reports.

/** By nearest rank, so the answer is always one of the values: of 100 or fewer, the 99th percentile is about the worst. */
export function percentile(values: readonly number[], percent: number): number {
  const rank = Math.max(1, Math.ceil((percent * values.length) / 100));
  return values.toSorted((a, b) => a - b)[rank - 1];
}

export const median = (values: readonly number[]): number => percentile(values, 50);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;
