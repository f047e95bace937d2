// What is known about one bird.

import type { Body } from '../../world/collision.ts';

export interface Bird extends Body {
  readonly kind: 'pigeon' | 'swift';
  flying: boolean;
}
