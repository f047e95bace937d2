// Small seeded levels with every kind of volume. Corners lie on a half-metre grid, so that walls are often
// collinear or coincident, and an eye on the grid is often on a splitter or a corner.

import { random } from '../../src/engine/math/random.ts';

export function dice(seed) {
  const stream = { seed, drawn: 0 };
  const between = (low, high) => low + (high - low) * random(stream);
  const whole = (low, high) => Math.floor(between(low, high + 1));
  return { between, whole, pick: (items) => items[whole(0, items.length - 1)] };
}

export function randomLevel(seed) {
  const { between, whole, pick } = dice(seed);
  const grid = (low, high) => whole(2 * low, 2 * high) / 2;
  const outline = () => {
    const [w, h] = [grid(1, 4), grid(1, 4)];
    return pick([
      { rect: [-w, -h, w, h] },
      { circle: [0, 0, w], sides: whole(3, 14) },
      {
        path: [
          [-w, -h],
          [w, -h],
          [w, 0],
          [0, 0],
          [0, h],
          [-w, h],
        ],
      },
      { path: [[-w, -h], { arc: [0, 0, w], from: -90, to: 90, sides: 5 }, [w, -h]] },
    ]);
  };
  // Each sloped or curved surface has a storey to itself, so that no two surfaces cross.
  const storeys = [0, 1, 2, 3, 4, 5].map((i) => ({ z: 1.5 * i, taken: false }));
  const height = (storey) => {
    const { z, taken } = storeys[storey];
    if (taken || between(0, 1) < 0.4) return z;
    storeys[storey].taken = true;
    return pick([
      {
        slope: [
          [-6, -3, z + 0.1],
          [6, 3, z + 1.4],
        ],
      },
      { dome: [0, grid(0, 1), z + 0.1], radius: 2, rise: 1.3 },
      { vault: [0, 0, z + 0.1], along: pick([0, 90, 30]), radius: 1, rise: 1.3 },
      { cone: [0, 0, z + 1.4], radius: 6, rise: 1.3 },
    ]);
  };
  const parts = [{ fill: 'air', outline: { rect: [-9, -9, 9, 9] }, bottom: 0, top: pick(['sky', 'sky', 9]) }];
  for (let count = whole(3, 12); count > 0; count--) {
    const fill = pick(['solid', 'solid', 'air']);
    const low = whole(0, 4);
    const top = fill === 'air' && whole(0, 3) === 0 ? 'sky' : height(whole(low + 1, 5));
    const at = [grid(-8, 8), grid(-8, 8)];
    parts.push({
      fill,
      outline: outline(),
      bottom: height(low),
      top,
      at,
      turn: pick([0, 0, 90, 45, between(0, 360)]),
      mirror: pick([true, false]),
    });
  }
  return { version: 1, name: `Random ${seed}`, ground: { z: pick([3, 10.5]) }, parts, start: [0, 0, 0, 0] };
}

/** Two furnished rooms and a cellar, joined by portals at odd angles and heights and by a well, with facing mirrors. */
export function linkedLevel(seed) {
  const { between, pick } = dice(seed);
  const turn = pick([0, 90, between(0, 360)]);
  const lift = pick([0, 2.5, -7]);
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const far = (x, y) => [40 + cos * x + sin * y, cos * y - sin * x];
  const room = (at, roomTurn) => ({
    at,
    turn: roomTurn,
    parts: [
      {
        fill: 'air',
        outline: { rect: [-5, -5, 5, 5] },
        bottom: 0,
        top: pick([5, { vault: [0, 0, 4.5], along: 0, radius: 5, rise: 2 }]),
      },
      {
        fill: 'solid',
        outline: { circle: [between(-3, -1), between(-3, 3), 0.5], sides: 8 },
        bottom: 0,
        top: pick([1, 4]),
      },
      {
        fill: 'solid',
        outline: { rect: [-4, -4, -2, -3.6] },
        bottom: 0,
        top: {
          slope: [
            [-4, 0, 0.1],
            [-2, 0, 0.9],
          ],
        },
      },
      { fill: 'solid', outline: { rect: [-5, 1, 5, 2] }, bottom: 3, top: 3.3 },
    ],
  });
  const pane = (left, right, bottom) => ({ left, right, bottom });
  return {
    version: 1,
    name: `Linked ${seed}`,
    ground: { z: 12 },
    parts: [
      room([0, 0, 0], 0),
      room([40, 0, lift], turn),
      { fill: 'air', outline: { rect: [-5, 25, 5, 35] }, bottom: -4, top: -1 },
    ],
    links: [
      { portal: [pane([-2, 5], [1, 5], 0), pane(far(1, -5), far(-2, -5), lift)], height: 2.8 },
      { portal: [pane([2, -5], [-1, -5], 0.5), pane(far(-1, 5), far(2, 5), lift + 1)], height: 3 },
      { mirror: pane([5, 3], [5, -3], 0.2), height: 3.5 },
      { mirror: pane([-5, -3], [-5, 3], 0), height: 2.5 },
      { mirror: pane([-3, 35], [3, 35], -4), height: 3 },
      { well: { rect: [1, -3, 4, 0] }, z: 0, offset: [-1, 31, -1] },
    ],
    start: [0, 0, 0, 0],
  };
}

/** The level with heliostats and doors strewn through it, whatever they run into, and somewhere to move them to. */
export function withRandomMovers(level, seed) {
  const { between } = dice(seed);
  const point = () => [between(-6, 6), between(-6, 6)];
  const heliostats = [0, 1].map(() => ({
    at: [...point(), between(-1, 1)],
    facing: between(0, 360),
    width: between(1, 3),
  }));
  const doors = [0, 1, 2].map(() => ({
    pane: { left: point(), right: point(), bottom: between(-2, 1) },
    height: between(1, 6),
  }));
  const movers = { facings: heliostats.map(() => between(0, 360)), openings: [0, between(0, 1), 1] };
  return { level: { ...level, heliostats, doors }, movers };
}
