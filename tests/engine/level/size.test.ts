import { expect, test } from 'vitest';
import { SizeCheck } from '../../../src/engine/level/size.ts';

const box = (rect, more) => ({ fill: 'solid', outline: { rect }, bottom: 0, top: 1, ...more });
const APART = box([500, 500, 501, 501]);
const level = (...parts) => ({ version: 1, name: '', parts: [APART, ...parts, APART], start: [0, 0, 0, 0] });

const fan = (count, turn) => box([-99, -1, 99, 1], { turn, repeat: { count, turn: 0.5 } });
const nest = (count) => Array.from({ length: count }, (_, i) => box([-i - 1, -i - 1, i + 1, i + 1]));

test.each([
  ['overlap', [150, 151, 152, 153, 400, 150].map((count, i) => level(fan(count, i))), [4]],
  [
    'overlap',
    [1, 2, 3, 4].map((fans) => level(...[0, 40, 80, 120].slice(-fans).map((turn) => fan(70, turn)))),
    [3],
  ],
  ['over one place', [98, 99, 100, 103, 99].map((count) => level(...nest(count))), [3]],
])('version after version, too many volumes %s just when a fresh check says so', (words, levels, refused) => {
  const running = new SizeCheck();
  levels.forEach((each, i) => {
    const problem = running.problemIn(each);
    expect(problem).toEqual(new SizeCheck().problemIn(each));
    expect(problem?.message).toEqual(refused.includes(i) ? expect.stringContaining(words) : undefined);
  });
});
