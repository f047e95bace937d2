// Small levels in which the sun passes links. The sun of LOW_SUN is due south, 12° up.

export const LOW_SUN = Float64Array.of(0, -Math.cos(Math.PI / 15), Math.sin(Math.PI / 15));

const air = (rect, bottom, top) => ({ fill: 'air', outline: { rect }, bottom, top });
const column = (x, y, bottom, top) => ({ fill: 'solid', outline: { circle: [x, y, 0.2] }, bottom, top });

/**
 * A window lights a heliostat, which sends the sun east to a portal, out of that into a second hall and off a mirror,
 * and down a well into a vaulted third. A door stands in part of its way.
 */
export const relay = {
  version: 1,
  name: 'Relay',
  ground: { z: 9 },
  start: [-3, -6, 45, 0],
  parts: [
    {
      ...air([-8, -8, 8, 8], 0, 6),
      wall: 'travertine',
      floor: 'pavement',
      ceiling: { material: 'plaster', glow: 0.03 },
    },
    air([-10, -60, 10, -8.4], 0, 'sky'),
    air([-1, -8.5, 1, -7.9], 3.2, 5),
    column(3, -1.7, 0, 6),
    air([20, -8, 34, 8], 0, 6),
    air([40, -10, 80, 10], -6, { vault: [60, 0, -2], along: 90, radius: 10, rise: 1 }),
    air([46, -4, 58, 4], -2.5, 0),
    column(55, 0, -6, 0),
  ],
  shafts: [{ pane: { left: [-1, -8], right: [1, -8], bottom: 3.2 }, height: 1.8 }],
  heliostats: [{ at: [0, -2, 0], facing: 135, width: 2, height: 2.4, sill: 1.6 }],
  doors: [{ pane: { left: [6, -2.3], right: [6, -4], bottom: 0 }, height: 3 }],
  links: [
    {
      portal: [
        { left: [8, 0], right: [8, -4], bottom: 0 },
        { left: [27, -8], right: [23, -8], bottom: 1.5 },
      ],
      height: 3,
    },
    { mirror: { left: [23.5, -4.5], right: [26.5, -1.5], bottom: 0 }, height: 4 },
    { well: { rect: [27, -5, 34, -1] }, z: 0, offset: [19, 3, 0] },
  ],
};
