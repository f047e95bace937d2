// The peer section as an SVG bar chart. Each group has its own scale, since the frames' sizes differ so much.

import { figure, type Findings } from './report.ts';
import { WHOLE_FRAME } from './sections/peer.ts';

const COLOURS = { Rotunda: '#b5452a', 'three.js': '#6b7f99', 'The original': '#c2bbae' };
const INK = '#26221e';
const FAINT = '#6f675e';
/** Pixels. */
const [PANEL, MARGIN, LABEL, LONGEST, BAR, LINE] = [320, 24, 88, 150, 15, 20];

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

/** `originalMs` may be NaN. The original is known only for the standard views at 640×480. */
export function chartOf({ tables }: Findings, originalMs: number, hardware: string): string {
  const rows = tables[WHOLE_FRAME];
  const scenes = [...new Set(rows.map(({ Scene }) => String(Scene)))];
  let height = 0;
  const panels = scenes.flatMap((scene, column) => {
    const x = MARGIN + column * PANEL;
    let y = 112;
    const marks = rows
      .filter(({ Scene }) => Scene === scene)
      .flatMap((row) => {
        const bars: Bars = [
          ['Rotunda', Number(row.Rotunda)],
          ['three.js', Number(row['three.js'])],
        ];
        if (row === rows[0] && originalMs > 0) bars.push(['The original', originalMs]);
        const top = y;
        y += 32 + LINE * bars.length;
        height = Math.max(height, y);
        return group(String(row.Size), bars, x, top);
      });
    return [text(x, 88, scene, 'font-size="15" font-weight="600"'), ...marks];
  });
  const width = PANEL * scenes.length + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="${INK}">`,
    '<title>Frame times of Rotunda, three.js and the original game</title>',
    `<rect width="${width}" height="${height}" rx="8" fill="#fbf9f5"/>`,
    text(MARGIN, 34, 'Time a frame: shorter is faster', 'font-size="18" font-weight="600"'),
    text(MARGIN, 55, `quality=fast. ${hardware}`, `fill="${FAINT}"`),
    ...panels,
    '</svg>\n',
  ].join('\n');
}
