// What happens as the sun study opens and closes: a run is set aside and taken up again, and the overlay goes. A link
// to a moment opens it.

import { setClock } from '../../../engine/sky/sun.ts';
import { inSolarTime } from '../../rules/scene-clock.ts';
import { hourOf } from '../../rules/scene-values.ts';
import type { Ui } from '../ui.ts';
import { STUDY_HASH } from './follow-run.ts';
import { isPlainVisit, StudyRun } from './study-run.ts';

function open(ui: Ui): void {
  const { game } = ui;
  if (game.run.suspended || isPlainVisit(game.run)) return;
  const run = new StudyRun(game.run, game.input);
  ui.savedRuns.save();
  ui.studied = run.state;
  game.begin(run);
}

function close(ui: Ui): void {
  const { game } = ui;
  const { suspended, state } = game.run;
  if (game.scene.overlay) game.set({ overlay: undefined });
  if (suspended) {
    // The camera is a setting, which the next step records.
    if (!suspended.watching) suspended.state.camera = state.camera;
    game.begin(suspended);
  }
  if (ui.address.follower || location.hash === STUDY_HASH) ui.address.write();
}

function openAtLinkedMoment(ui: Ui): void {
  const { game } = ui;
  ui.toggleSunStudy();
  // The game's own day has been running while this code came.
  const { world, state } = game.run;
  const { time } = inSolarTime(world.level, game.scene);
  if (time) setClock(state, state.date, hourOf(time));
}

/** Call it once, when this code has arrived. */
export function watchStudy(ui: Ui): void {
  let isOpen = false;
  ui.game.events.on('change', () => {
    if (isOpen === !!ui.studied) return;
    isOpen = !isOpen;
    (isOpen ? open : close)(ui);
  });
  if (ui.options.wholePage && location.hash === STUDY_HASH && !ui.studied) openAtLinkedMoment(ui);
}
