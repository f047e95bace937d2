// Unfinished runs. The replay so far is the saved game: the run in play is stored every few seconds and whenever it
// stops, and one that is left for another stays to go back to. Each has a key of its own, so two tabs cannot
// overwrite each other.

import { STORAGE_PREFIX } from '../../platform/published.ts';
import { isBuiltIn } from '../levels/builtin.ts';
import { STEP_MS } from '../rules/tick.ts';
import type { Run } from '../rules/run.ts';
import { RunStore, type Entry, type SavedRun } from './run-store.ts';

const SAVE_EVERY_STEPS = 3000 / STEP_MS;
/** Metres. */
const LEAST_WALK = 0.5;
/** So many of the latest runs are kept, and so many of the furthest, which false starts then cannot push out. */
const KEPT = { latest: 5, furthest: 3 };

const newKey = (): string => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

/** The same after a reload, and after the browser has discarded the tab. */
function nameOfTab(): string {
  const name = newKey();
  try {
    return (sessionStorage[`${STORAGE_PREFIX}:tab`] ??= name) as string;
  } catch {
    return name;
  }
}

const byTime = ([, a]: Entry, [, b]: Entry): number => b.when - a.when;
const byProgress = ([, { replay: a }]: Entry, [, { replay: b }]: Entry): number =>
  b.result.sigils - a.result.sigils || b.result.steps - a.result.steps;

/** The keys of the runs that are neither among the latest nor among the furthest. */
function surplusOf(all: Entry[]): string[] {
  const kept = [
    ...all.toSorted(byTime).slice(0, KEPT.latest),
    ...all.toSorted(byProgress).slice(0, KEPT.furthest),
  ];
  return all.filter((entry) => !kept.includes(entry)).map(([key]) => key);
}

export class SavedRuns {
  /** Called, once, if the browser will not store a run. It can still be gone back to until the page closes. */
  onRefusal: (() => void) | null = null;
  private readonly tab = nameOfTab();
  private readonly store: RunStore | null;
  private readonly known = new Map<string, SavedRun>();
  /** The keys of those that this game has saved itself. */
  private readonly own = new Set<string>();
  /** The run in play, the step at which it was last saved, and how many of its steps need not be written again. */
  private current: { run: Run; key: string; savedAt: number; storedSteps: number } | null = null;

  /** Unless they are `lasting`, runs are only held in memory. */
  constructor(lasting: boolean) {
    this.store = lasting ? new RunStore() : null;
  }

  /** Finds what earlier visits and other tabs have stored. */
  async read(): Promise<void> {
    // If storage is denied, the first save will say so.
    const stored = (await this.store?.read().catch(() => {})) ?? [];
    for (const key of this.known.keys()) if (!this.own.has(key)) this.known.delete(key);
    for (const [key, saved] of stored) if (!this.own.has(key)) this.known.set(key, saved);
  }

  /** The run as it now is: another tab may have played on since it was read. */
  async latest([key, saved]: Entry): Promise<SavedRun> {
    if (!this.own.has(key)) await this.read();
    return this.known.get(key) ?? saved;
  }

  /** All but the run in play: this tab's first, and then by age. Those from before this game must be `wanted`. */
  others(wanted: (saved: SavedRun) => boolean): Entry[] {
    const mine = ([, { tab }]: Entry) => Number(tab === this.tab);
    return [...this.known]
      .filter(([key, saved]) => key !== this.current?.key && (this.own.has(key) || wanted(saved)))
      .sort((a, b) => mine(b) - mine(a) || byTime(a, b));
  }

  /** Saves the run in play, and turns to this one. */
  follow(run: Run): void {
    if (run === this.current?.run) return;
    this.save();
    this.current = { run, key: newKey(), savedAt: run.state.steps, storedSteps: 0 };
  }

  /** Call it after each frame's steps. */
  saveIfDue(): void {
    const { current } = this;
    if (!current || current.run.state.steps - current.savedAt < SAVE_EVERY_STEPS) return;
    if (this.keep(current.storedSteps)) current.storedSteps = current.savedAt;
  }

  /** Saves the run in play, in place of the one that it `continues`. Returns false if it has no progress to keep. */
  save(continues?: string): boolean {
    // While play is stopped, another tab may take the run over and delete it, so the next save is whole as well.
    if (this.current) this.current.storedSteps = 0;
    return this.keep(0, continues);
  }

  /** Call it as the page closes, after the last save. */
  handOver(): void {
    this.store?.handOver();
  }

  private keep(storedSteps: number, continues?: string): boolean {
    if (!this.current) return false;
    const { run, key } = this.current;
    const { won, sigils, player, steps, date, hour } = run.state;
    this.current.savedAt = steps;
    if (won && this.known.has(key)) this.write(null, 0, [key]);
    if (won || run.watching || (sigils === 0 && player.walked < LEAST_WALK)) return false;

    const replay = run.replay();
    if (!replay) return false;
    const levelText = isBuiltIn(replay.scene.level)
      ? null
      : (this.known.get(key)?.levelText ?? JSON.stringify(run.world.level));
    const saved = { tab: this.tab, when: Date.now(), replay, levelText, date, hour };
    this.own.add(key);
    this.known.set(key, saved);
    this.write([key, saved], storedSteps, continues ? [continues] : surplusOf([...this.known]));
    return true;
  }

  private write(entry: Entry | null, storedSteps: number, dropped: string[]): void {
    for (const key of dropped) this.known.delete(key);
    this.store?.write(entry, storedSteps, dropped).catch(() => {
      if (this.current) this.current.storedSteps = 0;
      this.onRefusal?.();
      this.onRefusal = null;
    });
  }
}
