// Measures a large collection in Chromium: importing it, searching it, and the explorer.
// usage: node scripts/bench-database.mjs [SITE] [GAMES]   (after `trunk build --release`; SITE is `dist` unless given)

import { chromium } from '@playwright/test';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renjuNet } from '../tests/browser/records.mjs';
import { chromiumPath, serve } from '../tests/browser/site.mjs';

const GAMES = Number(process.argv[3] ?? 150_000);
const SEARCHES = ['n77x 2010', 'open', 'kagetsu player', 'nobody', 'n1234x', '1999 open 9', 'player n5'];
const EXPLORED_MOVES = 5;

/** Runs in the page. Times an action, up to the change that ends its wait. @param {[string, string]} step */
async function timeInPage([selector, text]) {
  const target = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const began = performance.now();
  const answered = new Promise((done) => {
    let hasWaited = false;
    new MutationObserver((_, observer) => {
      const isBusy = Boolean(document.querySelector('[aria-busy=true]'));
      hasWaited ||= isBusy;
      if (!hasWaited || isBusy) return;
      observer.disconnect();
      done(performance.now() - began);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
  });
  if (text) target.value = text;
  target.dispatchEvent(text ? new InputEvent('input', { bubbles: true }) : new MouseEvent('click', { bubbles: true }));
  return answered;
}

/** @param {string} name @param {number[]} times */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)}`);
}

const [site, folder] = [await serve(process.argv[2] ?? 'dist'), await mkdtemp(join(tmpdir(), 'takeback-bench-'))];
const file = join(folder, 'games.rif');
await writeFile(file, renjuNet(GAMES));
const context = await chromium.launchPersistentContext(join(folder, 'profile'), { executablePath: chromiumPath(), viewport: { width: 1280, height: 800 } });
context.setDefaultTimeout(10 * 60_000);
const [page] = context.pages();
const press = (/** @type {string | RegExp} */ name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
/** @param {string} selector @param {string} text @returns {Promise<number>} */
const time = async (selector, text = '') => {
  await page.waitForTimeout(600);
  return page.evaluate(timeInPage, /** @type {[string, string]} */ ([selector, text]));
};
const startUps = async () => {
  const times = [];
  for (let round = 0; round < 5; round++) {
    await page.reload();
    times.push(await page.waitForFunction(() => document.querySelector('[data-square]') && performance.now()).then((time) => time.jsonValue()));
  }
  return /** @type {number[]} */ (times);
};

await page.goto(`${site.url}#/row?rule=renju&moves=h8`);
report('Start-up, with one game', await startUps());
let began = Date.now();
await page.locator('input[type=file]').setInputFiles(file);
await press(/^Add all/);
await page.getByText(`${GAMES.toLocaleString('en', { useGrouping: GAMES >= 10_000 })} added`).waitFor();
const seconds = (Date.now() - began) / 1000;
console.log(`Importing ${GAMES} games, from picking the file: ${seconds.toFixed(1)} s, ${Math.round(GAMES / seconds)} a second`);
await page.locator('[data-found]').waitFor();
const searches = [];
for (const words of SEARCHES) searches.push(await time('[type=search]', words));
report('A search', searches);
await press('Close');
report('Start-up, with the collection', await startUps());

await press('More');
await press('Study');
began = Date.now();
await press('Explorer');
await page.locator('[data-move]').first().waitFor();
console.log(`The explorer's first answer of a visit: ${Date.now() - began} ms`);
const positions = [await time('[data-ply="0"]')];
for (let move = 0; move < EXPLORED_MOVES; move++) positions.push(await time('[data-move]'));
report('The explorer, for a position', positions);

await context.close();
await rm(folder, { recursive: true });
site.close();
