// A visit to the built site, as a player makes it: real key events in, and the times of the frames out.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { sum } from './statistics.ts';

interface VisitLog {
  start: Promise<[ready: number, playable: number]>;
  frames: number[];
}

declare global {
  interface Window {
    visitLog: VisitLog;
  }
}

/** Keys, each with the milliseconds that it is held. A lap ends where it began, so all laps cost about the same. */
const LAP = [
  ['KeyW', 750],
  ['ArrowLeft', 250],
  ['ArrowRight', 500],
  ['ArrowLeft', 250],
  ['KeyS', 750],
] as const;
export const LAP_MS = sum(LAP.map(([, ms]) => ms));

const TITLE_MS = 3000;

/** Runs in the page before its own scripts, and starts the log once the page has set `window.rotunda`. */
function keepLog(): void {
  const frames: number[] = [];
  const start = new Promise<NonNullable<Window['rotunda']>>((resolve) => {
    Object.defineProperty(window, 'rotunda', {
      configurable: true,
      set(value) {
        Object.defineProperty(window, 'rotunda', { value, writable: true });
        resolve(value);
      },
    });
  }).then(async (game): VisitLog['start'] => {
    game.on('frame', () => frames.push(performance.now()));
    await game.ready;
    const ready = performance.now();
    const gl = document
      .querySelector('rotunda-game')!
      .shadowRoot!.querySelector('canvas')!
      .getContext('webgl2')!;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return [ready, performance.now()];
  });
  window.visitLog = { start, frames };
}

/** Every time is in milliseconds from navigation, by the page's clock. */
export class Visit {
  private constructor(
    readonly page: Page,
    /** When `rotunda.ready` resolved. */
    readonly ready: number,
    /** When its frame had been rasterised too. */
    readonly playable: number,
    /** The wall clock at navigation. */
    readonly origin: number,
  ) {}

  /** Resolves once the game is playable. */
  static async open(page: Page, url: string): Promise<Visit> {
    await page.addInitScript(keepLog);
    await page.goto(url, { waitUntil: 'commit' });
    const [ready, playable, origin] = await page.evaluate(async () => [
      ...(await window.visitLog.start),
      performance.timeOrigin,
    ]);
    return new Visit(page, ready, playable, origin);
  }

  get now(): number {
    return Date.now() - this.origin;
  }

  /** Waits on the title, and then presses Enter. Gives the time of the press. */
  async begin(): Promise<number> {
    await this.waitUntil(this.playable + TITLE_MS);
    const pressed = this.now;
    await this.page.keyboard.press('Enter');
    const screen = await this.page.evaluate(() => window.rotunda!.state().screen);
    if (screen !== 'playing') throw new Error(`Enter left the game on its ${screen} screen`);
    return pressed;
  }

  /** Walks laps from one time until another. */
  async walk(from: number, to: number): Promise<void> {
    for (let i = 0, time = from; time < to; i++) {
      const [key, ms] = LAP[i % LAP.length];
      await this.page.keyboard.down(key);
      await this.waitUntil((time = Math.min(to, time + ms)));
      await this.page.keyboard.up(key);
    }
  }

  frameTimes(): Promise<number[]> {
    return this.page.evaluate(() => window.visitLog.frames);
  }

  private waitUntil(time: number): Promise<void> {
    return sleep(Math.max(0, time - this.now));
  }
}
