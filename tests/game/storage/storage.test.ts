import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromBase64, toBase64 } from '../../../src/engine/image/base64.ts';
import { bestScores, keepScore } from '../../../src/game/storage/scores.ts';
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from '../../../src/game/storage/settings.ts';

/** The Web Storage interface over an object, with room for so many characters. */
function shelfOf(items = {}, room = Infinity) {
  return () => ({
    length: Object.keys(items).length,
    key: (index) => Object.keys(items)[index] ?? null,
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      if (Object.values({ ...items, [key]: value }).join('').length > room)
        throw new Error('QuotaExceededError');
      items[key] = value;
    },
  });
}

const denied = () => {
  throw new Error('SecurityError');
};
const run = (score, replay = 'AAAA') => ({ score, seconds: 40, when: 1000, replay });
const pointsOf = (shelf, level = 'rotunda') => bestScores(shelf, level).map(({ score }) => score);
const UNREADABLE = ['', '{"version":1', 'null', '[]', '7', '{"version":2,"volume":0.1,"score":9}'];

const saved = new URL('./saved/', import.meta.url);
test.each(readdirSync(saved))('opens what was saved as %s', (name) => {
  const shelf = shelfOf(JSON.parse(readFileSync(new URL(name, saved), 'utf8')));
  const chosen = { lookSpeed: 1.5, invertLook: true, fieldOfView: 85, leftHanded: true, volume: 0.35 };
  expect(loadSettings(shelf)).toEqual({
    ...DEFAULT_SETTINGS,
    ...chosen,
    quality: 'fast',
    resolution: 'classic',
    camera: 'true',
  });
  expect(pointsOf(shelf)).toEqual([11130, 11020]);
});

describe('settings', () => {
  test('denied or full storage gives the defaults, and says that nothing was kept', () => {
    for (const shelf of [denied, shelfOf({}, 0)]) {
      expect(saveSettings(shelf, { volume: 0.1 })).toBe(false);
      expect(loadSettings(shelf)).toEqual(DEFAULT_SETTINGS);
    }
  });

  test.each(UNREADABLE)('%j is left in place, and new settings are kept beside it', (text) => {
    const items = { 'rotunda:settings:0': text };
    expect(loadSettings(shelfOf(items))).toEqual(DEFAULT_SETTINGS);
    expect(saveSettings(shelfOf(items), { volume: 0.5 })).toBe(true);
    expect(items['rotunda:settings:0']).toBe(text);
    expect(loadSettings(shelfOf(items)).volume).toBe(0.5);
  });

  test('a bad value costs only itself, and survives a save', () => {
    const bad = { lookSpeed: 900, volume: '1', quality: 'ultra', keys: { jump: 3 }, stats: null, later: 1 };
    const items = { 'rotunda:settings:0': JSON.stringify({ version: 1, ...bad, invertLook: true }) };
    expect(loadSettings(shelfOf(items))).toEqual({ ...DEFAULT_SETTINGS, invertLook: true });
    saveSettings(shelfOf(items), { muted: true });
    expect(JSON.parse(items['rotunda:settings:0'])).toEqual({
      version: 1,
      ...bad,
      invertLook: true,
      muted: true,
    });
  });
});

describe('scores', () => {
  test('each level keeps its own best five', () => {
    const items = {};
    const shelf = shelfOf(items);
    const outcomes = [30, 50, 10, 70, 20, 60, 5].map((score) => keepScore(shelf, 'rotunda', run(score)));
    keepScore(shelf, 'hypogeum', run(1));
    expect(outcomes.map((outcome) => outcome.rank ?? outcome)).toEqual([
      1,
      1,
      3,
      1,
      4,
      2,
      'not among the best',
    ]);
    expect([pointsOf(shelf), pointsOf(shelf, 'hypogeum')]).toEqual([[70, 60, 50, 30, 20], [1]]);
    expect(Object.keys(items)).toHaveLength(6);
  });

  test("two tabs that cannot yet see each other's writes lose nothing", () => {
    const [first, second] = [{}, {}];
    keepScore(shelfOf(first), 'rotunda', run(10));
    keepScore(shelfOf(second), 'rotunda', run(20));
    expect(pointsOf(shelfOf({ ...first, ...second }))).toEqual([20, 10]);
  });

  test('unreadable entries are passed over and never removed', () => {
    const damaged = Object.fromEntries(
      [...UNREADABLE, '{"version":1}'].map((text, i) => [`rotunda:score:rotunda:${i}`, text]),
    );
    const items = { ...damaged };
    for (let score = 1; score <= 7; score++) keepScore(shelfOf(items), 'rotunda', run(score));
    expect(pointsOf(shelfOf(items))).toEqual([7, 6, 5, 4, 3]);
    expect(items).toMatchObject(damaged);
  });

  test('nearly full storage keeps the score without its replay, and full or denied storage refuses', () => {
    const shelf = shelfOf({}, 100);
    expect(keepScore(shelf, 'rotunda', run(10, 'A'.repeat(200)))).toEqual({ rank: 1, withReplay: false });
    expect(keepScore(shelf, 'rotunda', run(20))).toBe('refused');
    expect(pointsOf(shelf)).toEqual([10]);
    expect([keepScore(denied, 'rotunda', run(1)), bestScores(denied, 'rotunda')]).toEqual(['refused', null]);
  });

  test('replays are stored as ordinary base 64', () => {
    const bytes = Uint8Array.from({ length: 300_000 }, (_, index) => index * 7);
    expect(toBase64(bytes)).toBe(Buffer.from(bytes).toString('base64'));
    expect(Buffer.from(fromBase64(toBase64(bytes))).equals(bytes)).toBe(true);
  });
});
