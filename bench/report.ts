// What a section finds, and how that is printed: as Markdown tables, which also read well in a terminal.

import { median, percentile } from './statistics.ts';

export interface Spread {
  median: number;
  p99: number;
}

export type Row = Record<string, string | number | Spread>;

export interface Budget {
  what: string;
  measured: number;
  /** NaN where it rests on the original's frame time, and that was not given. */
  limit: number;
  met: boolean | null;
}

/** Rows of one table, and the budgets that they decide. */
export interface Finding {
  rows: Row[];
  budgets: Budget[];
}

export interface Findings {
  /** By their titles. */
  tables: Record<string, Row[]>;
  budgets: Budget[];
}

export const spreadOf = (values: readonly number[]): Spread => ({
  median: median(values),
  p99: percentile(values, 99),
});

export const budget = (what: string, measured: number, limit: number): Budget => ({
  what,
  measured,
  limit,
  met: Number.isNaN(limit) ? null : measured <= limit,
});

/** Three figures, or every whole one. */
export const figure = (value: number): string =>
  Number.isInteger(value) || value >= 100
    ? Math.round(value).toLocaleString('en')
    : value < 1
      ? value.toFixed(3)
      : value.toPrecision(3);

function textOf(cell: Row[string] | undefined): string {
  if (typeof cell === 'object') return `${figure(cell.median)} / ${figure(cell.p99)}`;
  return typeof cell === 'number' ? figure(cell) : (cell ?? '');
}

function tableOf(title: string, rows: Row[]): string {
  const columns = Object.keys(rows[0]).map((name) => {
    const cells = rows.map((row) => textOf(row[name]));
    const width = Math.max(3, name.length, ...cells.map((cell) => cell.length));
    const words = typeof rows[0][name] === 'string';
    const rule = words ? '-'.repeat(width) : ':'.padStart(width, '-');
    return [name, rule, ...cells].map((cell) => (words ? cell.padEnd(width) : cell.padStart(width)));
  });
  const lines = columns[0].map((_, line) => `| ${columns.map((cells) => cells[line]).join(' | ')} |`);
  return [title, '', ...lines, ''].join('\n');
}

export function printed(section: string, { tables, budgets }: Findings): string {
  const verdicts = budgets.map(({ what, measured, limit, met }) => ({
    budget: what,
    measured,
    limit: met === null ? '' : limit,
    verdict: met === null ? 'needs --original-ms' : met ? 'met' : 'MISSED',
  }));
  const all = Object.entries({ ...tables, Budgets: verdicts }).filter(([, rows]) => rows.length > 0);
  return [`## ${section}\n`, ...all.map(([title, rows]) => tableOf(title, rows))].join('\n');
}
