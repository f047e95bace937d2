// Autosave. Every level that is opened becomes a draft of its own in IndexedDB, written after each edit, so
// opening another discards nothing. A draft is only ever overwritten by the tab that wrote it last: any other
// tab carries on under a new name, and both keep their work. Tabs tell each other of every write, so a tab whose
// draft is deleted saves it again, and one whose draft is changed no longer says that it is saved.

import { createStore, del, entries, get, update } from 'idb-keyval';
import { keepStorage } from '../../../platform/storage/persist.ts';
import type { Level } from '../../../engine/level/format.ts';
import { validateLevel } from '../../../game/levels/schema.ts';
import type { Drawing } from '../session.ts';

const VERSION = 1;
const DATABASE = 'rotunda-editor';
/** In sessionStorage, which is the tab's own: the draft that a reload comes back to. */
const CURRENT = 'rotunda:draft';

export interface Draft {
  readonly version: number;
  /** The level's, with a number if another draft had that name first. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly saved: number;
  /** New with each write. A tab that still runs the first release tells by it that another has written. */
  readonly stamp: string;
  readonly text: string;
  readonly drawing?: Drawing;
}

/** What a draft keeps. */
export interface Work {
  readonly level: Level;
  readonly drawing?: Drawing;
}

/** A draft is superseded once another tab has saved over what this one shows. */
export type SaveState = 'untouched' | 'saving' | 'saved' | 'superseded' | 'failed';

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

const holdSame = (a: Draft, b: Draft | undefined): boolean =>
  a.text === b?.text && JSON.stringify(a.drawing) === JSON.stringify(b.drawing);

export function workIn({ version, text, drawing }: Draft): Work {
  if (version !== VERSION)
    throw new Error('This draft was saved by another version of the editor. It is kept as it is.');
  // With its images, a draft may be larger than a file may.
  return { level: validateLevel(JSON.parse(text)), drawing };
}

/** Its events are `state`, `fork` once it has moved to a new draft, and `list` when a draft has come, gone or changed. */
export class Drafts extends EventTarget {
  id = newId();
  state: SaveState = 'untouched';
  /** Whether the last write failed for want of room. */
  isFull = false;
  private readonly store = createStore(DATABASE, 'drafts');
  /** What this tab last wrote or read. */
  private kept: { work: Work; draft: Draft } | undefined;
  private waiting: Work | null = null;
  private writing: Promise<void> | null = null;
  private tabs: BroadcastChannel | undefined;

  /** Whether closing the page now would lose work. */
  get atRisk(): boolean {
    return this.state === 'saving' || this.state === 'failed';
  }

  get name(): string | undefined {
    return this.kept?.draft.name;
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
  switchTo(work: Work, [id, draft]: [string?, Draft?] = []): void {
    this.id = id ?? newId();
    this.kept = draft && { work, draft };
    if (!draft) return this.save(work);
    this.report('saved');
    void this.verify();
  }

  save(work: Work): void {
    this.waiting = work;
    this.writing ??= this.drain();
    this.report('saving');
  }

  async remove(id: string): Promise<void> {
    await del(id, this.store);
    this.announce();
  }

  /** Makes sure that the stored draft is still what this tab shows, and saves it again if it has gone. */
  async verify(): Promise<void> {
    const { id, kept } = this;
    if (!kept) return;
    const stored = await get<Draft>(id, this.store).catch(() => undefined);
    // A write that has begun since does its own check.
    if (kept !== this.kept || this.atRisk) return;
    if (stored) this.report(holdSame(stored, kept.draft) ? 'saved' : 'superseded');
    else this.save(kept.work);
  }

  private async drain(): Promise<void> {
    let state: SaveState = 'saved';
    for (let work; (work = this.waiting);) {
      this.waiting = null;
      state = await this.write(work).then(
        () => 'saved',
        (error: unknown) => {
          this.isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
          return 'failed';
        },
      );
    }
    this.writing = null;
    this.report(state);
    if (state === 'saved') this.announce();
  }

  private async write(work: Work): Promise<void> {
    const { level, drawing } = work;
    const { kept } = this;
    const contents = {
      version: VERSION,
      saved: Date.now(),
      stamp: newId(),
      text: JSON.stringify(level),
      drawing,
    };
    let draft = {
      ...contents,
      name: kept?.work.level.name === level.name ? kept.draft.name : await this.freeName(level),
    };
    let taken = false;
    // One transaction reads and writes, so two tabs cannot both find the draft to be theirs.
    const claim = (stored?: Draft): Draft => {
      taken = !!stored && !holdSame(stored, kept?.draft) && !holdSame(stored, draft);
      return taken ? stored! : draft;
    };
    await update(this.id, claim, this.store);
    const forked = taken;
    if (forked) {
      this.id = newId();
      draft = { ...contents, name: await this.freeName(level) };
      await update(this.id, claim, this.store);
    }
    this.kept = { work, draft };
    if (forked) this.dispatchEvent(new Event('fork'));
  }

  private async freeName(level: Level): Promise<string> {
    const taken = new Set((await this.list()).flatMap(([id, { name }]) => (id === this.id ? [] : name)));
    const plain = level.name.trim() || 'Untitled';
    let name = plain;
    for (let number = 2; taken.has(name); number++) name = `${plain} (${number})`;
    return name;
  }

  private announce(): void {
    this.connect().postMessage(null);
    this.dispatchEvent(new Event('list'));
  }

  /** Called only once IndexedDB has worked, since a browser that denies it may deny this too. */
  private connect(): BroadcastChannel {
    return (this.tabs ??= Object.assign(new BroadcastChannel(DATABASE), {
      onmessage: () => {
        void this.verify();
        this.dispatchEvent(new Event('list'));
      },
    }));
  }

  private report(state: SaveState): void {
    this.state = state;
    if (state === 'saved') {
      this.connect();
      keepStorage();
      try {
        sessionStorage.setItem(CURRENT, this.id);
      } catch {
        // A reload then opens the latest draft, which is this one unless another tab is at work.
      }
    }
    this.dispatchEvent(new Event('state'));
  }
}
