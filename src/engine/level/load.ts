// Text to level and back. A level is data: nothing in it is ever run. What passes here is safe to compile,
// though its geometry may still have faults, which a game checks for itself.

import * as v from 'valibot';
import { explain } from './explain.ts';
import type { Level } from './format.ts';
import { LIMITS } from './limits.ts';
import { LevelError, type Problem } from './problem.ts';
import { materialProblems, withOwnMaterials } from './schema-materials.ts';
import { object } from './schema-values.ts';
import { LEVEL_KEYS, type LevelWith } from './schema.ts';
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

/** Readers of one game's levels. Each throws a LevelError that lists what is wrong. */
export interface LevelFormat<L> {
  readonly schema: v.GenericSchema;
  /** A copy of `value`, if it is a level within the limits. */
  readonly validateLevel: (value: unknown) => L;
  /** The same for a file, with a line and column for each problem. */
  readonly readLevel: (source: Source) => L;
  readonly parseLevel: (text: string) => L;
}

/**
 * The engine's format with a game's own top-level `keys`, as in `levelFormat({ coins: listOf(point3, 100) })`.
 * They follow the engine's in the order given, and replace any of the same name. Compiling keeps them in
 * `world.level`.
 */
export function levelFormat<const Keys extends v.ObjectEntries>(keys: Keys): LevelFormat<LevelWith<Keys>> {
  const kept = Object.entries(LEVEL_KEYS).filter(([name]) => !(name in keys));
  const schema = object({ ...Object.fromEntries(kept), ...keys }) as v.GenericSchema;

  function validateLevel(value: unknown): LevelWith<Keys> {
    const output = withOwnMaterials(value, () => {
      const result = v.safeParse(schema, value, { abortEarly: true });
      const problems = [
        ...firstProblems(materialProblems(value)),
        ...(result.success ? [] : firstProblems(explain(schema, value))),
      ];
      if (problems.length > 0) throw new LevelError(firstProblems(problems));
      return result.output;
    });
    const { $schema: _forEditors, ...level } = output as Level & { $schema?: string };
    const problem = new SizeCheck().problemIn(level);
    if (problem) throw new LevelError([problem]);
    return level as unknown as LevelWith<Keys>;
  }

  function readLevel(source: Source): LevelWith<Keys> {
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

  return { schema, validateLevel, readLevel, parseLevel: (text) => readLevel(new Source(text)) };
}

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
