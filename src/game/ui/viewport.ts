// The game's own element. Its shadow root keeps the game's styles in and the host page's out, and holds the picture.
// With `ui: false` that is all there is; otherwise app.ts renders the interface beside the picture.

import { h, render, type ComponentChildren } from 'preact';
import { adoptStyles } from '../../platform/dom.ts';
import css from './viewport.css?inline';

export interface Viewport {
  readonly host: HTMLElement;
  readonly shadow: ShadowRoot;
  readonly root: HTMLElement;
  /** Holds the canvas. */
  readonly stage: HTMLElement;
}

/** Rendering this again into the shadow root keeps the same `root` and `stage`. */
export const viewportWith = (attributes: object, ...overlay: ComponentChildren[]): ComponentChildren =>
  h(
    'div',
    { class: 'game', ...attributes },
    h('div', { class: 'stage', role: 'img', 'aria-label': 'The view' }),
    ...overlay,
  );

export function createViewport(parent: HTMLElement, signal: AbortSignal): Viewport {
  const host = parent.appendChild(document.createElement('rotunda-game'));
  const shadow = host.attachShadow({ mode: 'open' });
  adoptStyles(shadow, css);
  render(viewportWith({}), shadow);
  signal.addEventListener('abort', () => {
    render(null, shadow);
    host.remove();
  });
  return { host, shadow, root: shadow.querySelector('.game')!, stage: shadow.querySelector('.stage')! };
}
