// Everything that a frame is drawn from but that does not change with each frame. Its parts are replaced,
// never edited, so a renderer uploads one again only when it meets a new object.

import type { Lighting } from '../light/lighting.ts';
import type { Layers, MaterialSet } from '../materials/material.ts';
import type { World } from '../world/world.ts';
import type { ShadowMap } from './shadow-map.ts';

export interface RenderResources {
  readonly world: World;
  materials: MaterialSet;
  /** From 0 to 1: how much of the materials' finest levels to show, so that detail can fade in. */
  detail: number;
  /** Billboard shapes. Alpha is coverage, and colour is not premultiplied. */
  sprites: Layers;
  lighting: Lighting;
  /** Shadows fade from `shadow` to `nextShadow` as `shadowBlend` goes from 0 to 1. In a still, they are one map. */
  shadow: ShadowMap;
  nextShadow: ShadowMap;
  shadowBlend: number;
  /** The map that will follow those, if it is ready: the GPU uploads it a slice a frame. */
  comingShadow: ShadowMap | null;
}
