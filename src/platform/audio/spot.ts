// A place that sound comes from. It sets loudness by the length of the route, pans by its bearing, and dulls what
// is behind the head or beyond a wall.

import { vec3 } from 'gl-matrix';
import { cosDegrees, sinDegrees } from '../../engine/math/trig.ts';
import type { Route } from './route.ts';

/** Hertz above which a clear sound, and a muffled one, are cut. */
const CLEAR = 16_000;
const MUFFLED = 1400;

export class Spot {
  readonly input: BiquadFilterNode;
  private readonly direct: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly reflected: GainNode;

  constructor(output: AudioNode, echo: AudioNode) {
    const { context } = output;
    this.input = new BiquadFilterNode(context, { type: 'lowpass', Q: -3 });
    this.direct = new GainNode(context, { gain: 0 });
    this.panner = new StereoPannerNode(context);
    this.reflected = new GainNode(context, { gain: 0 });
    this.input.connect(this.direct).connect(this.panner).connect(output);
    this.input.connect(this.reflected).connect(echo);
  }

  /** Moves there over about `ease` seconds, or at once for 0. */
  place({ offset, loudness, muffled }: Route, heading: number, level: number, ease: number): this {
    const [sin, cos] = [sinDegrees(heading), cosDegrees(heading)];
    const length = Math.max(0.5, vec3.length(offset));
    const right = (offset[0] * cos - offset[1] * sin) / length;
    const behind = Math.max(0, -offset[0] * sin - offset[1] * cos) / length;
    const { currentTime, sampleRate } = this.input.context;
    const cutoff = Math.min(sampleRate / 2, muffled ? MUFFLED : CLEAR * (1 - 0.65 * behind));
    this.input.frequency.setTargetAtTime(cutoff, currentTime, ease);
    this.panner.pan.setTargetAtTime(0.85 * right, currentTime, ease);
    this.direct.gain.setTargetAtTime(level * loudness, currentTime, ease);
    // An echo fills its room, so nearby it fades with distance more slowly than its source.
    this.reflected.gain.setTargetAtTime(
      level * Math.min(Math.sqrt(loudness), (muffled ? 1 : 2) * loudness),
      currentTime,
      ease,
    );
    return this;
  }
}
