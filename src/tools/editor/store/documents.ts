// Opens and exports levels: drafts, built-in levels, files and links. A failure leaves the open level as it
// was, and is reported in the status line.

import { messageOf } from '../../../platform/dom.ts';
import { saveFile } from '../../../platform/download.ts';
import { readLevelFile } from '../../../game/levels/file.ts';
import { loadBuiltIn } from '../../../game/levels/builtin.ts';
import type { Level } from '../../../engine/level/format.ts';
import { formatLevel } from '../../../engine/level/load.ts';
import { validateLevel } from '../../../game/levels/schema.ts';
import { sameValue } from '../model/paths.ts';
import { emptyRoom } from '../model/templates.ts';
import type { Session } from '../session.ts';
import { Drafts, workIn, type Draft, type SaveState, type Work } from './drafts.ts';
import { levelOf, LINK_PREFIX } from './share.ts';

const UNSAVED = 'This browser is not saving your work. Export the level to keep it.';
const FULL =
  'This browser’s storage is full, so your work is not saved. Export it, or delete drafts under Open.';

/** Includes what is being typed or drawn, but not a drag that may still be cancelled. */
function workOf(session: Session): Work {
  return { level: session.typing?.level ?? (session.beforeDrag ?? session).level, drawing: session.drawing };
}

export class Documents {
  readonly drafts = new Drafts();
  private exported: Level | null = null;
  /** What the drafts were last given. */
  private work: Work;

  /** It listens for as long as the page lives, since unsaved work outlasts a visit to the title screen. */
  constructor(private readonly session: Session) {
    const { drafts } = this;
    this.work = workOf(session);
    drafts.addEventListener('state', () => {
      if (drafts.state === 'failed') session.say(drafts.isFull ? FULL : UNSAVED, true);
      else if (drafts.state === 'saved' && session.notice?.text === FULL) session.set({ notice: null });
      else session.emit('save');
    });
    drafts.addEventListener('fork', () =>
      session.say(`Another tab has changed this level, so your edits here are saved as “${drafts.name}”.`),
    );
    session.addEventListener('change', () => {
      const before = this.work;
      this.work = workOf(session);
      if (!sameValue(before, this.work)) drafts.save(this.work);
    });
    const retry = (): unknown => drafts.state === 'failed' && drafts.save(this.work);
    // A typed edit was given to the drafts before it was made.
    session.addEventListener('commit', retry);
    // A draft that has been deleted may have left room.
    drafts.addEventListener('list', retry);
    // A tab that was asleep has heard nothing from the others.
    document.addEventListener('visibilitychange', () => void drafts.verify());
    addEventListener('beforeunload', (event) => this.wouldLoseWork && event.preventDefault());
  }

  /** No draft can hold a value that is being typed and would be refused. */
  get state(): SaveState {
    return this.session.typing?.level === null ? 'failed' : this.drafts.state;
  }

  private get wouldLoseWork(): boolean {
    const { session, drafts, exported, work } = this;
    const { history, typing } = session;
    if (typing?.level === null) return true;
    const edited = !!(typing ?? history.undoLabel ?? history.redoLabel) && work.level !== exported;
    return drafts.atRisk && (edited || !!work.drawing);
  }

  /** Opens the draft that was last worked on, if there is one. */
  resume(): Promise<void> {
    return this.attempt(async () => {
      const last = await this.drafts.last();
      if (last) await this.replace(workIn(last[1]), last);
    });
  }

  /** Opens the level in the page's address, if there is one. From then on it is a draft, so the address is cleared. */
  openLink(): Promise<void> {
    return this.attempt(async () => {
      const { hash } = location;
      if (!hash.startsWith(LINK_PREFIX)) return;
      history.replaceState(history.state, '', '#edit');
      await this.replace({ level: levelOf(hash) });
    });
  }

  openEmpty(): Promise<void> {
    return this.replace({ level: emptyRoom() });
  }

  openBuiltIn(name: string): Promise<void> {
    return this.attempt(async () => {
      await this.replace({ level: validateLevel(await loadBuiltIn(name)) });
    });
  }

  openFile(file: File): Promise<void> {
    return this.attempt(async () => this.replace({ level: await readLevelFile(file.name, file) }));
  }

  openDraft(id: string, draft: Draft): Promise<void> {
    return this.attempt(() => this.replace(workIn(draft), [id, draft]));
  }

  remove(id: string): Promise<void> {
    return this.attempt(() => this.drafts.remove(id));
  }

  export(): void {
    const level = (this.exported = this.session.level);
    const name =
      level.name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? 'level';
    // Validating puts the keys in one order, so the text does not depend on the order of the edits.
    saveFile(`${name}.json`, formatLevel(validateLevel(level)));
  }

  private async replace(work: Work, stored?: [string, Draft]): Promise<void> {
    const { session, drafts } = this;
    await drafts.settle();
    if (this.wouldLoseWork && !confirm(`“${session.level.name}” is neither saved nor exported. Discard it?`))
      return;
    this.work = work;
    session.open(work.level, work.drawing);
    drafts.switchTo(work, stored);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.session.say(messageOf(error), true);
    }
  }
}
