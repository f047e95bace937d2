// What a section finds, and how that is printed: as Markdown tables, which also read well in a terminal.

export type Row = Record<string, string | number>;

export interface Budget {
  what: string;
  measured: number;
  /** Whether its limits are floors. Otherwise they are ceilings. */
  atLeast?: boolean;
  /** A limit is NaN if it rests on the original's frame time, and that was not given. */
  must?: number;
  aim?: number;
}

export interface Findings {
  /** By their titles. */
  tables: Record<string, Row[]>;
  budgets: Budget[];
}

/** Three figures, or every whole one. */
export const figure = (value: number): string =>
  Number.isInteger(value) || value >= 100
    ? Math.round(value).toLocaleString('en')
    : value < 1
      ? value.toFixed(3)
      : value.toPrecision(3);

export const sizeLabel = (size: string): string => size.replace('x', '×');

export function verdictOf({ measured, atLeast, must, aim }: Budget): string {
  const misses = (limit?: number): boolean =>
    limit !== undefined && !(atLeast ? measured >= limit : measured <= limit);
  if (Number.isNaN(must)) return 'needs --original-ms';
  return misses(must) ? 'MUST MISSED' : misses(aim) ? 'aim missed' : 'met';
}

export function budgetRow(budget: Budget): Row {
  const limitText = (limit = NaN): string =>
    Number.isNaN(limit) ? '' : `${budget.atLeast ? '≥' : '≤'} ${figure(limit)}`;
  const { what, measured, must, aim } = budget;
  return {
    What: what,
    Measured: measured,
    Must: limitText(must),
    Aim: limitText(aim),
    Verdict: verdictOf(budget),
  };
}

function tableOf(title: string, rows: Row[]): string {
  const columns = Object.keys(rows[0]).map((name) => {
    const cells = rows.map(({ [name]: cell = '' }) => (typeof cell === 'number' ? figure(cell) : cell));
    const width = Math.max(3, name.length, ...cells.map((cell) => cell.length));
    const words = typeof rows[0][name] === 'string';
    const rule = words ? '-'.repeat(width) : ':'.padStart(width, '-');
    return [name, rule, ...cells].map((cell) => (words ? cell.padEnd(width) : cell.padStart(width)));
  });
  const lines = columns[0].map((_, line) => `| ${columns.map((cells) => cells[line]).join(' | ')} |`);
  return [`${title}:`, '', ...lines, ''].join('\n');
}

export function printed(heading: string, tables: Findings['tables']): string {
  const filled = Object.entries(tables).filter(([, rows]) => rows.length > 0);
  return [`## ${heading}\n`, ...filled.map(([title, rows]) => tableOf(title, rows))].join('\n');
}
