// What differs between the game's lowered rotunda and the real building. Everything else in this folder is
// derived from these figures. Metres, with the door to the north.

export interface Proportions {
  /** Of the rotunda's floor. */
  radius: number;
  /** The height at which the dome starts, and its vertical semi-axis. */
  spring: number;
  rise: number;
  oculusRadius: number;
  /** The top of the niches' columns, and of the cornice that they carry. */
  order: number;
  cornice: number;
  /** The radius of those columns. */
  shaft: number;
  /** Repeats of the attic's window and panel. */
  atticBays: number;
  /** `riser` is the height of each step ring above it. */
  drum: { radius: number; cornices: [number, number, number]; riser: number };
  /** The opening, with its grille, and one of its two leaves. */
  door: { width: number; height: number; leafWidth: number; leafHeight: number };
  /** `back` is the y of the wall behind it, `bay` the distance between columns, and `block` the height of that wall. */
  portico: {
    back: number;
    width: number;
    depth: number;
    bay: number;
    columnRadius: number;
    columnHeight: number;
    entablature: number;
    block: number;
  };
  /** The height of the piazza's paving. */
  piazza: number;
}

/** Lowered until the April sun reaches the floor. */
export const LOWERED: Proportions = {
  radius: 21.6,
  spring: 11,
  rise: 12.22,
  oculusRadius: 4.1,
  order: 6.6,
  cornice: 7.9,
  shaft: 0.5,
  atticBays: 32,
  drum: { radius: 26.8, cornices: [2.6, 6.4, 10.2], riser: 1.15 },
  door: { width: 7, height: 9, leafWidth: 3.2, leafHeight: 6.6 },
  portico: {
    back: 30,
    width: 35,
    depth: 16,
    bay: 4.5,
    columnRadius: 0.8,
    columnHeight: 10.6,
    entablature: 2.7,
    block: 21.4,
  },
  piazza: -1.5,
};

export const REAL: Proportions = {
  radius: 21.65,
  spring: 21.65,
  rise: 21.65,
  oculusRadius: 4.45,
  order: 10.4,
  cornice: 13,
  shaft: 0.58,
  atticBays: 16,
  drum: { radius: 27.85, cornices: [12.6, 21.6, 30], riser: 0.9 },
  door: { width: 6, height: 12, leafWidth: 2.35, leafHeight: 7.53 },
  portico: {
    back: 31,
    width: 34.2,
    depth: 15.6,
    bay: 4.5,
    columnRadius: 0.74,
    columnHeight: 14.15,
    entablature: 3.1,
    block: 30,
  },
  piazza: -0.45,
};
