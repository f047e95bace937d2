// Line drawings on a 24-unit square, for the HUD and the map. Fonts cannot be trusted with the planets:
// some lack them, and phones turn Venus and Mars into emoji.

import type { Planet } from '../levels/format.ts';

export const PLANETS: Record<Planet, string> = {
  sol: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16m0 7a1 1 0 1 0 0 2 1 1 0 0 0 0-2',
  luna: 'M7.5 3.7a8.6 8.6 0 1 1 0 16.6 9.6 9.6 0 0 0 0-16.6z',
  mercury: 'M8 2a4 4 0 0 0 8 0m-4 4a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9m0 9v7m-3.5-3.5h7',
  venus: 'M12 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11m0 11v8m-4-4h8',
  mars: 'M10 8a6 6 0 1 0 0 12 6 6 0 0 0 0-12m4.3 1.7L20 4m-5.5 0H20v5.5',
  jupiter: 'M4.5 8c0-5 7-5.5 7-.5 0 3.5-3 6.5-7 9H20M16 4v17.5',
  saturn: 'M9 2v15M5.5 5.5h7M9 12c2-4 8-3.5 8 .5 0 3-3.5 4.5-3.5 7.5 0 1.5 1.5 2 3 1',
};

export const ICONS = {
  pause: 'M9 6v12m6-12v12',
  map: 'M4 7v12l5-2 6 2 5-2V5l-5 2-6-2zm5-2v12m6-10v12',
  rain: 'M12 4c3 4 5.5 7 5.5 10a5.5 5.5 0 0 1-11 0C6.5 11 9 8 12 4z',
  restart: 'M5.5 9.5A7 7 0 1 1 5.2 14M5 5v4.5h4.5',
  screenshot: 'M4 8h4l1.5-2h5L16 8h4v10H4zm8 2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6',
  sun: 'M3 17h18M7 17a5 5 0 0 1 10 0M12 6v2.5M5 10l1.7 1.7M19 10l-1.7 1.7',
  mute: 'M4 10v4h3l4 4V6l-4 4zm11-.5a4 4 0 0 1 0 5M17.5 7a7.5 7.5 0 0 1 0 10',
  muted: 'M4 10v4h3l4 4V6l-4 4zm11-.5 5 5m0-5-5 5',
  close: 'M7 7l10 10m0-10L7 17',
  arrow: 'M12 3l6 17-6-4-6 4z',
};
