// A way to win the Rotunda on foot, as points in plan with a clear walk from each to the next.

const around = (bearing, radius) => [
  radius * Math.sin((bearing * Math.PI) / 180),
  radius * Math.cos((bearing * Math.PI) / 180),
];

/** In between a niche's columns to its sigil, and out again. */
const niche = (bearing, depth) => [around(bearing, 19.5), around(bearing, depth), around(bearing, 19.5)];

/** Come within 0.4 of each. It ends in the beam, which stays near that point for the first two minutes. */
export const winningRoute = [
  [6.5, 60],
  [0, 47],
  [0, 20],
  ...niche(45, 22.2),
  ...niche(90, 23.2),
  ...niche(135, 22.2),
  [0, -15.5],
  [0, -23.2],
  [0, -19],
  ...niche(225, 22.2),
  ...niche(270, 23.2),
  ...niche(315, 22.2),
  [-11.5, 12.7],
];
