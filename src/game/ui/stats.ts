// An overlay of what the frames cost: their rate and time, their size, and the work that the walk did.

import type { Frame } from '../../engine/view/frame.ts';
import { h } from '../../platform/dom.ts';
import type { Game } from '../game.ts';
import { addPanelStyles } from './panel.ts';

const SAMPLE_MS = 500;
const NAMES = ['Rate', 'Frame', 'Script', 'Size', 'Spans', 'Nodes'] as const;

export class Stats {
  private readonly values = NAMES.map(() => h('dd', {}, '–'));
  private frames = 0;
  private elapsed = 0;
  private work = 0;

  constructor(private readonly game: Game) {
    addPanelStyles(game);
    const rows = NAMES.flatMap((name, index) => [h('dt', {}, name), this.values[index]]);
    game.shell.layer.append(h('dl', { class: 'stats' }, ...rows));
    game.loop.wake();
  }

  /** Milliseconds of the main thread that a frame took. */
  addWork(ms: number): void {
    this.work += ms;
  }

  /** `ms` is 0 for a still, which has no rate. */
  update({ width, height, quality, stats }: Frame, ms: number): void {
    const [rate, time, script, size, spans, nodes] = this.values;
    this.frames++;
    this.elapsed += ms;
    if (ms > 0 && this.elapsed < SAMPLE_MS) return;
    const { frames, elapsed, work } = this;
    this.frames = this.elapsed = this.work = 0;
    if (!this.game.settings.stats) return;
    if (ms > 0) {
      rate.textContent = `${Math.round((1000 * frames) / elapsed)} fps`;
      time.textContent = `${(elapsed / frames).toFixed(1)} ms`;
      script.textContent = `${(work / frames).toFixed(2)} ms`;
    }
    size.textContent = `${width}×${height} ${quality}, ${this.game.presenter.display.backend.toUpperCase()}`;
    spans.textContent = `${stats.spans}`;
    nodes.textContent = `${stats.nodes}`;
  }
}
