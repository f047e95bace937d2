// Unfinished runs in IndexedDB. A run is `[key]`, with its level at `[key, 'level']` and its inputs in chunks at
// `[key, 0]` and on. So a save in play writes only the latest chunk, however long the run. A page that
// closes may abandon its last writes, so those go to `sessionStorage` too, and the next page in the tab finishes them.

import { createStore, entries, promisifyRequest } from 'idb-keyval';
import { fromBase64, toBase64 } from '../../engine/image/base64.ts';
import { STORAGE_PREFIX } from '../../platform/published.ts';
import { STEP_BYTES, type Replay } from '../rules/recorder.ts';

export interface SavedRun {
  /** The tab that played it, which is offered its own runs first. */
  tab: string;
  /** Milliseconds since 1970. */
  when: number;
  replay: Replay;
  /** The level as JSON, unless it is built in. */
  levelText: string | null;
  /** The sun study moves the sun, which no input records. */
  date: string;
  hour: number;
}

export type Entry = [key: string, saved: SavedRun];

type Head = Omit<SavedRun, 'replay' | 'levelText'> & { version: number; replay: Omit<Replay, 'inputs'> };
type Parts = Map<number | 'level' | undefined, unknown>;

const VERSION = 1;
const UNWRITTEN = `${STORAGE_PREFIX}:unwritten-run:`;
/** Chrome sends a value of over 64 kB by a slower way, which a page that is closing does not finish. */
const CHUNK_BYTES = 4096 * STEP_BYTES;

/** Null if a part is missing or damaged, or of a later version. */
function assemble(parts: Parts): SavedRun | null {
  const head = parts.get(undefined) as Head | undefined;
  const steps = head?.replay?.result?.steps ?? -1;
  if (head?.version !== VERSION || !head.replay?.scene || !parts.has('level')) return null;
  if (!Number.isInteger(steps) || steps < 0 || steps * STEP_BYTES > parts.size * CHUNK_BYTES) return null;
  const inputs = new Uint8Array(steps * STEP_BYTES);
  for (let at = 0; at < inputs.length; at += CHUNK_BYTES) {
    const chunk = parts.get(at / CHUNK_BYTES);
    if (!(chunk instanceof Uint8Array) || chunk.length !== Math.min(CHUNK_BYTES, inputs.length - at))
      return null;
    inputs.set(chunk, at);
  }
  return { ...head, replay: { ...head.replay, inputs }, levelText: parts.get('level') as string | null };
}

function put(runs: IDBObjectStore, [key, saved]: Entry, storedSteps: number): void {
  const {
    replay: { inputs, ...replay },
    levelText,
    ...rest
  } = saved;
  runs.put({ ...rest, version: VERSION, replay } satisfies Head, [key]);
  if (storedSteps === 0) runs.put(levelText, [key, 'level']);
  for (let i = Math.floor((storedSteps * STEP_BYTES) / CHUNK_BYTES); i * CHUNK_BYTES < inputs.length; i++)
    runs.put(inputs.slice(i * CHUNK_BYTES, (i + 1) * CHUNK_BYTES), [key, i]);
}

const toText = (saved: SavedRun): string =>
  JSON.stringify(saved, (_, value: unknown) => (value instanceof Uint8Array ? toBase64(value) : value));

const fromText = (text: string): SavedRun =>
  JSON.parse(text, (name, value: string) => (name === 'inputs' ? fromBase64(value) : value)) as SavedRun;

/** Its promises reject if storage is denied or full. */
export class RunStore {
  private readonly store = createStore(`${STORAGE_PREFIX}-runs`, 'runs');
  private readonly unwritten = new Map<string, SavedRun>();

  /** Call it as the page closes. */
  handOver(): void {
    try {
      for (const [key, saved] of this.unwritten) sessionStorage.setItem(UNWRITTEN + key, toText(saved));
    } catch {
      // Storage is denied or full. The save before this one is a few seconds older.
    }
  }

  /** A run that cannot be read is passed over, and left where it is. */
  async read(): Promise<Entry[]> {
    await this.finishUnwritten().catch(() => {});
    const found = new Map<string, Parts>();
    for (const [[key, part], value] of await entries<[string, number | 'level'], unknown>(this.store))
      found.set(key, (found.get(key) ?? new Map()).set(part, value));
    return [...found].flatMap(([key, parts]): Entry[] => {
      const saved = assemble(parts);
      return saved ? [[key, saved]] : [];
    });
  }

  /** Writes a run, less the steps that are stored already, and deletes others: all of that, or none. */
  async write(entry: Entry | null, storedSteps: number, dropped: string[]): Promise<void> {
    if (entry) this.unwritten.set(...entry);
    for (const key of dropped) this.unwritten.delete(key);
    await this.store('readwrite', (runs) => {
      if (entry) put(runs, entry, storedSteps);
      // An array sorts after every other kind of key.
      for (const key of dropped) runs.delete(IDBKeyRange.bound([key], [key, []]));
      // Left to commit by itself, a transaction is abandoned if the page is closing.
      runs.transaction.commit();
      return promisifyRequest(runs.transaction);
    });
    if (!entry || this.unwritten.get(entry[0]) !== entry[1]) return;
    this.unwritten.delete(entry[0]);
    sessionStorage.removeItem(UNWRITTEN + entry[0]);
  }

  private async finishUnwritten(): Promise<void> {
    for (const [name, text] of Object.entries<string>(sessionStorage))
      if (name.startsWith(UNWRITTEN)) await this.write([name.slice(UNWRITTEN.length), fromText(text)], 0, []);
  }
}
