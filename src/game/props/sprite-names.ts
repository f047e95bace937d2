// The layers of the sprite texture. They are named apart from their painters, so that props need not load those.

export const SPRITE_NAMES = [
  'glow',
  'ball',
  'gloss',
  'streak',
  'ripple',
  'drain',
  'spark',
  'halfRing',
  'chevron',
  'pigeonArm',
  'pigeonHand',
  'pigeonTail',
  'foldedWing',
  'swiftWing',
  'swiftTail',
  'skirt',
  'mantle',
  'sleeve',
  'stole',
  'face',
  'sol',
  'luna',
  'mercury',
  'venus',
  'mars',
  'jupiter',
  'saturn',
  'spray',
  'halo',
  'lantern',
  'window',
  'shop',
  'rosette',
  'lens',
  'triangle',
  'lozenge',
  'annulus',
  'cross',
  'bars',
  'flute',
  'disc',
  'dial',
  'style',
] as const;

export type SpriteName = (typeof SPRITE_NAMES)[number];

export const SPRITE = Object.fromEntries(SPRITE_NAMES.map((name, layer) => [name, layer])) as Readonly<
  Record<SpriteName, number>
>;
