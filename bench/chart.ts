// The peer section as an SVG bar chart. Each group has its own scale, as the sizes differ sevenfold.

import { figure, type Findings, type Row } from './report.ts';
import { PEER_TABLES } from './sections/peer.ts';

const COLOURS = { Rotunda: '#b5452a', 'three.js': '#6b7f99', 'The original': '#c2bbae' };
const INK = '#26221e';
const FAINT = '#6f675e';
/** Pixels. */
const [PANEL, MARGIN, LABEL, LONGEST, BAR, LINE] = [400, 24, 88, 200, 15, 20];

type Bars = [name: keyof typeof COLOURS, ms: number][];

const text = (x: number, y: number, words: string, style = ''): string =>
  `<text x="${x}" y="${y}" ${style}>${words}</text>`;

function group(title: string, bars: Bars, x: number, y: number): string[] {
  const most = Math.max(...bars.map(([, ms]) => ms));
  return [
    text(x, y, title, `fill="${FAINT}"`),
    ...bars.flatMap(([name, ms], i) => {
      const [top, width] = [y + 8 + i * LINE, Math.max(1, Math.round((LONGEST * ms) / most))];
      const weight = name === 'Rotunda' ? 'font-weight="600"' : '';
      return [
        text(x, top + 12, name, weight),
        `<rect x="${x + LABEL}" y="${top}" width="${width}" height="${BAR}" rx="2" fill="${COLOURS[name]}"/>`,
        text(x + LABEL + width + 6, top + 12, `${figure(ms)} ms`, weight),
      ];
    }),
  ];
}

/** `originalMs` may be NaN. The original draws on its main thread, at 640×480 alone. */
export function chartOf({ tables }: Findings, originalMs: number, hardware: string): string {
  const barsOf = (row: Row): Bars => {
    const bars: Bars = [
      ['Rotunda', Number(row.ours)],
      ['three.js', Number(row['three.js'])],
    ];
    return row.size === '640x480' && originalMs > 0 ? [...bars, ['The original', originalMs]] : bars;
  };
  const rasterisers = [...new Set(tables[PEER_TABLES.whole].map(({ rasteriser }) => rasteriser as string))];
  let height = 0;
  const panels = rasterisers.flatMap((rasteriser, column) => {
    const x = MARGIN + column * PANEL;
    const [whole, main] = [PEER_TABLES.whole, PEER_TABLES.main].map((title) =>
      tables[title].filter((row) => row.rasteriser === rasteriser),
    );
    const groups = [...whole.map((row) => ['Whole frame', row] as const), ['Main thread', main[0]] as const];
    let y = 112;
    const marks = groups.flatMap(([what, row]) => {
      const [bars, top] = [barsOf(row), y];
      height = y += 32 + LINE * bars.length;
      return group(`${what}, ${(row.size as string).replace('x', '×')}`, bars, x, top);
    });
    return [text(x, 88, rasteriser, 'font-size="15" font-weight="600"'), ...marks];
  });
  const width = PANEL * rasterisers.length + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="${INK}">`,
    '<title>Frame times of Rotunda, three.js and the original game</title>',
    `<rect width="${width}" height="${height}" rx="8" fill="#fbf9f5"/>`,
    text(MARGIN, 34, 'Time a frame: shorter is faster', 'font-size="18" font-weight="600"'),
    text(MARGIN, 55, `Ten views, quality=fast. ${hardware}`, `fill="${FAINT}"`),
    ...panels,
    '</svg>\n',
  ].join('\n');
}
