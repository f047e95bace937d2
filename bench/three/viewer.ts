// The peer's work before it draws: the product's own camera, sky and props, without the walk. It keeps the
// exposures that it is given.

import { Daylight, daylightOf } from '../../src/light/sky.ts';
import { cosDegrees, sinDegrees } from '../../src/math/trig.ts';
import { eyeAt } from '../../src/sim/eye.ts';
import type { State } from '../../src/sim/state.ts';
import { Frame } from '../../src/view/frame.ts';
import { placeProps } from '../../src/view/props/all.ts';
import { Reflections } from '../../src/view/reflections.ts';
import type { Scenery } from '../../src/view/scenery.ts';
import { describeCamera, describeOculus, describeSky } from '../../src/view/uniforms.ts';
import type { ViewOptions } from '../../src/view/viewer.ts';
import { Views } from '../../src/view/views.ts';

export class PeerViewer {
  readonly frame = new Frame(new Views());
  readonly reflections = new Reflections();
  private readonly daylight = new Daylight();

  constructor() {
    this.frame.uniforms.eye[3] = this.frame.uniforms.sun[3] = 1;
  }

  look(scenery: Scenery, state: State, options: ViewOptions): Frame {
    const { width, height } = options;
    const { frame, daylight } = this;
    const { camera, views } = frame;
    frame.scenery = scenery;
    eyeAt(scenery.world, state, 1, camera);
    camera.width = frame.width = width;
    camera.height = frame.height = height;
    camera.zoom = 1;
    camera.focus();

    const view = views.restart();
    view.eye.set(camera.position);
    view.forward[0] = sinDegrees(camera.heading);
    view.forward[1] = view.right[0] = cosDegrees(camera.heading);
    view.right[1] = -view.forward[0];
    view.firstColumn = 0;
    view.lastColumn = width - 1;

    daylightOf(daylight, state.sun.direction, state.weather.cloud);
    describeSky(frame, state, daylight, options);
    describeOculus(frame, state, this.reflections);
    describeCamera(frame);

    placeProps(frame, state, 1, daylight);
    return frame;
  }
}
