// A person at the page, who knows only what the page shows.

import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { SITE, serve } from './site.mjs';

export { expect };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const TIC_TAC_TOE = '#/row?size=3x3';
export const GOMOKU = '#/row?size=15x15&look=stones';
/** Mines at a4 and e4. */
export const TWO_MINES = '#/mines?size=5x4&layout=88000';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** The page drops a second click on one spot within this time, if something else has come under it. */
export const DOUBLE_TAP_MILLISECONDS = 460;

/** After 16 ms of work, Yew leaves the rest to a timer. Here every step takes longer, and that timer is late. */
export function slowDevice() {
  const [now, later] = [Date.now, setTimeout];
  let skipped = 0;
  Date.now = () => now() + (skipped += 20);
  window.setTimeout = (run, wait) => later(run, wait === 0 ? 300 : wait);
}

const routes = (route, names) => names.map((name) => [name, route]);
/** The buttons that lead to one that may be off the screen. */
const ROUTES = new Map([
  ...routes(['More'], ['Study', 'Review', 'Pass', 'Offer a draw', 'Resign', 'Share', 'Export…', 'Odds', 'Replay this board', 'Watch', 'Another puzzle', 'Ask for a takeback', 'Study this game', 'Patterns', 'All lessons']),
  ...routes(['More', 'Study'], ['Engine', 'Explorer', 'Notes', 'Tree']),
  ...routes(['More', 'Study', 'Notes'], ['Edit comment', 'Labels and marks', 'Game details', 'Make this the main line', 'Set up a position', 'Diagram']),
  ...routes(['Home'], ['My games', 'Settings', 'Learn', 'Puzzles', 'Open a file…', 'Practice', 'Statistics']),
]);

/** What is left to press on the way to a button, given what is on the screen. */
export async function routeTo(name, isVisible) {
  const way = [...(ROUTES.get(name) ?? []), name];
  for (let from = way.length - 1; from > 0; from--) if (await isVisible(way[from])) return way.slice(from, -1);
  return way.slice(0, -1);
}

class Player {
  #lastClick = { time: 0, isOnBoard: false };

  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.locator('[data-status]');
    this.alert = page.getByRole('alert');
    this.advice = page.locator('[data-advice]');
    this.result = page.locator('[data-result]');
    this.dialog = page.getByRole('dialog');
    this.branches = page.locator('[data-branch]');
    /** The rows of My games. */
    this.listed = page.locator('[data-game]');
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

  /** Acts at a person's pace, so that no click is taken for half of a double tap. Squares may follow squares at once. */
  async deliberately(act, { isOnBoard = false } = {}) {
    if (!(isOnBoard && this.#lastClick.isOnBoard)) await pause(Math.max(0, this.#lastClick.time + DOUBLE_TAP_MILLISECONDS - Date.now()));
    await act();
    this.#lastClick = { time: Date.now(), isOnBoard };
  }

  async clickOn(locator, options) {
    await this.deliberately(() => locator.click(options));
  }

  /** Takes squares: `'e5 d4'`. */
  async click(names, options) {
    for (const name of names.split(' ')) await this.deliberately(() => this.square(name).click(options), { isOnBoard: true });
  }

  async tap(names) {
    for (const name of names.split(' ')) await this.deliberately(() => this.square(name).tap(), { isOnBoard: true });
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

  /** Takes the names of buttons, and opens whatever they are behind. */
  async press(...names) {
    for (const name of names) {
      for (const step of [...(await routeTo(name, (step) => this.button(step).isVisible())), name]) await this.clickOn(this.button(step));
    }
  }

  /** On a phone Settings is reached through Home, which is still there when the sheet has closed. */
  async leaveHome() {
    await this.clickOn(this.button('Back to the board').or(this.button('Continue')).last());
  }

  /** Takes the names of radio buttons or tick boxes. */
  async choose(...names) {
    for (const name of names) await this.clickOn(this.dialog.getByLabel(name, { exact: typeof name === 'string' }));
  }

  /** Starts a game from the sheet, with these choices made in it. */
  async newGame(...choices) {
    await this.press('New game');
    await this.choose(...choices);
    await this.press('Play');
    await expect(this.dialog).toHaveCount(0);
  }

  /** Seats a level, or 'A person', from the first or the second player's card. */
  async seat(place, occupant) {
    await this.clickOn(this.page.getByTitle('Change this player').nth(place - 1));
    await this.clickOn(this.dialog.getByRole('button', { name: new RegExp(`^${occupant}`) }));
  }

  async pick(name, label) {
    await this.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }

  async moveBox() {
    const box = this.page.getByRole('textbox', { name: 'Move', exact: true });
    if (!(await box.isVisible())) await this.page.keyboard.press('m');
    return box;
  }

  async type(text) {
    const box = await this.moveBox();
    await box.fill(text);
    await box.press('Enter');
  }

  entry(ply) {
    return this.page.locator(`[data-ply="${ply}"]`);
  }

  async jumpTo(ply) {
    await this.clickOn(this.entry(ply));
  }

  async upload(contents) {
    await this.page.locator('input[type=file]').setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(contents) });
  }

  async addAllAsOwn() {
    await this.choose('These are my own games');
    await this.press('Add all to My games');
  }

  async paste(text) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /** Takes each file's text, or its bytes as a list. */
  async drop(...files) {
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const bytes of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], 'file'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, files.map((file) => [...Buffer.from(file)]));
  }

  /** A backup is unpacked. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    const bytes = await readFile(await download.path());
    return download.suggestedFilename().endsWith('.gz') ? gunzipSync(bytes) : bytes;
  }

  /** The descriptions in My games, which is left open. */
  async games() {
    await this.press('My games');
    await this.page.locator('.games[aria-busy=false]').waitFor({ state: 'attached' });
    return this.page.locator('.games .about').allInnerTexts();
  }

  async audit(options = {}) {
    // Colours are judged once they have faded in.
    await this.page.waitForFunction(() => document.getAnimations().every((motion) => motion.playState !== 'running' || motion.effect.getTiming().iterations === Infinity));
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate((options) => window.axe.run({ resultTypes: ['violations'], ...options }), options);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  }
}

export const test = base.extend({
  you: async ({ page, context }, use) => {
    const [site, faults] = [await serve(SITE), []];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()));
    await use(Object.assign(new Player(page, site), { faults }));
    site.close();
    expect(faults).toEqual([]);
  },
});
