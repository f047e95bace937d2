// The published JSON Schema and the reference. Run with -u after changing the format.

import { readdirSync, readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { GAME_LIMITS } from '../../../src/game/levels/format.ts';
import { checkLevel } from '../../../src/game/check/check.ts';
import { LEVEL_NAMES, loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { grouped, LIMITS } from '../../../src/engine/level/limits.ts';
import { definitions } from '../../../src/engine/level/schema.ts';
import { levelSchema } from '../../../src/game/levels/schema.ts';
import { MATERIALS, MATERIAL_NAMES } from '../../../src/engine/materials/catalog.ts';

// JSON Schema cannot compare one value with another, so those checks are the loader's alone.
const generated = toJsonSchema(levelSchema, { definitions, ignoreActions: ['check'] });
const [builtIn, builtInPaints] = ['builtIn', 'builtInPaints'].map((name) => ({ $ref: `#/$defs/${name}` }));
const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
const schema = {
  title: 'Rotunda level',
  ...generated,
  // Nor can it look a name up in `materials`, so it holds only a level without those to the built-in names.
  if: { required: ['materials'] },
  else: builtInPaints,
  $defs: {
    ...generated.$defs,
    material: { anyOf: [builtIn, { type: 'string' }] },
    builtIn: { enum: MATERIAL_NAMES },
    builtInPaint: { anyOf: [builtIn, { type: 'object', properties: { material: builtIn } }] },
    builtInPaints: {
      anyOf: [
        { type: 'array', items: builtInPaints },
        {
          type: 'object',
          properties: {
            ...each(['wall', 'floor', 'ceiling', 'paint'], { $ref: '#/$defs/builtInPaint' }),
            ...each(['parts', 'ground'], builtInPaints),
          },
        },
      ],
    },
  },
};
const reference = readFileSync('docs/level-format.md', 'utf8');

test('docs/level.schema.json is current', async () => {
  await expect(await format(JSON.stringify(schema), { parser: 'json', printWidth: 110 })).toMatchFileSnapshot(
    '../../../docs/level.schema.json',
  );
});

test('another validator, given the JSON Schema, takes the built-in levels and the examples, and no slip', async () => {
  const accepts = new Ajv({ strictTuples: false, inlineRefs: false }).compile(schema);
  for (const name of LEVEL_NAMES) expect(accepts(await loadBuiltIn(name)), name).toBe(true);
  for (const file of readdirSync('examples').filter((name) => name.endsWith('.json'))) {
    const text = readFileSync(`examples/${file}`, 'utf8');
    expect(accepts(JSON.parse(text)), file).toBe(true);
    expect(accepts(JSON.parse(text.replace('"bottom"', '"botom"')))).toBe(false);
    if (!text.includes('"materials"'))
      expect(accepts(JSON.parse(text.replace('"brick"', '"brik"')))).toBe(false);
    expect(accepts(JSON.parse(text.replace('"version": 1', '"version": 2')))).toBe(false);
  }
});

test('a level may name every material in the catalog but the two that the renderer keeps for itself', () => {
  expect([...MATERIAL_NAMES, 'clouds', 'grain'].sort()).toEqual(Object.keys(MATERIALS).sort());
});

test('the reference names every key, material and limit', () => {
  const keys = new Set();
  JSON.stringify(schema, (key, value) => {
    if (key === 'properties') for (const name of Object.keys(value)) keys.add(name);
    return value;
  });
  expect(keys.size).toBeGreaterThan(60);
  const isNamed = (word) => reference.includes(`\`${word}\``) || reference.includes(`"${word}"`);
  expect([...keys, ...MATERIAL_NAMES].filter((word) => !isNamed(word))).toEqual([]);
  const stated = reference.split('## Limits')[1].match(/\d+(,\d{3})*/g);
  expect(
    Object.values({ ...LIMITS, ...GAME_LIMITS }).filter((limit) => !stated.includes(grouped(limit))),
  ).toEqual([]);
});

test("the reference's opening level is sound", () => {
  expect(checkLevel(reference.match(/```json\n([^`]*)```/)[1])).toEqual([]);
});
