// Autosave. Every level that is opened becomes a draft of its own in IndexedDB, written after each edit, so
// opening another discards nothing. A draft is only ever overwritten by the tab that wrote it last: any other
// tab carries on under a new name, and both keep their work.

import { createStore, del, entries, update } from 'idb-keyval';
import type { Level } from '../../level/format.ts';
import { parseLevel } from '../../level/load.ts';

const VERSION = 1;
/** In sessionStorage, which is the tab's own: the draft that a reload comes back to. */
const CURRENT = 'rotunda:draft';

export interface Draft {
  readonly version: number;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly saved: number;
  /** New with each write. */
  readonly stamp: string;
  readonly text: string;
}

export type SaveState = 'untouched' | 'saving' | 'saved' | 'failed';

const newName = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function levelIn(draft: Draft): Level {
  if (draft.version !== VERSION)
    throw new Error('This draft was saved by another version of the editor. It is kept as it is.');
  return parseLevel(draft.text);
}

export class Drafts {
  id = newName();
  state: SaveState = 'untouched';
  onChange: () => void = () => {};
  onFork: () => void = () => {};
  private readonly store = createStore('rotunda-editor', 'drafts');
  private stamp: string | undefined;
  private waiting: Level | null = null;
  private writing: Promise<void> | null = null;

  /** Whether closing the page now would lose work. */
  get atRisk(): boolean {
    return this.state === 'saving' || this.state === 'failed';
  }

  /** The latest first. Empty if storage is denied. */
  async list(): Promise<[id: string, draft: Draft][]> {
    try {
      const all = await entries<string, Draft>(this.store);
      return all.filter(([, draft]) => draft?.saved > 0).sort(([, a], [, b]) => b.saved - a.saved);
    } catch {
      return [];
    }
  }

  /** The draft that this tab had open, or else the latest. */
  async last(): Promise<[id: string, draft: Draft] | undefined> {
    const all = await this.list();
    return all.find(([id]) => id === sessionStorage.getItem(CURRENT)) ?? all[0];
  }

  /** Resolves once everything that was given to `save` is written, or has failed. */
  async settle(): Promise<void> {
    await this.writing;
  }

  /** Saves to a stored draft from now on, or with none, to a new one. */
  switchTo([id, draft]: [string?, Draft?] = []): void {
    this.id = id ?? newName();
    this.stamp = draft?.stamp;
    this.report(draft ? 'saved' : 'untouched');
  }

  save(level: Level): void {
    this.waiting = level;
    this.report('saving');
    this.writing ??= this.drain();
  }

  remove(id: string): Promise<void> {
    return del(id, this.store);
  }

  private async drain(): Promise<void> {
    let state: SaveState = 'saved';
    for (let level; (level = this.waiting);) {
      this.waiting = null;
      state = await this.write(level).then(
        () => 'saved',
        () => 'failed',
      );
    }
    this.writing = null;
    this.report(state);
  }

  private async write(level: Level): Promise<void> {
    const draft = {
      version: VERSION,
      name: level.name,
      saved: Date.now(),
      stamp: newName(),
      text: JSON.stringify(level),
    };
    let taken = false;
    // One transaction reads and writes, so two tabs cannot both find the draft to be theirs.
    const claim = (stored?: Draft): Draft => {
      taken = !!stored && stored.stamp !== this.stamp;
      return taken ? stored! : draft;
    };
    await update(this.id, claim, this.store);
    if (taken) {
      this.id = newName();
      await update(this.id, claim, this.store);
      this.onFork();
    }
    this.stamp = draft.stamp;
  }

  private report(state: SaveState): void {
    this.state = state;
    try {
      if (state === 'saved') sessionStorage.setItem(CURRENT, this.id);
    } catch {
      // A reload then opens the latest draft, which is this one unless another tab is at work.
    }
    this.onChange();
  }
}
