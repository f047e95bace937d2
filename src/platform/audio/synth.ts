// The two raw materials of every sound, filtered noise and pure tones, and the envelope that shapes them.

import { hash } from '../../engine/math/random.ts';

/** Seconds of noise: long enough that its loop is not noticed. */
const NOISE_SECONDS = 3;

/** When a sound starts, in seconds from now; how long it takes to rise and to die away; and its peak. */
export interface Envelope {
  delay?: number;
  attack: number;
  decay: number;
  gain: number;
}

export class Synth {
  private readonly hiss: AudioBuffer;
  private readonly patter: AudioBuffer;
  private played = 0;

  constructor(readonly context: BaseAudioContext) {
    const { sampleRate } = context;
    const empty = (): AudioBuffer => new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    this.hiss = empty();
    this.patter = empty();
    const hiss = this.hiss.getChannelData(0);
    for (let i = 0; i < hiss.length; i++) hiss[i] = 2 * hash(i) - 1;

    // A drop rings as the bubble that it traps: briefly, and rising in pitch.
    const patter = this.patter.getChannelData(0);
    for (let drop = 0; drop < 150 * NOISE_SECONDS; drop++) {
      const start = Math.floor(hash(drop, 1) * patter.length);
      const hertz = 600 * 7 ** hash(drop, 2);
      const length = Math.round((14 * sampleRate) / hertz);
      const level = hash(drop, 3) ** 3;
      for (let i = 0; i < length; i++) {
        const age = i / length;
        patter[(start + i) % patter.length] += level * (1 - age) ** 3 * Math.sin(88 * age * (1 + 0.25 * age));
      }
    }
  }

  /** From 0 up to 1, and different each time, so that no two footsteps are alike. */
  vary(): number {
    return hash(this.played++, 4);
  }

  /** Endless noise, in a band about `hertz`. */
  stream(kind: 'hiss' | 'patter', hertz: number, Q: number, to: AudioNode): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this[kind], loop: true });
    source.connect(new BiquadFilterNode(this.context, { type: 'bandpass', frequency: hertz, Q })).connect(to);
    source.start(0, this.vary() * NOISE_SECONDS);
    return source;
  }

  burst(kind: 'hiss' | 'patter', hertz: number, Q: number, envelope: Envelope, to: AudioNode): void {
    this.stream(kind, hertz, Q, this.shape(envelope, to)).stop(this.end(envelope));
  }

  /** A sine wave that glides from the first pitch to the second. */
  tone(hertz: number, glideTo: number, envelope: Envelope, to: AudioNode): void {
    const start = this.context.currentTime + (envelope.delay ?? 0);
    const oscillator = new OscillatorNode(this.context, { frequency: hertz });
    oscillator.frequency
      .setValueAtTime(hertz, start)
      .exponentialRampToValueAtTime(glideTo, this.end(envelope));
    oscillator.connect(this.shape(envelope, to));
    oscillator.start(start);
    oscillator.stop(this.end(envelope));
  }

  gain(gain: number, to: AudioNode): GainNode {
    const node = new GainNode(this.context, { gain });
    node.connect(to);
    return node;
  }

  private end({ delay = 0, attack, decay }: Envelope): number {
    return this.context.currentTime + delay + attack + decay;
  }

  private shape(envelope: Envelope, to: AudioNode): GainNode {
    const start = this.context.currentTime + (envelope.delay ?? 0);
    const node = this.gain(0, to);
    node.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(envelope.gain, start + envelope.attack)
      .exponentialRampToValueAtTime(envelope.gain / 300, this.end(envelope));
    return node;
  }
}
