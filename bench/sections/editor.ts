// Key presses in the real editor, on a copy of the Rotunda, with the bake and the checker at work behind them.

import type { Page } from 'playwright-core';
import { budget } from '../report.ts';
import type { Section } from '../session.ts';
import { median } from '../statistics.ts';

/** What a click at each of these places on the plan selects. */
const SUBJECTS = {
  'a basin of the fountain': [0, 66],
  'a column of the portico': [-15.8, 43.8],
  'a house': [37, 50],
  'a sigil': [-16, 16],
};
/** Milliseconds after each press, in turn. The workers are at a different job at the end of each. */
const PAUSES = [300, 700, 1100, 1500, 2000, 3000];

type Times = [submitted: number, drawn: number];

/** Resolves after the next key press, with the milliseconds until the 3D view had submitted it and drawn it. */
function timeNextKey(view: Element): { times: Promise<Times> } {
  const gl = view.querySelector('canvas')!.getContext('webgl2')!;
  const times = new Promise<Times>((resolve) => {
    let pressed = NaN;
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (view.ariaBusy === 'true' || !pressed) return;
      observer.disconnect();
      const submitted = performance.now() - pressed;
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      resolve([submitted, performance.now() - pressed]);
    });
    observer.observe(view, { attributes: true });
  });
  return { times };
}

async function clickOnPlan(page: Page, [right, up]: number[]): Promise<void> {
  const plan = page.getByRole('application', { name: 'Plan' });
  const [x, y, scale] = (await plan.getAttribute('data-view'))!.split(',').map(Number);
  const { width, height } = (await plan.boundingBox())!;
  await plan.click({ position: { x: width / 2 + (right - x) * scale, y: height / 2 - (up - y) * scale } });
}

export const editor: Section = async (session, { builds }) => {
  const page = await session.newPage({ width: 1400, height: 900 });
  await page.goto(`${(await builds.host('site')).url}#edit`);
  for (const name of ['Open', 'A copy of the Rotunda'])
    await page.getByRole('button', { name, exact: true }).click();
  await page.getByText('The level can be played.').waitFor();
  await page.waitForTimeout(6000);

  const rows = [];
  for (const [subject, place] of Object.entries(SUBJECTS)) {
    await clickOnPlan(page, place);
    const samples: Times[] = [];
    for (const key of ['ArrowRight', 'ArrowLeft']) {
      for (const pause of PAUSES) {
        await page.waitForTimeout(pause);
        const next = await page.locator('.preview').evaluateHandle(timeNextKey);
        await page.keyboard.press(key);
        samples.push(await next.evaluate(({ times }) => times));
      }
    }
    const [submitted, drawn] = [0, 1].map((i) => samples.map((times) => times[i]));
    rows.push({
      moving: subject,
      submitted: median(submitted),
      drawn: median(drawn),
      worst: Math.max(...drawn),
    });
  }
  return {
    tables: { 'From a key press to the 3D view, median ms': rows },
    budgets: rows.map(({ moving, drawn }) => budget(`moving ${moving}, ms`, drawn, 100)),
  };
};
