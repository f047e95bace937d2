// The views over which the lab and the command line compare a level.

import type { Level } from '../level/format.ts';
import hypogeum from '../level/hypogeum/views.json';
import pantheon from '../level/pantheon/views.json';
import { viewsOf, type View } from '../render/parity.ts';
import { parseScene, type Scene } from '../sim/scene.ts';

export function standardViews(scene: Scene, level: Level): View[] {
  const own = scene.level === 'hypogeum' ? hypogeum : scene.level === 'pantheon' ? pantheon : null;
  return own?.map((view) => ({ name: view.name, scene: parseScene(view) })) ?? viewsOf(scene, level);
}
