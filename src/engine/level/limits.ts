// How much a level may ask for: room for a city of a hundred large buildings, and little enough to refuse at once
// what would hang a tab.

export const LIMITS = {
  /** Of the file, as UTF-8. */
  bytes: 16_000_000,
  /** Brackets within brackets. A group costs two. */
  nesting: 40,
  /** With every repeat written out. Groups count as volumes. */
  volumes: 250_000,
  edges: 1_000_000,
  /** A top, a bottom, and a side for each straight edge or arc. Each costs every thread about 1.4 kB. */
  faces: 500_000,
  /** Round the outlines of the volumes of glass: those of 5,000 windows. */
  glassEdges: 20_000,
  /** Copies from one repeat. */
  repeat: 1000,
  /** Of one circle or arc. */
  sides: 256,
  /** Of one outline. */
  corners: 2000,
  /** Pairs of edges that cross on the plan: this many, and `overlapsPerEdge` more for each edge, up to `crossings`. */
  overlaps: 100_000,
  overlapsPerEdge: 24,
  crossings: 1_000_000,
  /** Pairs of edges whose boxes touch, as all do at the newel of a stair. These too have `overlapsPerEdge` more. */
  neighbours: 4_000_000,
  /** Volumes over one place on the plan. */
  stack: 100,
  /** Metres from the origin, along each axis. */
  coordinate: 10_000,
  /** Of the level's own. At four layers each, they and the built-in ones fit WebGL2's least of 256. */
  materials: 48,
  skylights: 32,
  lamps: 64,
  links: 256,
  heliostats: 32,
  doors: 64,
  shafts: 64,
  /** Characters in a name or any other text. */
  text: 600,
  /** Problems listed for one file. */
  problems: 100,
} as const;

export const grouped = (count: number): string => count.toLocaleString('en');
