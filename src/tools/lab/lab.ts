// The lab: does this GPU draw the right picture, and if not, where and why? This file puts it on the page.

import { h, render } from 'preact';
import { adoptStyles } from '../../platform/dom.ts';

import type { Scene } from '../../game/rules/scene.ts';
import cardStyles from './cards.css?inline';
import styles from './lab.css?inline';
import { Layout } from './layout.ts';
import screenStyles from './screens.css?inline';

/** Returns the function that closes it. */
export function openLab(element: HTMLElement, scene: Scene): () => void {
  const closing = new AbortController();
  const host = element.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root, styles + screenStyles + cardStyles);
  render(h(Layout, { scene, signal: closing.signal }), root);

  return () => {
    closing.abort();
    render(null, root);
    host.remove();
  };
}
