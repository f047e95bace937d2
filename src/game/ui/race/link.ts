// Copies a finished run as a link, and offers to watch or race the run of a link that has been opened.

import { h } from 'preact';
import { grouped } from '../../../engine/level/limits.ts';
import { listen } from '../../../platform/dom.ts';
import { DEFAULT_LEVEL, isBuiltIn } from '../../levels/builtin.ts';
import { releasedName } from '../../levels/released.ts';
import { dailyDayOf } from '../../rules/daily.ts';
import type { Replay } from '../../rules/recorder.ts';
import { hashOf, replayOf, RUN_PREFIX } from '../../rules/replay-link.ts';
import { sceneToQuery } from '../../rules/scene.ts';
import { watch } from '../open.ts';
import type { Ui } from '../ui.ts';
import { button, primaryButton, type View } from '../widgets.ts';
import { summaryOf } from '../words.ts';
import { titleOfDay } from './daily.ts';
import { race } from './race.ts';

/** Chat and mail programs cut longer links. */
const SAFE_CHARACTERS = 8000;

/** The name or path by which another browser finds the run's level. One that was opened from a file has none. */
function levelOf({ game }: Ui, { levelHash, scene }: Replay): string | undefined {
  const level = releasedName(levelHash) ?? (isBuiltIn(scene.level) ? scene.level : game.scene.level);
  return typeof level === 'string' ? level : undefined;
}

async function copyLink(ui: Ui, replay: Replay, level: string): Promise<void> {
  const query = level === DEFAULT_LEVEL ? '' : `?${sceneToQuery({ level })}`;
  const link = location.origin + location.pathname + query + hashOf(replay);
  const warning = `It has ${grouped(link.length)} characters, and a chat or mail program may cut it.`;
  const advice = link.length > SAFE_CHARACTERS ? ` ${warning}` : '';
  try {
    await navigator.clipboard.writeText(link);
    ui.notify(`The link to this run is copied.${advice}`);
  } catch {
    // Only a secure page has a clipboard.
    const onFocus = (event: Event): void => (event.target as HTMLInputElement).select();
    const more = h('input', { class: 'link', readOnly: true, value: link, 'aria-label': 'Link', onFocus });
    ui.showPanel({ title: 'Link to this run', text: `Copy it from here.${advice}`, more });
  }
}

/** A game in someone else's page has no address of its own to give. */
export function linkButton(ui: Ui, replay: Replay): View {
  const level = ui.options.wholePage && levelOf(ui, replay);
  return level && button('Copy link', () => ui.attempt(() => copyLink(ui, replay, level)));
}

function offer(ui: Ui, replay: Replay): void {
  const day = dailyDayOf(replay.scene);
  ui.showPanel({
    title: 'A run to beat',
    text: `${day ? titleOfDay(day) : replay.levelName}: ${summaryOf(replay)}, score ${replay.result.score}.`,
    more: h(
      'div',
      { class: 'actions offer' },
      primaryButton('Race', () => race(ui, replay)),
      button('Watch', () => watch(ui, replay)),
    ),
  });
}

/** A link may also be pasted over the address of a page that is open. */
export function followLinks(ui: Ui): void {
  function read(): void {
    const { hash } = location;
    if (hash.startsWith(RUN_PREFIX)) ui.game.whenIdle(() => ui.attempt(() => offer(ui, replayOf(hash))));
  }
  // The same link again brings no hashchange.
  listen(window, 'popstate', ui.game.signal, read);
  read();
}
