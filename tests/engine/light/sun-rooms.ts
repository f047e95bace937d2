// Small levels in which the sun passes a link, each beside a twin that has the same light with no link.

import { levelOf, room } from './rig.ts';

const skylight = (rect, bottom, rest = {}) => room(rect, 'sky', { bottom, ...rest });
const level = (paints, parts, links = []) => levelOf([{ ...paints, parts }], { links, ground: { z: 4.05 } });

/** For a sun in the south, 40° up. `paints` is for every face. */
export const twinsOf = (paints) => {
  const hall = room([-2, -3, 2, 0], 4);
  const lit = [hall, skylight([-1, -2.5, 0.5, -1], 4)];
  const beyond = room([-2, 0, 2, 5], 4);
  return {
    mirror: {
      linked: level(paints, lit, [{ mirror: { left: [-2, 0], right: [2, 0], bottom: 0 }, height: 4 }]),
      // The sun cannot be doubled, so the light at a point is that at the point and at its image.
      plain: level(paints, [...lit, room([-2, 0, 2, 3], 4)]),
      twinOf: ([x, y, z]) => [x, -y, z],
    },
    portal: {
      linked: level(
        paints,
        [...lit, { at: [20, 0, -6], turn: 90, parts: [beyond] }],
        [
          {
            portal: [
              { left: [-2, 0], right: [2, 0], bottom: 0 },
              { left: [20, -2], right: [20, 2], bottom: -6 },
            ],
            height: 4,
          },
        ],
      ),
      plain: level(paints, [...lit, beyond]),
      twinOf: ([x, y, z]) => [-y, x - 20, z + 6],
    },
    well: {
      linked: level(
        paints,
        [{ ...hall, bottom: 3 }, lit[1], room([18, -3, 22, 5], 3)],
        [{ well: { rect: [-2, -3, 2, 0] }, z: 3, offset: [20, 0, 0] }],
      ),
      plain: level(paints, [...lit, { ...beyond, top: 3 }]),
      twinOf: ([x, y, z]) => [x - 20, y, z],
    },
  };
};
