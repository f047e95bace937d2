// Text to level and back. A level is data: nothing in it is ever run. What passes here is safe to compile;
// check/ finds the faults that need its geometry.

import * as v from 'valibot';
import { explain } from './explain.ts';
import type { Level } from './format.ts';
import { LIMITS } from './limits.ts';
import { LevelError, type Problem } from './problem.ts';
import { levelSchema } from './schema.ts';
import { SizeCheck } from './size.ts';
import { Source } from './source.ts';

/** The first `LIMITS.problems` of them. */
export function firstProblems(problems: Iterable<Problem>): Problem[] {
  const first: Problem[] = [];
  for (const problem of problems) {
    if (first.length === LIMITS.problems) {
      return [...first, { message: `There are more problems than these ${first.length}.`, path: [] }];
    }
    first.push(problem);
  }
  return first;
}

/** A copy of `value`, if it is a level within the limits; otherwise this throws a LevelError. */
export function validateLevel(value: unknown): Level {
  const result = v.safeParse(levelSchema, value, { abortEarly: true });
  if (!result.success) throw new LevelError(firstProblems(explain(levelSchema, value)));
  const { $schema: _forEditors, ...level } = result.output;
  const problem = new SizeCheck().problemIn(level);
  if (problem) throw new LevelError([problem]);
  return level;
}

/** As `validateLevel`, with a line and column for each problem. */
export function readLevel(source: Source): Level {
  const repeated = source.repeatedKeys();
  try {
    const level = validateLevel(source.value());
    if (repeated.length === 0) return level;
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    throw new LevelError([...repeated, ...error.problems.map((problem) => source.locate(problem))]);
  }
  throw new LevelError(repeated);
}

export const parseLevel = (text: string): Level => readLevel(new Source(text));

const LINE_WIDTH = 110;

/** Whatever fits on a line stays on one, as a person would write it. */
function formatValue(value: unknown, indent: string, used: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => {
      const label = isList ? '' : `${JSON.stringify(key)}: `;
      return label + formatValue(item, inner, label.length);
    });
  const line = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (indent.length + used + line.length < LINE_WIDTH && !line.includes('\n')) return line;
  return `${isList ? '[' : '{'}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}

/** Plain JSON that `parseLevel` reads back exactly. */
export const formatLevel = (level: Level): string => `${formatValue(level, '', 0)}\n`;
