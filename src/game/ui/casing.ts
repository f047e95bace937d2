// The game's own piece of the page: a shadow root that keeps its styles in and the host's out, holding the
// picture and the notices. That is all that a first frame needs; shell.ts adds the HUD and the menus.

import { adoptStyles, h } from '../../platform/dom.ts';
import css from './casing.css?inline';

const NOTICE_MS = 8000;

export const masthead = (): HTMLElement =>
  h('header', {}, h('h1', {}, 'Rotunda'), h('p', {}, 'A walk through the Pantheon'));

export const loadingScreen = (progress: HTMLProgressElement): HTMLElement =>
  h(
    'section',
    { class: 'loading', role: 'dialog', 'aria-label': 'Loading', tabindex: -1 },
    masthead(),
    h('footer', {}, progress),
  );

export const loadingBar = (): HTMLProgressElement => h('progress', { value: 0.15, 'aria-label': 'Loading' });

export class Casing {
  readonly host = document.createElement('rotunda-game');
  readonly shadow = this.host.attachShadow({ mode: 'open' });
  readonly stage = h('div', { class: 'stage', role: 'img', 'aria-label': 'The view' });
  readonly root = h('div', { class: 'game', tabindex: 0, role: 'application', 'aria-label': 'Rotunda' });
  /** Where keys count: anywhere if the game is the whole page, and otherwise only inside it. */
  readonly keysFrom: EventTarget;
  private readonly notices = h('div', { class: 'notices', role: 'status' });

  constructor(
    parent: HTMLElement,
    readonly wholePage: boolean,
    signal: AbortSignal,
  ) {
    this.keysFrom = wholePage ? window : this.host;
    this.root.classList.toggle('whole-page', wholePage);
    adoptStyles(this.shadow, css);
    this.root.append(this.stage, this.notices);
    this.shadow.append(this.root);
    parent.append(this.host);
    signal.addEventListener('abort', () => this.host.remove());
  }

  /** Shows a line for a while, or until the function that this returns is called. */
  notify(text: string, lasting = false): () => void {
    for (const shown of this.notices.children) if (shown.textContent === text) shown.remove();
    const notice = this.notices.appendChild(h('p', {}, text));
    if (!lasting) setTimeout(() => notice.remove(), NOTICE_MS);
    return () => notice.remove();
  }
}
