// What is wrong with a level, and where: in the file, and on the plan.

import type { Point } from './format.ts';

/** Keys and indices that lead from the top of the file to one value. */
export type Path = (string | number)[];

export interface Problem {
  message: string;
  path: Path;
  /** Both count from 1. Absent if the level did not come as text. */
  line?: number;
  column?: number;
  at?: Point;
}

/** As `parts[2].outline`. */
export const describePath = (path: Path): string =>
  path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');

/** To the centimetre, for messages. */
export const metres = (value: number): number => Math.round(value * 100) / 100 + 0;

/** One line: `12:5 parts[2].outline: The outline crosses itself. On the plan: (3, 4).` */
export function describeProblem({ message, path, line, column, at }: Problem): string {
  const place = [line === undefined ? '' : `${line}:${column}`, describePath(path)].join(' ').trim();
  const plan = at ? ` On the plan: (${metres(at[0])}, ${metres(at[1])}).` : '';
  return `${place}${place && ': '}${message}${plan}`;
}

export class LevelError extends Error {
  override readonly name = 'LevelError';

  constructor(readonly problems: Problem[]) {
    super(problems.map(describeProblem).join('\n'));
  }
}
