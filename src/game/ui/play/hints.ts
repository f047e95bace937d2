// A hint comes only when it is asked for, and each asking tells a little more. It closes after its last text, and
// when the player moves on to another.

import { h } from 'preact';
import { hintAt } from '../../rules/hints.ts';
import type { Run } from '../../rules/run.ts';
import type { State } from '../../rules/state.ts';
import type { Ui } from '../ui.ts';
import { button, icon, type UiProps, type View } from '../widgets.ts';
import { useRunValue } from './hooks.ts';
import { keyCap } from './use-button.ts';

const LAMP = 'M9.5 17v-1.5a5.5 5.5 0 1 1 5 0V17zm1 3h3';
/** Seconds with the same hint on offer, after which its button stands out. */
const STUCK_SECONDS = 60;

/** The hint on offer, the second from which it has been, and how many of its texts have been asked for. */
interface Offer {
  index: number;
  since: number;
  told: number;
}

const offers = new WeakMap<State, Offer>();

function offerIn({ world, state, watching }: Run): Offer {
  const index = watching ? -1 : hintAt(world.level, state);
  if (offers.get(state)?.index !== index) offers.set(state, { index, since: state.seconds, told: 0 });
  return offers.get(state)!;
}

export function askForHint(ui: Ui): void {
  const { run, screen } = ui.game;
  if (screen !== 'playing') return;
  const { hints = [] } = run.world.level;
  const offer = offerIn(run);
  if (offer.index >= 0) offer.told = (offer.told + 1) % (hints[offer.index].texts.length + 1);
  else if (hints.length > 0 && !run.watching) ui.notify('There is no hint for this place.');
  offer.since = run.state.seconds;
}

function readOffer(run: Run): Pick<Offer, 'index' | 'told'> & { isStuck: boolean } {
  const { index, told, since } = offerIn(run);
  return { index, told, isStuck: run.state.seconds - since > STUCK_SECONDS };
}

export function Hints({ ui }: UiProps): View {
  const { index, told, isStuck } = useRunValue(ui.game, readOffer);
  const texts = ui.game.run.world.level.hints?.[index]?.texts;
  if (!texts) return null;
  const isLast = told === texts.length;
  const label =
    told === 0 ? 'Hint' : isLast ? 'Hide' : told === texts.length - 1 ? 'Show the answer' : 'Tell me more';
  return h(
    'div',
    { class: isStuck && told === 0 ? 'advice stuck' : 'advice' },
    h(
      'p',
      { role: 'status' },
      told > 0 && [
        h('small', null, `Hint ${told} of ${texts.length} · costs nothing`),
        h('span', null, texts[told - 1]),
      ],
    ),
    button([icon(LAMP), label, keyCap(ui, 'hint')], () => ui.controls.command('hint'), {
      // The focus stays where it was, so that Space goes on jumping.
      onMouseDown: (event: Event) => event.preventDefault(),
    }),
  );
}
