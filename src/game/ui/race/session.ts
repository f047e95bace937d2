// Joins ghosts, links and the ending to a game, once their code has arrived.

import { addFinale, liftView } from '../../props/finale.ts';
import { addGhost } from '../../props/ghost.ts';
import { cameraInPlay, withSettings } from '../../storage/settings.ts';
import type { Ui } from '../ui.ts';
import { dayOfRun } from './daily.ts';
import { finaleOf } from './finale.ts';
import { followLinks } from './link.ts';
import { followRuns, raceOf } from './race.ts';

export function joinRaces(ui: Ui): void {
  const { game } = ui;
  game.describer.race = {
    aim(moment, state) {
      const finale = finaleOf(state);
      if (finale) liftView(moment, finale);
    },
    addProps(context) {
      const [finale, race] = [finaleOf(context.state), raceOf(ui)];
      if (finale) addFinale(context, finale);
      else if (race && !game.isStill && !context.state.won) addGhost(context, race.ghost);
    },
  };
  // A page that is reloaded in a daily run has a pose, which would make it a view and not play.
  if (dayOfRun(game.run) && !game.run.watching && !withSettings(game.scene, game.settings).camera)
    game.run.state.camera = cameraInPlay(game.run.world.level);
  followRuns(ui);
  if (ui.options.wholePage) followLinks(ui);
}
