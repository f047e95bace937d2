// Levels in and out of the session: drafts, built-in levels, files and links. Whatever fails here leaves the
// open level as it was, and says why.

import { messageOf } from '../../app/dom.ts';
import { saveFile } from '../../app/download.ts';
import { readLevelFile } from '../../app/level-file.ts';
import { loadBuiltIn } from '../../level/builtin.ts';
import type { Level } from '../../level/format.ts';
import { formatLevel, validateLevel } from '../../level/load.ts';
import { emptyRoom } from '../model/templates.ts';
import type { Session } from '../session.ts';
import { Drafts, levelIn, type Draft } from './drafts.ts';
import { levelOf, LINK_PREFIX } from './share.ts';

const FORKED = 'Another tab has changed this level, so your edits here are saved as a separate draft.';
const UNSAVED = 'This browser is not saving your work. Export the level to keep it.';

export class Library {
  readonly drafts = new Drafts();
  private exported: Level | null = null;

  /** It listens for as long as the page lives, since unsaved work outlasts a visit to the title screen. */
  constructor(private readonly session: Session) {
    const { drafts } = this;
    drafts.onChange = () => (drafts.state === 'failed' ? session.say(UNSAVED, true) : session.emit('save'));
    drafts.onFork = () => session.say(FORKED);
    session.addEventListener('commit', () => drafts.save(session.level));
    addEventListener('beforeunload', (event) => this.wouldLoseWork && event.preventDefault());
  }

  private get wouldLoseWork(): boolean {
    const { session, drafts, exported } = this;
    return (
      drafts.atRisk &&
      session.level !== exported &&
      !!(session.history.undoLabel ?? session.history.redoLabel)
    );
  }

  /** Opens the draft that was last worked on, if there is one. */
  resume(): Promise<void> {
    return this.attempt(async () => {
      const last = await this.drafts.last();
      if (last) await this.replace(levelIn(last[1]), last);
    });
  }

  /** Opens the level in the page's address, if there is one. From then on it is a draft, so the address is cleared. */
  openLink(): Promise<void> {
    return this.attempt(async () => {
      const { hash } = location;
      if (!hash.startsWith(LINK_PREFIX)) return;
      history.replaceState(history.state, '', '#edit');
      await this.replace(levelOf(hash));
    });
  }

  openEmpty(): Promise<void> {
    return this.replace(emptyRoom());
  }

  openBuiltIn(name: string): Promise<void> {
    return this.attempt(async () => {
      await this.replace(validateLevel(await loadBuiltIn(name)));
    });
  }

  openFile(file: File): Promise<void> {
    return this.attempt(async () => this.replace(await readLevelFile(file.name, file)));
  }

  openDraft(id: string, draft: Draft): Promise<void> {
    return this.attempt(() => this.replace(levelIn(draft), [id, draft]));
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

  private async replace(level: Level, stored?: [string, Draft]): Promise<void> {
    const { session, drafts } = this;
    await drafts.settle();
    if (this.wouldLoseWork && !confirm(`“${session.level.name}” is neither saved nor exported. Discard it?`))
      return;
    drafts.switchTo(stored);
    session.open(level);
    if (!stored) drafts.save(level);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.session.say(messageOf(error), true);
    }
  }
}
