// The level's problems. Choosing one selects what it is about, and brings its place into view.

import { h } from 'preact';
import { describePath, metres, type Problem } from '../../../engine/level/problem.ts';
import { itemsOf } from '../model/items.ts';
import { isWithin } from '../model/paths.ts';
import { targetAt } from '../model/targets.ts';
import type { Workspace } from '../workspace.ts';
import { button, type WorkspaceProps, type View } from './controls.ts';

function visit({ session, plan }: Workspace, { path, at }: Problem): void {
  const about = itemsOf(session.level).find(
    (item) =>
      path.length > 0 &&
      (isWithin(path, item.path) || isWithin(item.path, path.slice(0, path[0] === 'links' ? 2 : undefined))),
  );
  session.reveal(about ? [targetAt(about.path)] : []);
  if (at) plan.pan(at[0] - plan.view.x, at[1] - plan.view.y);
}

export function Problems({ workspace }: WorkspaceProps): View {
  const { problems } = workspace.session;
  const entry = (problem: Problem): View => {
    const place = [
      describePath(problem.path),
      problem.at && `at ${problem.at.map(metres).join(', ')}`,
    ].filter(Boolean);
    return h(
      'li',
      null,
      button([problem.message, h('small', null, place.join(' '))], () => visit(workspace, problem)),
    );
  };
  return h(
    'section',
    { class: 'problems', 'aria-label': 'Problems', 'aria-busy': !problems },
    h('h2', null, 'Problems'),
    h(
      'div',
      { class: 'scroll' },
      problems?.length
        ? h('ul', null, problems.map(entry))
        : h(
            'p',
            { class: problems ? 'good' : '' },
            problems ? 'None. The level can be played.' : 'Checking…',
          ),
    ),
  );
}
