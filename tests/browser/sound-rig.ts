// Runs in the page: plays a scene into an OfflineAudioContext, and measures what comes out.

import { Sound } from '../../src/game/sound/sound.ts';
import { Soundscape } from '../../src/game/sound/soundscape.ts';
import { vector } from '../../src/engine/math/vector.ts';
import { emitEvent } from '../../src/game/rules/events.ts';
import { createState } from '../../src/game/rules/state.ts';
import { compile } from '../../src/game/levels/compile.ts';

const RATE = 24_000;
const worlds = new Map();

function stage({ level, scene, event }) {
  const key = JSON.stringify(level);
  if (!worlds.has(key)) worlds.set(key, compile(level));
  const world = worlds.get(key);
  const state = createState(world, scene);
  if (event) emitEvent(state.events, event.kind, vector(...(event.at ?? state.player.position)), event.index);
  state.won = event?.kind === 'win';
  return [world, state];
}

const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The strongest of the semitones from C3 to C9, in hertz. */
function pitchOf(samples) {
  const strength = (hertz) => {
    const turn = (2 * Math.PI * hertz) / RATE;
    const part = (wave) => samples.reduce((sum, sample, i) => sum + sample * wave(turn * i), 0);
    return Math.hypot(part(Math.sin), part(Math.cos));
  };
  const notes = Array.from({ length: 73 }, (_, i) => 440 * 2 ** ((i - 21) / 12));
  const strengths = notes.map(strength);
  return notes[strengths.indexOf(Math.max(...strengths))];
}

/** Seconds to fall by 60 dB, from the stretch between 10 and 30 dB down on Schroeder's decay curve. */
function decayOf(samples) {
  const total = rms(samples) ** 2 * samples.length;
  const reaches = (share) => {
    let left = total;
    return samples.findIndex((sample) => (left -= sample * sample) < total * share) / RATE;
  };
  return 3 * (reaches(0.001) - reaches(0.1));
}

async function record({ seconds = 1, pitched = false, steps = 1, ...setting }) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const [soundscape, staged] = [new Soundscape(context.destination), stage(setting)];
  for (let step = 0; step < steps; step++) soundscape.hear(...staged);
  const buffer = await context.startRendering();
  const [left, right] = [0, 1].map((channel) => buffer.getChannelData(channel));
  return {
    left: rms(left),
    right: rms(right),
    level: Math.hypot(rms(left), rms(right)),
    peak: left.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    pitch: pitched && pitchOf(left.subarray(0, RATE / 4)),
    decay: decayOf(left),
  };
}

Object.assign(globalThis, { rig: { record, stage, Sound } });
