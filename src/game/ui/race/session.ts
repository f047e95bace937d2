// Joins ghosts, links and the ending to a game, once their code has arrived.

import { addFinale, liftView } from '../../props/finale.ts';
import { addGhost } from '../../props/ghost.ts';
import type { Ui } from '../ui.ts';
import { finaleTimeOf } from './finale.ts';
import { followLinks } from './link.ts';
import { followRuns, raceOf } from './race.ts';

export function joinRaces(ui: Ui): void {
  const { game } = ui;
  game.viewer.extras = {
    aim(moment, state) {
      const time = finaleTimeOf(state);
      if (time !== undefined) liftView(moment, game.run.world.level, time);
    },
    addProps(context) {
      const [time, race] = [finaleTimeOf(context.state), raceOf(ui)];
      if (time !== undefined) addFinale(context, time);
      else if (race && !game.isStill && !context.state.won) addGhost(context, race.ghost);
    },
  };
  followRuns(ui);
  if (ui.options.wholePage) followLinks(ui);
}
