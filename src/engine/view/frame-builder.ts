// Moment → Frame: the spans, and with them the sunbeams, the billboards, and what best quality adds.

import { Beams, packBeams } from './beams.ts';
import { CubeMaps } from './cube-maps.ts';
import { NO_CUBE_MAPS, type Frame } from './frame.ts';
import type { Moment } from './moment.ts';
import { Projector } from './projector.ts';
import type { RenderResources } from './render-resources.ts';
import { RoomDust } from './room-dust.ts';
import { SpanBuilder, type FrameOptions } from './span-builder.ts';

export type { FrameOptions };

export class FrameBuilder {
  readonly frame: Frame;
  private readonly projector = new Projector();
  private readonly roomDust = new RoomDust();
  private readonly beams = new Beams();
  private faceBuilder?: FrameBuilder;
  private readonly cubeMaps = new CubeMaps((resources, moment, size) =>
    (this.faceBuilder ??= new FrameBuilder()).fill(resources, moment, {
      width: size,
      height: size,
      quality: 'best',
      seconds: Infinity,
    }),
  );

  /** It may go on from a builder that has made the first frames alone. */
  constructor(private readonly spans = new SpanBuilder()) {
    this.frame = spans.frame;
  }

  /** The frame is good until the next call. */
  build(resources: RenderResources, moment: Moment, options: FrameOptions): Frame {
    const frame = this.fill(resources, moment, options);
    frame.cubeMaps = NO_CUBE_MAPS;
    if (options.quality === 'best') this.cubeMaps.assign(frame, moment, options.seconds === Infinity);
    return frame;
  }

  private fill(resources: RenderResources, moment: Moment, options: FrameOptions): Frame {
    const { frame, spans } = this;
    spans.aim(resources, moment, options);
    if (options.quality === 'best') this.roomDust.measure(frame, options.seconds);
    frame.beams = this.beams.follow(frame, moment.sun, options.seconds === Infinity);
    spans.pack(moment, options);
    packBeams(frame);
    this.projector.project(moment.billboards, frame);
    return frame;
  }
}
