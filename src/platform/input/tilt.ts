// Looking by moving the device. Only changes count, so it adds to a drag and never needs centring.

import { DEGREE, wrapDegrees } from '../../engine/math/trig.ts';
import { clamp } from '../../engine/math/vector.ts';
import { listen } from '../dom.ts';

/** Within this many degrees of flat, the device's back points at no heading in particular. */
const NEARLY_FLAT = 10;

/**
 * Where the back of the device points, from its Z-X-Y Euler angles. That direction is the same whichever
 * way up the screen is, and is steady when the device is upright, where the angles themselves jump.
 */
export function aimOf(alpha: number, beta: number, gamma: number): { heading: number; pitch: number } {
  const [a, b, g] = [alpha * DEGREE, beta * DEGREE, gamma * DEGREE];
  const east = -Math.cos(a) * Math.sin(g) - Math.sin(a) * Math.sin(b) * Math.cos(g);
  const north = -Math.sin(a) * Math.sin(g) + Math.cos(a) * Math.sin(b) * Math.cos(g);
  const up = clamp(-Math.cos(b) * Math.cos(g), -1, 1);
  return { heading: wrapDegrees(Math.atan2(east, north) / DEGREE), pitch: Math.asin(up) / DEGREE };
}

/** iOS asks the player first, from a gesture, once on each visit. */
export async function allowTilt(): Promise<boolean> {
  const sensor = window.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;
  return (
    !!sensor &&
    (!sensor.requestPermission || (await sensor.requestPermission().catch(() => '')) === 'granted')
  );
}

export class Tilt {
  private asked = false;

  /** `onTurn` gets the degrees to the right and up since its last call. */
  constructor(signal: AbortSignal, onTurn: (right: number, up: number) => void) {
    let last: ReturnType<typeof aimOf> | null = null;
    listen(window, 'deviceorientation', signal, ({ alpha, beta, gamma }: DeviceOrientationEvent) => {
      if (alpha === null || beta === null || gamma === null) return;
      const aim = aimOf(alpha, beta, gamma);
      if (last) {
        const flat = Math.abs(aim.pitch) > 90 - NEARLY_FLAT;
        onTurn(flat ? 0 : wrapDegrees(aim.heading - last.heading + 180) - 180, aim.pitch - last.pitch);
      }
      last = aim;
    });
  }

  /** Call it from a gesture. */
  askOnce(): void {
    if (!this.asked) void allowTilt();
    this.asked = true;
  }
}
