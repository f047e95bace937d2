// A level, as plain JSON. Metres; x east, y north, z up; angles in compass degrees (0 north, 90 east).
// Authors place volumes of air and solid in order, each overriding those before it, and the compiler in
// world/ derives the sectors. A game adds keys of its own: see `levelFormat` in load.ts.

import type { ImageMaterial } from '../materials/own.ts';

export type { ImageMaterial };

export type Point = [x: number, y: number];
export type Point3 = [x: number, y: number, z: number];
export type Circle = [x: number, y: number, radius: number];
/** sRGB, as `#rrggbb`. */
export type Colour = string;

/** Part of a circle, from one bearing to another: clockwise if `to` is the greater. It is shaded as one round wall. */
export interface Arc {
  arc: Circle;
  from: number;
  to: number;
  sides?: number;
}

/** A closed plan outline, in either winding. It may be concave. A circle has a corner due north. */
export type Outline =
  | { rect: [x0: number, y0: number, x1: number, y1: number] }
  | { circle: Circle; sides?: number }
  | { path: (Point | Arc)[] };

/** The top or bottom of a volume. A dome or vault is widened if the outline reaches past its radius. */
export type Height =
  | number
  /** The plane through two points that is level across the line between them. */
  | { slope: [Point3, Point3] }
  /** The upper half of an ellipsoid about this centre. */
  | { dome: Point3; radius: number; rise: number }
  /** A barrel vault whose axis runs through this point on the bearing `along`. */
  | { vault: Point3; along: number; radius: number; rise: number }
  /** A cone that drops by `rise` from this apex at `radius` from it. */
  | { cone: Point3; radius: number; rise: number };

/** How a face looks. */
export interface Finish {
  material: string;
  /** Multiplies the material's colour. */
  tint?: Colour;
  /** Light given off, in the face's own colour. White in full sun is 1. */
  glow?: number;
  /** Metres to one repeat, across and up, in place of the material's own. */
  size?: Point;
  /** Fits exactly this many repeats across and up the whole face. 0 leaves that direction to `size`. */
  tiles?: Point;
}

/** A finish, or just a material's name. */
export type Paint = string | Finish;

/** Where a part goes: it is mirrored, turned about the origin, then moved. */
export interface Placed {
  name?: string;
  at?: Point | Point3;
  /** Degrees clockwise. */
  turn?: number;
  /** Negates x. */
  mirror?: boolean;
  /** Makes `count` in all. Each is turned about the parent's origin, and moved, once more than the last. */
  repeat?: { count: number; step?: Point | Point3; turn?: number };
}

/** A prism. A group's paints and fade are the defaults for its parts. */
export interface Volume extends Placed, Painted {
  fill: 'air' | 'solid';
  outline: Outline;
  bottom: Height;
  /** Only air reaches the sky. */
  top: Height | 'sky';
}

export interface Painted {
  wall?: Paint;
  /** The face that looks up: the bottom of air, the top of a solid. Defaults to `wall`. */
  floor?: Paint;
  /** The face that looks down. Defaults to `wall`. */
  ceiling?: Paint;
  /** For air: metres at which the faces around it have dimmed to half. */
  fade?: number;
}

export interface Group extends Placed, Painted {
  parts: Part[];
}

export type Part = Volume | Group;

/** An upright rectangle on a wall: its ends as seen from the air in front of it, and its sill. */
export interface Pane {
  left: Point;
  right: Point;
  bottom: number;
}

export type Link =
  /** Two panes of one width: whatever enters either comes out of the other. */
  | { portal: [Pane, Pane]; height: number }
  | { mirror: Pane; height: number }
  /** A hole in the floor at height `z`, which opens in the ceiling that lies `offset` away from it. */
  | { well: Outline; z: number; offset: Point3 };

/** A mirror that turns on a post. */
export interface Heliostat {
  /** The foot of its post. */
  at: Point3;
  /** The bearing that its glass faces at rest. */
  facing: number;
  /** Of the glass, and from the foot up to it. */
  width?: number;
  height?: number;
  sill?: number;
  /** Of its frame and post. */
  paint?: Paint;
}

/** A leaf that stands in the air, and slides up into its own top. In a window it is a shutter. */
export interface Door {
  pane: Pane;
  height: number;
  paint?: Paint;
}

/** A round, horizontal opening to the sky. It gives the shaft of sunlight, and the wet floor under it in rain. */
export interface Oculus {
  at: Point3;
  radius: number;
}

/** A point of light that comes on at dusk. It has no body of its own. */
export interface PointLight {
  at: Point3;
  /** The radiance of white that faces it from a metre away. White in full sun is 1. */
  brightness: number;
  tint?: Colour;
  /** Makes it a floodlight, with a soft cone about 50° wide towards this point. */
  aim?: Point3;
}

/** A place on Earth, in degrees north and east. */
export interface Site {
  latitude: number;
  longitude: number;
  /** As `Australia/Sydney`, or a fixed `UTC+10`. By default, the whole hour nearest to the longitude. */
  zone?: string;
}

export type Pose = [x: number, y: number, heading: number, pitch: number, z?: number];

export interface Level {
  version: 1;
  name: string;
  /** Where the level stands, which decides its sun. */
  site?: Site;
  /**
   * Before any volume, the level is solid up to this height and open above. By default it is just over the
   * highest volume.
   */
  ground?: { z?: number; paint?: Paint };
  /** The level's own, by the name that paints use. */
  materials?: Record<string, ImageMaterial>;
  parts: Part[];
  links?: Link[];
  heliostats?: Heliostat[];
  doors?: Door[];
  /** Windows through which the sun shows as a shaft of dust. They are no solids. */
  shafts?: { pane: Pane; height: number }[];
  start: Pose;
  oculus?: Oculus;
  /** More such openings, each with its rain. */
  skylights?: Oculus[];
  lamps?: PointLight[];
}
