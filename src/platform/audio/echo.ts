// Reverberation. Two convolvers hold a room's short echo and a dome's long one, and the space that the listener
// is in decides how much goes to each.

import { hash } from '../../engine/math/random.ts';
import { smoothstep } from '../../engine/math/vector.ts';
import type { Acoustics } from './acoustics.ts';

/** Seconds to fall by 60 dB. */
const SHORT = 1.1;
const LONG = 6;

/** Noise that dies away, and dulls as it does, since air and stone take the treble first. */
function impulse(context: BaseAudioContext, seconds: number): AudioBuffer {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ numberOfChannels: 2, length: seconds * sampleRate, sampleRate });
  const decay = 0.001 ** (1 / buffer.length);
  // The first reflection comes later in a larger space.
  const gap = Math.round(0.012 * seconds * sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let i = gap, level = 1, dulled = 0; i < samples.length; i++, level *= decay) {
      dulled += (hash(i, channel, 7) - 0.5 - dulled) * (0.12 + 0.4 * level);
      samples[i] = dulled * level;
    }
  }
  return buffer;
}

export class Echo {
  readonly input: GainNode;
  /** To the short echo and the long one, as far as they have been made. */
  private readonly sends: GainNode[] = [];

  constructor(private readonly output: AudioNode) {
    this.input = new GainNode(output.context);
  }

  /** Moves to the sound of this space, over about `ease` seconds. */
  tune({ echo, openness }: Acoustics, ease: number): void {
    const now = this.input.context.currentTime;
    const enclosed = (1 - openness) ** 2;
    const long = smoothstep(SHORT, 0.8 * LONG, echo);
    // A convolver takes a frame or two to make, so each call makes one, unless both are to be heard at once.
    const wanted = long > 0 ? 2 : this.sends.length + 1;
    for (const seconds of [SHORT, LONG].slice(this.sends.length, wanted)) this.addEcho(seconds);
    this.sends[0].gain.setTargetAtTime(0.9 * enclosed * (1 - long), now, ease);
    this.sends[1]?.gain.setTargetAtTime(1.3 * enclosed * long, now, ease);
  }

  private addEcho(seconds: number): void {
    const { context } = this.output;
    const send = new GainNode(context, { gain: 0 });
    const convolver = new ConvolverNode(context, { buffer: impulse(context, seconds) });
    this.input.connect(send).connect(convolver).connect(this.output);
    this.sends.push(send);
  }
}
