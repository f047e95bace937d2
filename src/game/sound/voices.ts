// What each thing sounds like.

import type { Planet } from '../levels/format.ts';
import type { Synth } from '../../platform/audio/synth.ts';

/** Heel, then sole. `weight` is 1 for a stride; `wet` is from 0 for dry stone to 1 for wading. */
export function footstep(synth: Synth, to: AudioNode, weight: number, wet: number): void {
  const pitch = 0.85 + 0.3 * synth.vary();
  const gain = weight * (0.8 + 0.2 * synth.vary());
  synth.tone(130 * pitch, 60, { attack: 0.003, decay: 0.11 * weight, gain: 0.16 * gain }, to);
  synth.burst('hiss', 1100 * pitch, 1.2, { attack: 0.001, decay: 0.07, gain: 0.42 * gain }, to);
  synth.burst('hiss', 2800 * pitch, 0.8, { delay: 0.045, attack: 0.01, decay: 0.1, gain: 0.07 * gain }, to);
  if (wet < 0.05) return;
  synth.burst('hiss', 4200 * pitch, 0.7, { attack: 0.02, decay: 0.3, gain: 0.25 * gain * wet }, to);
  synth.burst('patter', 1500, 0.4, { delay: 0.03, attack: 0.03, decay: 0.7, gain: 0.6 * gain * wet }, to);
}

/** A pigeon claps its wings together over its back for the first few beats, and then they only whistle. */
export function wings(synth: Synth, to: AudioNode, beats: number, claps: number): void {
  const interval = 0.1 + 0.02 * synth.vary();
  for (let beat = 0; beat < beats; beat++) {
    const delay = beat * interval * (1 + 0.02 * beat);
    const gain = (1 - beat / beats) ** 1.5;
    synth.burst('hiss', 520, 0.9, { delay, attack: 0.03, decay: 0.12, gain: 0.7 * gain }, to);
    if (beat < claps)
      synth.burst('hiss', 1900, 1, { delay, attack: 0.001, decay: 0.04, gain: 0.7 * gain }, to);
  }
}

/** A thin, falling scream that breaks up into a trill. */
export function swiftCall(synth: Synth, to: AudioNode): void {
  const hertz = 5600 + 1200 * synth.vary();
  synth.burst('hiss', hertz, 14, { attack: 0.1, decay: 0.9, gain: 0.7 }, to);
  synth.tone(hertz * 1.06, hertz * 0.94, { attack: 0.08, decay: 0.5, gain: 0.2 }, to);
  for (let i = 0; i < 8; i++) {
    const pitch = hertz * (1 - 0.015 * i);
    synth.tone(pitch, pitch * 0.8, { delay: 0.16 + 0.028 * i, attack: 0.006, decay: 0.05, gain: 0.16 }, to);
  }
}

/** The music of the spheres: the slower the planet, the lower its note. Semitones above D4, in the Dorian mode. */
const NOTES: Record<Planet, number> = {
  saturn: 0,
  jupiter: 2,
  mars: 3,
  sol: 5,
  venus: 7,
  mercury: 9,
  luna: 10,
};

/** A small bell's partials, as multiples of its note, and their strengths. */
const PARTIALS = [
  [1, 1],
  [1.004, 0.4],
  [2, 0.45],
  [3, 0.2],
  [4.2, 0.1],
];

function bell(synth: Synth, to: AudioNode, semitones: number, gain: number, delay = 0): void {
  for (const [multiple, strength] of PARTIALS) {
    const hertz = 293.66 * 2 ** (semitones / 12) * multiple;
    synth.tone(
      hertz,
      hertz,
      { delay, attack: 0.004, decay: 3 / Math.sqrt(multiple), gain: gain * strength },
      to,
    );
  }
}

export const sigilTone = (synth: Synth, to: AudioNode, planet: Planet): void =>
  bell(synth, to, NOTES[planet], 0.2);

/** The seven notes in a run, and a major chord. */
export function finish(synth: Synth, to: AudioNode): void {
  Object.values(NOTES).forEach((note, i) => bell(synth, to, note, 0.07, 0.1 * i));
  for (const note of [-12, 0, 7, 12, 16]) bell(synth, to, note, 0.075, 0.8);
}

/** A pawl drops over two teeth. A higher `pitch` is a finer wheel. */
export function ratchet(synth: Synth, to: AudioNode, pitch: number): void {
  for (const delay of [0, 0.06]) {
    const hertz = 1400 * pitch * (0.95 + 0.1 * synth.vary());
    synth.burst('hiss', hertz, 5, { delay, attack: 0.001, decay: 0.05, gain: 0.7 }, to);
    synth.tone(hertz / 4, hertz / 5, { delay, attack: 0.002, decay: 0.08, gain: 0.07 }, to);
  }
}

/** Bronze meets stone. */
export function thud(synth: Synth, to: AudioNode, weight: number): void {
  synth.tone(95 / weight, 45 / weight, { attack: 0.004, decay: 0.5 * weight, gain: 0.3 * weight }, to);
  synth.burst('hiss', 500 / weight, 1.5, { attack: 0.002, decay: 0.2 * weight, gain: 0.5 }, to);
}

/** A fifth that rises as it comes on, and a soft note that sinks as it goes off. */
export function receiver(synth: Synth, to: AudioNode, isOn: boolean): void {
  if (!isOn) return synth.tone(440, 293.66, { attack: 0.02, decay: 0.6, gain: 0.08 }, to);
  bell(synth, to, 12, 0.09);
  bell(synth, to, 19, 0.09, 0.11);
}

/** A door grinds in its grooves for so many seconds. */
export function sliding(synth: Synth, to: AudioNode, seconds: number): void {
  for (let delay = 0; delay < seconds; delay += 0.12) {
    synth.burst('hiss', 130 + 60 * synth.vary(), 1.5, { delay, attack: 0.08, decay: 0.4, gain: 1 }, to);
    synth.burst('patter', 700, 1, { delay, attack: 0.05, decay: 0.25, gain: 0.2 }, to);
  }
}

/** Each of these runs until its sources are stopped. */
export const fountain = (synth: Synth, to: AudioNode): AudioScheduledSourceNode[] => [
  synth.stream('patter', 1100, 0.5, synth.gain(0.4, to)),
  synth.stream('hiss', 2200, 0.5, synth.gain(0.1, to)),
  synth.stream('hiss', 420, 1, synth.gain(0.1, to)),
];

export const rain = (synth: Synth, to: AudioNode): AudioScheduledSourceNode[] => [
  synth.stream('hiss', 3600, 0.4, synth.gain(0.11, to)),
  synth.stream('patter', 3400, 0.7, synth.gain(0.2, to)),
];
