// A person at the page, who knows only what the page shows.

import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { serve } from './site.mjs';

export { expect };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const TIC_TAC_TOE = '#/row?size=3x3';
export const GOMOKU = '#/row?size=15x15&look=stones';
/** Mines at a4 and e4. */
export const TWO_MINES = '#/mines?size=5x4&layout=88000';

export const built = (name) => fileURLToPath(new URL(`../../target/${name}`, import.meta.url));

/** After 16 ms of work, Yew leaves the rest to a timer. Here every step takes longer, and that timer is late. */
export function slowDevice() {
  const [now, later] = [Date.now, setTimeout];
  let skipped = 0;
  Date.now = () => now() + (skipped += 20);
  window.setTimeout = (run, wait) => later(run, wait === 0 ? 300 : wait);
}

class Player {
  constructor(page, site) {
    Object.assign(this, { page, site, status: page.locator('[data-status]'), alert: page.getByRole('alert'), advice: page.locator('[data-advice]') });
  }

  async open(fragment = '') {
    await this.page.goto(this.site.url + fragment);
    await this.page.locator('[data-square]').first().waitFor();
    return this;
  }

  async inNewTab(fragment = '') {
    return new Player(await this.page.context().newPage(), this.site).open(fragment);
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(names, options) {
    for (const name of names.split(' ')) await this.square(name).click(options);
  }

  /** Takes squares and their states: `{ e5: 'X' }`. */
  async sees(states) {
    for (const [name, state] of Object.entries(states)) {
      await expect(this.square(name)).toHaveAttribute('aria-label', new RegExp(`^${name}, ${state}`));
    }
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async pick(name, label) {
    await this.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }

  async type(text) {
    const box = this.page.getByRole('textbox', { name: 'Move', exact: true });
    await box.fill(text);
    await box.press('Enter');
  }

  entry(ply) {
    return this.page.locator(`[data-ply="${ply}"]`);
  }

  async upload(contents) {
    await this.page.locator('input[type=file]').setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(contents) });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return readFile(await download.path());
  }

  /** The descriptions in My games, which is left open. */
  async games() {
    await this.press('My games');
    await this.button('Export a backup').waitFor();
    return this.page.locator('.games .about').allInnerTexts();
  }

  async audit() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

export const test = base.extend({
  you: async ({ page, context }, use) => {
    const [site, faults] = [await serve(built('site')), []];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()));
    await use(Object.assign(new Player(page, site), { faults }));
    site.close();
    expect(faults).toEqual([]);
  },
});
