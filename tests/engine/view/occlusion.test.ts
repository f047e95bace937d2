// Both back ends draw the same list of billboards, so parity cannot see one that is wrongly left out.

import { expect, test } from 'vitest';
import { renderOnCpu } from '../../../src/engine/render/cpu/renderer.ts';
import { BALL, Billboards } from '../../../src/engine/view/billboards.ts';
import { Projector } from '../../../src/engine/view/projector.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import views from '../../../src/game/levels/hypogeum/views.json';
import { SPRITE } from '../../../src/game/props/sprite-names.ts';
import { dice } from '../../support/random-levels.ts';
import { evenlyLit } from '../../support/stills.ts';

const { between } = dice(5);

function ballsAround(eye) {
  const balls = new Billboards();
  for (let i = 0; i < 400; i++) {
    const { centre, a, b, c, colour } = balls.add(BALL, SPRITE.glow);
    centre.set([eye[0] + between(-16, 16), eye[1] + between(-16, 16), eye[2] + between(-2, 6)]);
    a[0] = b[1] = c[2] = between(0.05, 0.5);
    colour.set([4, 0, 0]);
  }
  return balls;
}

function drawn(frame, balls) {
  frame.texels.count = frame.uniforms.firstBillboard;
  new Projector().project(balls, frame);
  return { ...frame.billboards, pixels: Buffer.from(renderOnCpu(frame).data) };
}

test('culling leaves out most billboards, in floors and through links too, and changes no pixel', async () => {
  const still = evenlyLit(await loadBuiltIn('hypogeum'));
  for (const camera of ['shear', 'true']) {
    const totals = { count: [0, 0], reflected: [0, 0] };
    for (const [i, { pose }] of views.entries()) {
      const pitch = [0, -20, 35, -70, 70, -8][i % 6];
      const { frame } = still({ pose: pose.with(3, pitch), camera, quality: 'full', size: '80x60' });
      const balls = ballsAround(frame.camera.position);
      const culled = drawn(frame, balls);
      // A frame with no runs hides nothing.
      frame.runs.count = 0;
      const all = drawn(frame, balls);
      expect(culled.pixels.equals(all.pixels), `${camera} ${i}`).toBe(true);
      for (const [key, sums] of Object.entries(totals))
        [culled, all].forEach((each, n) => (sums[n] += each[key]));
    }
    for (const [kept, all] of Object.values(totals)) expect(kept / all).toBeLessThan(0.5);
  }
});
