// The oldest browsers that the game runs in, and how to tell an older one. index.html says the same, for a
// browser too old to run this.

import { IS_PUBLISHED } from './published.ts';

export const NEEDS: string = `${IS_PUBLISHED ? 'This page' : 'Rotunda'} needs Chrome or Edge 111, Firefox 121, or Safari 16.4 (iOS 16.4), or later.`;

/** Between them, these arrived last of all that the game uses, in each of those browsers. */
export const isSupported = (): boolean =>
  'adoptedStyleSheets' in document &&
  'DecompressionStream' in window &&
  'toSorted' in Array.prototype &&
  CSS.supports('selector(:has(a))') &&
  CSS.supports('color', 'color-mix(in srgb, red, red)');
