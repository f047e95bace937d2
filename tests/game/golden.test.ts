// The CPU's frames against pictures that are kept in golden/. Parity cannot see a change that the GPU and the CPU
// make together; this does. After a change that is meant, write the pictures afresh and look at them:
//
//     ROTUNDA_REFRESH=1 npx vitest run golden

import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare } from '../../src/engine/image/difference.ts';
import { readPng, writePng } from '../../src/engine/image/png.ts';
import hypogeum from '../../src/game/levels/hypogeum/views.json';
import pantheon from '../../src/game/levels/pantheon/views.json';
import rotunda from '../../src/game/levels/views.json';
import { asShipped } from '../support/stills.ts';

const VIEWS = { rotunda, hypogeum, pantheon };
const PICTURES = [
  ...rotunda.map(({ name }) => ['rotunda', name, 'fast']),
  ...['start', 'south-to-beam', 'oculus-across', 'rain-puddle'].map((name) => ['rotunda', name, 'full']),
  ['hypogeum', 'well', 'fast'],
  ['pantheon', 'june-noon', 'fast'],
];

/** The most that each measure may be, in steps of 1/255. A picture must also meet the strict budget. */
const TOLERANCES = { meanError: 0.1, tileShift: 0.5, frameShift: 0.1 };
const TILE = 40;

const fileOf = (...words) => new URL(`golden/${words.join('-')}.png`, import.meta.url);

const opened = {};

async function draw(level, view, quality, more) {
  const { name: _name, ...scene } = VIEWS[level].find(({ name }) => name === view);
  const { still } = await (opened[level] ??= asShipped(level));
  return (await still({ ...scene, quality, size: '160x120', ...more })).picture;
}

/** The most that the mean of a channel has moved in any tile. */
function shiftOf(a, b, width, height) {
  const across = a.width / width;
  const sums = new Float64Array(4 * across * (a.height / height));
  for (let at = 0; at < a.data.length; at++) {
    const [x, y] = [(at >> 2) % a.width, (at >> 2) / a.width];
    const tile = Math.floor(x / width) + across * Math.floor(y / height);
    sums[4 * tile + (at % 4)] += a.data[at] - b.data[at];
  }
  return Math.max(...sums.map(Math.abs)) / (width * height);
}

function faultsOf(picture, golden) {
  const { meanError, withinBudget } = compare(picture, golden, 'strict');
  const measures = {
    meanError,
    tileShift: shiftOf(picture, golden, TILE, TILE),
    frameShift: shiftOf(picture, golden, picture.width, picture.height),
  };
  const faults = Object.entries(TOLERANCES)
    .filter(([name, most]) => measures[name] > most)
    .map(([name, most]) => `${name} is ${measures[name].toFixed(2)}, over ${most}`);
  return !withinBudget ? [...faults, 'it is outside the strict budget'] : faults;
}

test.each(PICTURES)('%s, %s, at %s quality is as it was', async (level, view, quality) => {
  const file = fileOf(level, view, quality);
  const picture = await draw(level, view, quality);
  if (process.env.ROTUNDA_REFRESH) writeFileSync(file, writePng(picture));
  expect(faultsOf(picture, readPng(readFileSync(file)))).toEqual([]);
});

test.each(['fast', 'full'])('1%% more light is noticed at %s quality', async (quality) => {
  const brighter = await draw('rotunda', 'start', quality, { exposure: Math.log2(1.01) });
  const golden = readPng(readFileSync(fileOf('rotunda', 'start', quality)));
  expect(faultsOf(brighter, golden)).toContainEqual(expect.stringContaining('frameShift'));
});
