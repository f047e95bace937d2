// The parts of the interface that open only when asked for. They are downloaded together once play can begin.

import panels from './panels.css?inline';
import play from './play/play.css?inline';
import races from './race/race.css?inline';
import study from './sun-study/study.css?inline';

export const styles = panels + study + play + races;
export { HelpPanel } from './help-panel.ts';
export { MapOverlay } from './map/overlay.ts';
export { askForHint } from './play/hints.ts';
export { RunHud } from './play/run-hud.ts';
export { dailyTableOf } from './race/daily.ts';
export { playFinale } from './race/finale.ts';
export { dailyButton, endButtons, raceButton, verdict } from './race/menus.ts';
export { joinRaces } from './race/session.ts';
export { savedRunsPanel, scoresPanel } from './run-panels.ts';
export { settingsPanel } from './settings-panel.ts';
export { Stats } from './stats.ts';
export { SunStudy } from './sun-study/panel.ts';
export { watchStudy } from './sun-study/session.ts';
