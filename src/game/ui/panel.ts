// The panels that are loaded on demand share one style sheet, which comes with the first of them.

import { adoptStyles, type Child } from '../../platform/dom.ts';
import type { Game } from '../game.ts';
import css from './panels.css?inline';

const styled = new WeakSet<Game>();

export function addPanelStyles(game: Game): void {
  if (!styled.has(game)) adoptStyles(game.shell.shadow, css);
  styled.add(game);
}

export function showPanel(game: Game, title: string, ...children: Child[]): void {
  addPanelStyles(game);
  // Play may have resumed while this was downloading.
  game.pause();
  game.shell.showPanel(title, ...children);
}
