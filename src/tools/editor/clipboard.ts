// Copy, cut and paste, as the text of a level. A part's place in the order decides what it overrides, and the
// text cannot hold that, so the last cut is remembered here and is pasted back where it was.

import { formatLevel } from '../../engine/level/load.ts';
import { parseLevel } from '../../game/levels/schema.ts';
import { deleted } from './model/arrange.ts';
import { clipping, pasted, type Cut } from './model/clipping.ts';
import type { History } from './model/history.ts';
import { sameValue } from './model/paths.ts';
import type { Session } from './session.ts';

export class Clipboard {
  /** `history` stands for the level that was open, whatever edits have followed. */
  private last?: Cut & { text: string; history: History };

  constructor(private readonly session: Session) {}

  /** The selection as text, unless it is only the start. */
  copy(everyCopy = false): string | undefined {
    const { session } = this;
    this.last = undefined;
    if (session.selection.some(({ path }) => path[0] !== 'start'))
      return formatLevel(clipping(session, everyCopy));
    session.say('A level has only one start. Move it instead.', true);
  }

  cut(): string | undefined {
    const { session } = this;
    const text = this.copy(true);
    const before = { level: session.level, selection: session.selection };
    if (text && session.edit('Cut', deleted))
      this.last = { before, rest: session.level, text, history: session.history };
    return text;
  }

  paste(text: string): void {
    const { session, last } = this;
    const remarks: string[] = [];
    const done = session.edit('Paste', ({ level }) => {
      const other = parseLevel(text);
      const isLastCut = last?.history === session.history && sameValue(parseLevel(last.text), other);
      const { version, notes } = pasted(level, other, isLastCut ? last : undefined);
      remarks.push(...notes);
      return version;
    });
    if (done && remarks.length > 0) session.say(remarks.join(' '));
  }
}
