// A level file as text: JSON with comments and trailing commas. This reads it into values, and finds the
// line and column of any of them again for an error message.

import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
} from 'jsonc-parser';
import { grouped, LIMITS } from './limits.ts';
import { LevelError, type Path, type Problem } from './problem.ts';

const OPTIONS = { allowTrailingComma: true };

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'This number is malformed.',
  PropertyNameExpected: 'A key in double quotes, or a closing }, is missing here.',
  ValueExpected: 'A value is missing here.',
  ColonExpected: 'A colon is missing here.',
  CommaExpected: 'A comma or a closing bracket is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The level has already ended, but the file goes on.',
  UnexpectedEndOfComment: 'This comment has no closing */.',
  UnexpectedEndOfString: 'This text has no closing quote on its line.',
  UnexpectedEndOfNumber: 'This number is cut short.',
};
const SPELLING = 'Keys and text go in straight double quotes, and numbers are written as -0.5.';
const BAD_TEXT = 'This text holds a tab, a control character or a stray backslash.';

/** Stops at the first fault of syntax: the ones after it mostly follow from it. */
function checkSyntax(text: string): void {
  const refuse = (message: string, line: number, column: number): never => {
    throw new LevelError([{ message, path: [], line: line + 1, column: column + 1 }]);
  };
  let depth = 0;
  const open = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > LIMITS.nesting) refuse(`Brackets may nest ${LIMITS.nesting} deep at most.`, line, column);
  };
  const close = (): number => depth--;
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onError: (code, offset, length, line, column) => {
        const name = printParseErrorCode(code);
        const whole = /-?\d+,$/.exec(text.slice(Math.max(0, offset - 20), offset))?.[0];
        if (name === 'PropertyNameExpected' && whole && /\d/.test(text[offset] ?? '')) {
          const number = whole.replace(',', '.') + text.slice(offset, offset + Math.min(length, 20));
          refuse(
            `A number takes a decimal point, not a comma: write ${number}.`,
            line,
            column - whole.length,
          );
        }
        const found = text.slice(offset, offset + Math.min(length, 20));
        refuse(
          name === 'InvalidSymbol' ? `This is not JSON: ${found}. ${SPELLING}` : (SYNTAX[name] ?? BAD_TEXT),
          line,
          column,
        );
      },
    },
    OPTIONS,
  );
}

export class Source {
  private readonly text: string;
  private readonly tree: Node;

  /** Throws a LevelError if the text is too long or is not JSON. */
  constructor(text: string) {
    const refuse = (message: string): LevelError =>
      new LevelError([{ message, path: [], line: 1, column: 1 }]);
    if (text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes) {
      throw refuse(`A level file may hold ${grouped(LIMITS.bytes)} bytes at most.`);
    }
    if (text.includes('\0')) throw refuse('This is not UTF-8 text. Save the level as UTF-8.');
    this.text = text.replace(/^\uFEFF/, '');
    if (this.text.trim() === '') throw refuse('The file is empty.');
    checkSyntax(this.text);
    this.tree = parseTree(this.text, [], OPTIONS)!;
  }

  value(): unknown {
    return getNodeValue(this.tree);
  }

  /** JSON would silently keep the later of two equal keys. */
  repeatedKeys(node = this.tree, path: Path = [], found: Problem[] = []): Problem[] {
    const seen = node.type === 'object' ? new Set<string>() : null;
    node.children?.forEach((child, index) => {
      const [key, value] = seen ? [child.children![0].value as string, child.children![1]] : [index, child];
      if (typeof key === 'string' && seen!.has(key) && found.length < LIMITS.problems) {
        found.push({ message: 'This key is given twice.', path: [...path, key], ...this.placeOf(child) });
      }
      seen?.add(key as string);
      if (value.children) this.repeatedKeys(value, [...path, key], found);
    });
    return found;
  }

  /** The problem with its line and column: those of its key, or of the nearest value around it. */
  locate(problem: Problem): Problem {
    let node = this.tree;
    for (const key of problem.path) node = findNodeAtLocation(node, [key]) ?? node;
    return { ...problem, ...this.placeOf(node.parent?.type === 'property' ? node.parent : node) };
  }

  private lineStarts?: number[];

  private placeOf({ offset }: Node): { line: number; column: number } {
    this.lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ];
    const index = this.lineStarts.findLastIndex((start) => start <= offset);
    return { line: index + 1, column: offset - this.lineStarts[index] + 1 };
  }
}
