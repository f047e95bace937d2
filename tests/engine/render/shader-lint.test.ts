// Software rasterisers compute everything in 32 bits and give numbers for undefined operations, so parity can
// pass while a phone draws garbage. This reads every variant of the shaders for what they would hide.

import { parse } from '@shaderfrog/glsl-parser';
import { visit } from '@shaderfrog/glsl-parser/ast/index.js';
import { preprocess } from '@shaderfrog/glsl-parser/preprocessor/index.js';
import { expect, test } from 'vitest';
import { sourcesOf } from '../../../src/engine/render/gpu/sources.ts';
import { OWN_VARYINGS } from '../../../src/engine/render/gpu/span-sources.ts';
import { EVERYTHING, FEATURES, STAGE, SWITCHES } from '../../../src/engine/render/gpu/switches.ts';
import { MEMBERS } from '../../../src/engine/render/gpu/uniform-block.ts';
import { SHADOW_SIZE } from '../../../src/engine/view/shadow-map.ts';
import { ROW } from '../../../src/engine/view/layout.ts';

const BANNED = {
  'is rough on some drivers, and no basis for a hash': ['sin', 'cos', 'tan', 'asin', 'acos', 'atan'],
  'is undefined for some inputs': ['pow', 'smoothstep', 'normalize', 'log', 'log2'],
  'takes derivatives across spans': ['dFdx', 'dFdy', 'fwidth', 'texture', 'textureProj', 'textureOffset'],
};
const DATA_TEXTURES = ['frameTexels', 'runIndex', 'glassTexels'];

function inspect(code) {
  const faults = [];
  const calls = [];
  const nameOf = ({ identifier }) =>
    identifier.identifier ?? identifier.specifier?.identifier ?? identifier.specifier?.token;
  const ban = (what) => ({ enter: () => faults.push(what) });
  visit(parse(code, { quiet: true }), {
    function_call: {
      enter: ({ node }) => {
        const name = nameOf(node);
        calls.push(name);
        for (const [reason, names] of Object.entries(BANNED))
          if (names.includes(name)) faults.push(`${name} ${reason}`);
        if (name === 'textureLod' && DATA_TEXTURES.includes(node.args[0].identifier))
          faults.push('a data texture is filtered');
      },
    },
    struct: ban('a struct may lose precision'),
    array_specifier: ban('an indexed array is slow to compile'),
    while_statement: ban('a loop has no bound'),
    do_statement: ban('a loop has no bound'),
    discard_statement: ban('discard is slow on tiled GPUs'),
    for_statement: {
      enter: ({ node }) =>
        /^<=?$/.test(node.condition?.operator?.literal) || faults.push('a loop has no bound'),
    },
  });
  return { faults, calls };
}

/** The parser is slow, and the variants share most of their functions, so each distinct one is parsed once. */
const inspected = new Map();

function lint(source) {
  const code = preprocess(source, { preserve: { version: () => true } });
  const pieces = code
    .replace(/\n\s*\n/g, '\n')
    .trim()
    .split(/(?<=^\})\n/m);
  for (const piece of pieces) if (!inspected.has(piece)) inspected.set(piece, inspect(piece));
  const faults = pieces.flatMap((piece) => inspected.get(piece).faults);
  const calls = pieces.flatMap((piece) => inspected.get(piece).calls);
  for (const type of ['float', 'int'])
    if (!code.includes(`precision highp ${type};`)) faults.push(`${type} is not highp`);
  if (/\b(mediump|lowp)\b/.test(code)) faults.push('something is not highp');
  const samplers = [...code.matchAll(/uniform\s+(\w+\s+)?[iu]?sampler/g)];
  if (samplers.some(([, precision]) => precision?.trim() !== 'highp')) faults.push('a sampler is not highp');
  if (samplers.length > 16) faults.push('too many samplers');
  if (calls.filter((name) => name === 'shade').length > 1) faults.push('shade is called from two places');
  return faults;
}

test('no variant of the shaders has a fault that software rasterisers hide', () => {
  // Between them these reach every line: each switch is on in some, and off in others.
  const { BILLBOARDS, REFLECTION, FULL, FADES, FLOATS, BEST, GLARE_PASSES, GLASS, TINTED } = SWITCHES;
  const { MIXED, STONE, WET, HAZE, LINKS, BEAMS, DUST } = FEATURES;
  const most = EVERYTHING | BEAMS | DUST | FULL | FADES;
  const plain = EVERYTHING - MIXED - LINKS;
  for (const variant of [
    plain,
    STONE | WET | DUST,
    most,
    most | FLOATS,
    most | BEST,
    most | GLASS | TINTED | SWITCHES.SKYLIGHTS,
    GLARE_PASSES,
    MIXED | BILLBOARDS,
    MIXED | HAZE | BILLBOARDS,
    MIXED | REFLECTION,
    plain + 2 * STAGE,
  ]) {
    for (const source of sourcesOf(variant)) expect(lint(source), `variant ${variant}`).toEqual([]);
  }
});

test("the frame stays within WebGL2's guaranteed limits", () => {
  expect(Math.max(ROW, SHADOW_SIZE)).toBeLessThanOrEqual(2048);
  // Four floats make a vector, and some drivers count gl_FragCoord.
  const sizes = [
    ...preprocess(sourcesOf(EVERYTHING - FEATURES.MIXED + FEATURES.BEAMS)[1]).matchAll(
      /\bflat in (?:u?vec(\d))?/g,
    ),
  ].map(([, size]) => Number(size ?? 1));
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size, 4) / 4).toBeLessThanOrEqual(OWN_VARYINGS);
  expect(OWN_VARYINGS).toBeLessThanOrEqual(15);
  expect(MEMBERS.length).toBeLessThanOrEqual(224);
});

test.each([
  ['void main() { float x = fract(sin(1.0) * 4375.0); }', 'sin is rough'],
  ['void main() { float x = pow(-1.0, 2.0); }', 'pow is undefined'],
  ['uniform highp sampler2D a; void main() { texture(a, vec2(0.0)); }', 'derivatives'],
  [
    'uniform highp sampler2D frameTexels; void main() { textureLod(frameTexels, vec2(0.0), 0.0); }',
    'filtered',
  ],
  ['uniform sampler2D a; void main() {}', 'sampler is not highp'],
  ['void main() { mediump float x; }', 'not highp'],
  ['struct A { float x; }; void main() {}', 'struct'],
  ['void main() { float x[4]; }', 'array'],
  ['void main() { for (;;) {} }', 'no bound'],
  ['void main() { do {} while (true); }', 'no bound'],
  ['void shade() {} void main() { shade(); shade(); }', 'two places'],
])('the lint catches %s', (code, fault) => {
  expect(lint(`precision highp float;\nprecision highp int;\n${code}`)).toEqual([
    expect.stringContaining(fault),
  ]);
});
