// The peer's work before it draws: the product's own camera, sky and props, without the walk. It keeps the
// exposures that it is given. In a level with links it takes its views from one walk of the pose, which is not timed.

import { vec3 } from 'gl-matrix';
import { Daylight, daylightOf } from '../../src/engine/sky/daylight.ts';
import type { State } from '../../src/game/rules/state.ts';
import { fillUniforms, puddlesOf } from '../../src/engine/view/fill-uniforms.ts';
import { Frame } from '../../src/engine/view/frame.ts';
import { Projector } from '../../src/engine/view/projector.ts';
import { gatherProps } from '../../src/game/props/all.ts';
import { Reflections } from '../../src/engine/view/reflections.ts';
import type { RenderResources } from '../../src/engine/view/render-resources.ts';
import { Viewer, type ViewOptions } from '../../src/game/viewer.ts';

export class PeerViewer {
  private readonly viewer = new Viewer(gatherProps);
  readonly walked = this.viewer.frame;
  /** How many poses have been walked. */
  walks = 0;
  readonly frame = new Frame(this.walked.views);
  readonly reflections = new Reflections();
  private walkedFor?: ViewOptions;
  private readonly projector = new Projector();
  private readonly daylight = new Daylight();

  look(resources: RenderResources, state: State, options: ViewOptions): Frame {
    const { frame, reflections } = this;
    const { camera } = frame;
    const { hasLinks } = resources.world;
    if (hasLinks && options !== this.walkedFor) {
      this.viewer.look(resources, state, (this.walkedFor = options));
      this.walks++;
    }
    const moment = this.viewer.describe(resources, state, options);
    frame.resources = resources;
    frame.world = resources.world;
    camera.aim(moment.camera, (frame.width = options.width), (frame.height = options.height), 'fast');
    fillUniforms(frame, moment, daylightOf(this.daylight, moment.sun, moment.weather.cloud));
    reflections.puddles = puddlesOf(frame, moment);

    if (!hasLinks) {
      const view = frame.views.restart();
      view.eye.set(camera.position);
      view.forward.set(camera.forward);
      vec3.set(view.right, camera.forward[1], -camera.forward[0], 0);
      view.firstColumn = 0;
      view.endColumn = frame.width;
    }
    frame.texels.count = 0;
    this.projector.project(moment.billboards, frame);
    return frame;
  }
}
