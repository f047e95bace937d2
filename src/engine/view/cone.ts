// The rays through a rectangle of the screen, and which columns and slopes they use.

import { FAN_COS, FAN_SIN } from './camera.ts';
import type { Frame } from './frame.ts';

export class Cone {
  /** Its part in the fan that it was last cut to, and the greatest length of its rays along that fan. */
  firstColumn = 0;
  lastColumn = 0;
  bottom = 0;
  top = 0;
  mostAlong = 0;
  /** The least length of its rays along their fans. It is not above 0 if it may hold the zenith. */
  along = 0;

  /** Through its four corners, in the heading's frame. */
  protected readonly rays = new Float64Array(12);

  /** The sides are in pixels from the bottom left. */
  aim({ camera, width, height }: Frame, left: number, bottom: number, right: number, top: number): void {
    const { rays } = this;
    const { tilt, focal } = camera;
    this.along = Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const x = corner & 1 ? Math.min(right, width) - 0.1 : Math.max(left, 0) + 0.1;
      const up = ((corner & 2 ? Math.min(top, height) : Math.max(bottom, 0)) - height / 2) / focal;
      rays[3 * corner] = (x - width / 2) / focal;
      rays[3 * corner + 1] = tilt[0] + up * tilt[1];
      rays[3 * corner + 2] = tilt[2] + up * tilt[3];
    }
  }

  /** Returns false if it has no part in the fan. */
  cutTo({ camera: { fans, columns, fanFocal } }: Frame, fan: number): boolean {
    const { rays } = this;
    let least = Infinity;
    let most = -Infinity;
    let nearest = Infinity;
    // A bit for each side of the fan that all the corners are beyond.
    let outside = fans > 1 ? 3 : 0;
    this.bottom = Infinity;
    this.top = this.mostAlong = -Infinity;
    // Tangent and slope are both ratios of linear functions of the pixel, so their extremes are at corners.
    for (let at = 0; at < 12; at += 3) {
      const along = FAN_COS[fan] * rays[at + 1] + FAN_SIN[fan] * rays[at];
      const across = FAN_COS[fan] * rays[at] - FAN_SIN[fan] * rays[at + 1];
      outside &= (across > along ? 1 : 0) | (-across > along ? 2 : 0);
      nearest = Math.min(nearest, along);
      this.mostAlong = Math.max(this.mostAlong, along);
      least = Math.min(least, across / along);
      most = Math.max(most, across / along);
      this.bottom = Math.min(this.bottom, rays[at + 2] / along);
      this.top = Math.max(this.top, rays[at + 2] / along);
    }
    if (outside !== 0) return false;
    this.along = Math.min(this.along, nearest);
    this.firstColumn = Math.max(0, least * fanFocal + columns / 2) | 0;
    this.lastColumn = Math.min(columns - 1, most * fanFocal + columns / 2 + 0.02) | 0;
    return true;
  }
}
