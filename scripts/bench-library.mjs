// Measures what a large library, and a large game, cost the page in Chromium.
// usage: node scripts/bench-library.mjs [SITE]   (after `trunk build --release`; SITE is `dist` unless given)

import { chromium } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { manyGames, oneTree } from '../tests/browser/records.mjs';
import { chromiumPath, serve } from '../tests/browser/site.mjs';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {Record<string, number>} Times In milliseconds, by what was timed. */

const ROUNDS = 9;
const MANY_GAMES = 20_000;
const MANY_NODES = 100_000;
/** One for each round, far from the stones of the generated games. */
const FREE_SQUARES = ['a1', 'c1', 'e1', 'g1', 'i1', 'k1', 'm1', 'o1', 'a3', 'c3'];

/** Runs in the page, before its own scripts. */
function instrument() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {IDBValidKey=} */ key) {
    if (String(key).startsWith('moves/')) this.transaction.addEventListener('complete', () => dispatchEvent(new Event('saved')));
    return put.call(this, value, key);
  };
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-square]')) return;
    performance.mark('board');
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. @param {string} square @returns {Promise<Times>} */
async function timeMove(square) {
  const saved = new Promise((done) => addEventListener('saved', () => done(performance.now()), { once: true }));
  const cell = /** @type {HTMLElement} */ (document.querySelector(`[data-square=${square}]`));
  const shown = new Promise((done) => new MutationObserver(() => done(performance.now())).observe(cell, { attributeFilter: ['aria-label'] }));
  const began = performance.now();
  cell.click();
  return { 'A move, shown': (await shown) - began, 'A move, saved': (await saved) - began };
}

/** Runs in the page. Each time ends with the frame that shows the result. @returns {Promise<Times>} */
async function timeList() {
  /** @param {() => void} act @param {() => unknown} isDone */
  const time = async (act, isDone) => {
    const began = performance.now();
    act();
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - began;
  };
  const rows = () => [...document.querySelectorAll('.games li')];
  /** @param {string} name */
  const press = (name) => [...document.querySelectorAll('button')].find((button) => (button.ariaLabel ?? button.innerText) === name)?.click();
  /** @param {string} text */
  const type = (text) => {
    const box = /** @type {HTMLInputElement} */ (document.querySelector('[type=search]'));
    box.value = text;
    box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  };
  const opened = await time(() => press('My games'), () => rows().length);
  const counted = opened + (await time(() => {}, () => document.querySelector('.games[aria-busy=false]')));
  // The first text is in no game, and the second in many.
  const first = await time(() => type('z'), () => !rows().length);
  const next = await time(() => type('game 1'), () => rows().length);
  press('Close');
  return { 'My games, first rows': opened, 'My games, every game read': counted, 'The first keystroke': first, 'A later keystroke': next };
}

/** @param {Page} page @param {string} sgf */
const upload = (page, sgf) => page.locator('input[type=file]').setInputFiles({ name: 'games.sgf', mimeType: 'text/plain', buffer: Buffer.from(sgf) });

/** @param {Page} page @param {number} games */
async function fillLibrary(page, games) {
  await upload(page, manyGames(games));
  if (games > 1) {
    await page.getByLabel('These are my own games').check();
    const began = Date.now();
    await page.getByRole('button', { name: 'Add all to My games' }).click();
    await page.getByText(`${games.toLocaleString('en')} added`).waitFor();
    console.log(`Importing ${games} games took ${((Date.now() - began) / 1000).toFixed(0)} s.`);
  } else {
    await page.getByText('The file is open').waitFor();
  }
  await page.goto(`${site.url}#/row?size=15x15&moves=h8`);
}

/** @param {Page} page @param {number} nodes */
async function openTree(page, nodes) {
  await upload(page, oneTree(nodes));
  await page.getByText('The file is open').waitFor();
}

/** @param {Page} page @param {number} round @returns {Promise<Times>} */
async function timeRound(page, round) {
  await page.reload();
  await page.locator('[data-square]').first().waitFor();
  const startUp = await page.evaluate(() => performance.getEntriesByName('board')[0].startTime);
  await page.waitForTimeout(500);
  return { 'Start-up': startUp, ...(await page.evaluate(timeMove, FREE_SQUARES[round])) };
}

/** @param {Times[]} rounds @returns {Times} */
function medians(rounds) {
  const median = (/** @type {string} */ name) => rounds.map((times) => times[name]).sort((a, b) => a - b)[rounds.length >> 1];
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, Number(median(name).toFixed(1))]));
}

/**
 * Each size has a profile of its own, on disk. They take turns, so that other work on the machine slows them alike.
 * @param {number[]} sizes
 * @param {(page: Page, size: number) => Promise<void>} prepare
 * @param {(page: Page, round: number) => Promise<Times>} measure
 */
async function compare(sizes, prepare, measure) {
  const subjects = [];
  for (const size of sizes) {
    const profile = await mkdtemp(join(tmpdir(), 'takeback-bench-'));
    const context = await chromium.launchPersistentContext(profile, { executablePath: chromiumPath(), viewport: { width: 1280, height: 800 } });
    context.setDefaultTimeout(30 * 60_000);
    await context.addInitScript(instrument);
    const [page] = context.pages();
    await page.goto(site.url);
    await prepare(page, size);
    subjects.push({ size, profile, context, page, rounds: /** @type {Times[]} */ ([]) });
  }
  // The first round only warms the caches.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { page, rounds } of subjects) rounds.push(await measure(page, round));
  }
  const columns = subjects.map(({ size, rounds }) => ({ size, times: medians(rounds.slice(1)) }));
  const row = (/** @type {string} */ name) => Object.fromEntries(columns.map(({ size, times }) => [size, times[name]]));
  console.table(Object.fromEntries(Object.keys(columns[0].times).map((name) => [name, row(name)])));
  for (const { context, profile } of subjects) {
    await context.close();
    await rm(profile, { recursive: true });
  }
}

const site = await serve(process.argv[2] ?? 'dist');
console.log(`Median milliseconds of ${ROUNDS} rounds, by the games in the library:`);
await compare([1, MANY_GAMES], fillLibrary, async (page, round) => ({ ...(await timeRound(page, round)), ...(await page.evaluate(timeList)) }));
console.log('By the nodes in the game on the board:');
await compare([5, MANY_NODES], openTree, timeRound);
site.close();
