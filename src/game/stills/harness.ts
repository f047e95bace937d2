// What the command line can ask of the page that it opens in a browser. Arguments and results travel as JSON, so
// that any browser's driver can carry them.

import type { Criteria } from '../../engine/image/budgets.ts';
import type { Level } from '../../engine/level/format.ts';
import type { PixelFacts } from '../../engine/render/inspect.ts';
import type { Scene } from '../rules/scene.ts';
import type { Both, ComparedStage, Figures } from './parity.ts';
import type { Play } from './play-record.ts';

export interface Device {
  renderer: string;
  vendor: string;
  userAgent: string;
  extensions: string[];
  /** By shader and then by format, such as `fragment` and `MEDIUM_FLOAT`. */
  precision: Record<string, Record<string, { rangeMin: number; rangeMax: number; precision: number }>>;
  readBackAltered: boolean;
}

export interface Subject {
  scene: Scene;
  play?: Play;
}

export interface Check extends Subject {
  criteria: Criteria;
  /** Asks for a mismatch's files, with names that start with `stem`. `command` repeats the check. */
  evidence?: { name: string; stem: string; command: string };
}

export interface Inspection extends PixelFacts {
  /** The pixel's values at each stage. */
  stages: Record<ComparedStage, Both<number[]>>;
}

export interface Harness {
  /** Null if the browser offers no WebGL2. */
  device(): Promise<Device | null>;
  /** The level that later calls draw, and the address of its bake if it has one beside it. */
  open(level: Level, bake: string | null): Promise<void>;
  /** Several may be under way at once. */
  check(check: Check): Promise<{ figures: Figures; files: string[] }>;
  /** One of the files that `check` named, in base64. It is given only once. */
  take(file: string): Promise<string>;
  inspect(subject: Subject, x: number, y: number): Promise<Inspection>;
}
