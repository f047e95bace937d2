// The heavy work that is shared out among the cores, in the page and in Node alike: baking, and making pixels.

import { Baker } from '../light/bake/baker.ts';
import { generateMaterial } from '../materials/generate.ts';
import type { Layers } from '../materials/material.ts';
import { makeSprites } from '../../game/props/sprites.ts';

export class Helper extends Baker {
  material(name: string, size: number): Layers {
    return generateMaterial(name, size);
  }

  sprites(): Layers {
    return makeSprites();
  }
}
