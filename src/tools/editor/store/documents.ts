// Opens and exports levels: drafts, built-in levels, files and links. A failure leaves the open level as it
// was, and is reported in the status line.

import { messageOf } from '../../../platform/dom.ts';
import { saveFile } from '../../../platform/download.ts';
import { mainFileOf } from '../../../platform/dropped.ts';
import { imagesAmong } from '../../../platform/images.ts';
import { embedImages } from '../../../engine/level/images.ts';
import { LevelError, type Problem } from '../../../engine/level/problem.ts';
import { readLevelFile } from '../../../game/levels/file.ts';
import { loadBuiltIn } from '../../../game/levels/builtin.ts';
import type { Level } from '../../../engine/level/format.ts';
import { validateLevel } from '../../../game/levels/schema.ts';
import { sameValue } from '../model/paths.ts';
import type { Session } from '../session.ts';
import { Drafts, workIn, type Draft, type SaveState, type Work } from './drafts.ts';
import { exportOf } from './export.ts';
import { levelOf, LINK_PREFIX } from './share.ts';

const UNSAVED = 'This browser is not saving your work. Export the level to keep it.';
const FULL =
  'This browser’s storage is full, so your work is not saved. Export it, or delete drafts under Open.';

/** Includes what is being typed or drawn, but not a drag that may still be cancelled. */
function workOf(session: Session): Work {
  return { level: session.typing?.level ?? (session.beforeDrag ?? session).level, drawing: session.drawing };
}

/** A level that cannot be opened until it has sound images. */
export interface Incomplete {
  readonly files: readonly File[];
  readonly problems: readonly Problem[];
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
      await this.replace({ level: await embedImages(levelOf(hash), imagesAmong([])) });
    });
  }

  openNew(level: Level): Promise<void> {
    return this.replace({ level });
  }

  openBuiltIn(name: string): Promise<void> {
    return this.attempt(async () => {
      await this.replace({ level: validateLevel(await loadBuiltIn(name)) });
    });
  }

  /** Opens the level among the files, with its images from among the rest. It says so if only they are wanting. */
  async openFiles(files: readonly File[]): Promise<Incomplete | undefined> {
    try {
      const file = mainFileOf(files);
      if (/\.zip$/i.test(file.name))
        throw new Error(`Unzip ${file.name} first, and then drop its folder here.`);
      await this.replace({ level: await readLevelFile(file.name, file, files) });
    } catch (error) {
      const { cause } = error as Error;
      const problems = cause instanceof LevelError ? cause.problems : [];
      if (problems.length > 0 && problems.every(({ path }) => path[0] === 'materials' && path[2] === 'image'))
        return { files, problems };
      this.session.say(messageOf(error), true);
    }
  }

  openDraft(id: string, draft: Draft): Promise<void> {
    return this.attempt(() => this.replace(workIn(draft), [id, draft]));
  }

  remove(id: string): Promise<void> {
    return this.attempt(() => this.drafts.remove(id));
  }

  export(): void {
    const { session } = this;
    const { name, contents } = exportOf((this.exported = session.level));
    saveFile(name, contents);
    if (name.endsWith('.zip'))
      session.say(`With its images the level is too large for one file, so ${name} has them beside it.`);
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
