// The source of any variant of the shaders. A file that a `#pragma` names is put in only where a switch calls for it.

import beams from '../../../../shaders/beams.glsl';
import billboardFragment from '../../../../shaders/billboard.frag';
import billboardVertex from '../../../../shaders/billboard.vert';
import glareFragment from '../../../../shaders/glare.frag';
import glareVertex from '../../../../shaders/glare.vert';
import glass from '../../../../shaders/glass.glsl';
import highlight from '../../../../shaders/highlight.glsl';
import shafts from '../../../../shaders/shafts.glsl';
import { spanSourcesOf } from './span-sources.ts';
import { FEATURES, SWITCHES } from './switches.ts';

const { BEST, BILLBOARDS, GLARE_PASSES, GLASS, TINTED } = SWITCHES;

/** The vertex shader's and the fragment shader's. So many floats of the uniforms are `relayed`. */
export function sourcesOf(variant: number, relayed = 0): string[] {
  const parts = {
    ...(variant & (FEATURES.BEAMS | FEATURES.DUST) && { beams }),
    ...(variant & (GLASS | TINTED) && { glass }),
    ...(variant & BEST && { highlight, shafts }),
  };
  if (variant & BILLBOARDS)
    return spanSourcesOf(variant, relayed, parts, [billboardVertex, billboardFragment]);
  if (variant & GLARE_PASSES) return spanSourcesOf(variant, relayed, parts, [glareVertex, glareFragment]);
  return spanSourcesOf(variant, relayed, parts);
}
