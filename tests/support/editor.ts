// Works the editor as a person does: with the mouse at places on the plan, the keyboard, and labelled fields.

import { readFileSync } from 'node:fs';

export function editorOn(page) {
  const sheet = (name) => page.getByRole('application', { name });

  /** The pixel of a point in metres, once the sheet has been drawn. */
  const pixelOf = (point, name = 'Plan') =>
    sheet(name).evaluate(async (canvas, [right, up]) => {
      await new Promise(requestAnimationFrame);
      const [x, y, scale] = canvas.dataset.view.split(',').map(Number);
      const box = canvas.getBoundingClientRect();
      return [box.x + box.width / 2 + (right - x) * scale, box.y + box.height / 2 - (up - y) * scale];
    }, point);

  return {
    sheet,
    pixelOf,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    field: (name) => page.getByLabel(name, { exact: true }),
    title: () => page.locator('.inspector h2').textContent(),
    status: () => page.locator('footer').textContent(),
    saved: () => page.getByText('Saved', { exact: true }).waitFor(),
    /** Until the 3D view shows the level as it stands. */
    drawn: () => page.locator('.preview[aria-busy=false]').waitFor(),

    async click(point, name) {
      await page.mouse.click(...(await pixelOf(point, name)));
    },
    async drag(from, to, name) {
      const [start, end] = await Promise.all([pixelOf(from, name), pixelOf(to, name)]);
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...end, { steps: 2 });
      await page.mouse.up();
    },
    async type(name, value) {
      await this.field(name).fill(`${value}`);
      await page.keyboard.press('Enter');
    },
    async exported() {
      const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
      return readFileSync(await download.path(), 'utf8');
    },
  };
}
