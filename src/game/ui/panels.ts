// The parts of the interface that open only when asked for. They are downloaded together once play can begin.

export { default as styles } from './panels.css?inline';
export { HelpPanel } from './help-panel.ts';
export { MapOverlay } from './map/overlay.ts';
export { savedRunsPanel, scoresPanel } from './run-panels.ts';
export { settingsPanel } from './settings-panel.ts';
export { Stats } from './stats.ts';
export { SunStudy } from './sun-study/panel.ts';
