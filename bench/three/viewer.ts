// The peer's work before it draws: the product's own camera, sky and props, without the walk. It keeps the
// exposures that it is given.

import { vec3 } from 'gl-matrix';
import { Daylight, daylightOf } from '../../src/engine/sky/daylight.ts';
import type { State } from '../../src/game/rules/state.ts';
import { fillUniforms, radiusOfPuddle } from '../../src/engine/view/fill-uniforms.ts';
import { Frame } from '../../src/engine/view/frame.ts';
import { Projector } from '../../src/engine/view/projector.ts';
import { gatherProps } from '../../src/game/props/all.ts';
import { Reflections } from '../../src/engine/view/reflections.ts';
import type { RenderResources } from '../../src/engine/view/render-resources.ts';
import { Viewer, type ViewOptions } from '../../src/game/viewer.ts';
import { Views } from '../../src/engine/view/views.ts';

export class PeerViewer {
  readonly frame = new Frame(new Views());
  readonly reflections = new Reflections();
  private readonly viewer = new Viewer(gatherProps);
  private readonly projector = new Projector();
  private readonly daylight = new Daylight();

  look(resources: RenderResources, state: State, options: ViewOptions): Frame {
    const { frame, reflections } = this;
    const { camera } = frame;
    const moment = this.viewer.describe(resources, state, options);
    frame.resources = resources;
    camera.aim(moment.camera, (frame.width = options.width), (frame.height = options.height), 'fast');
    fillUniforms(frame, moment, daylightOf(this.daylight, moment.sun, moment.weather.cloud));
    reflections.puddle.set(moment.weather.puddle.centre);
    reflections.puddleRadius = radiusOfPuddle(moment);

    const view = frame.views.restart();
    view.eye.set(camera.position);
    view.forward.set(camera.forward);
    vec3.set(view.right, camera.forward[1], -camera.forward[0], 0);
    view.firstColumn = frame.texels.count = 0;
    view.endColumn = frame.width;
    this.projector.project(moment.billboards, frame);
    return frame;
  }
}
