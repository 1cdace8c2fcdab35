// The suite for a first visit on a slow phone.

import { serveSlowly } from './slow-host.mjs';
import { Visit } from './visit.mjs';

/** Each link, its squares, and what a click on c3 leads to. @type {[string, string, number, string][]} */
const LINKS = [
  ['The first screen', '', 81, '[data-square=c3].cross'],
  ['A game of renju', '#/row?rule=renju&moves=h8i9j6i8', 225, '[data-square=c3].black'],
  ['Expert Minesweeper', '#/mines?size=30x16&mines=99', 480, '[data-square=c3].open'],
];

/** Runs in the page. The time, once so many matches are on screen. @param {[string, number]} wanted */
function timeOnceShown([selector, count]) {
  const parts = document.querySelectorAll(selector);
  const isPainted = performance.getEntriesByType('paint').length > 0;
  return isPainted && parts.length === count && parts[0].checkVisibility({ visibilityProperty: true }) && performance.now();
}

/** @type {import('./rows.mjs').Suite} */
export const firstVisit = {
  title: 'A slow phone',
  sizes: ['Brotli', 'gzip'],
  async measure(run, large) {
    const host = await serveSlowly(run.site.build, large ? 'gzip' : 'br');
    for (const [name, link, squares, played] of LINKS) {
      const you = await Visit.start(run, 'allow');
      const { context, page } = you;
      await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 6 });
      const when = async (/** @type {[string, number]} */ ...wanted) => ({ milliseconds: Number(await (await page.waitForFunction(timeOnceShown, wanted)).jsonValue()) });
      await page.goto(host.url + link, { waitUntil: 'commit' });
      run.record(`${name}: its board is drawn`, await when('.square', squares));
      await you.click('[data-square=c3]');
      run.record(`${name}: a move is played`, await when(played, 1));
      if (!link) {
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await page.goto('about:blank');
        await page.goto(host.url, { waitUntil: 'commit' });
        run.record('A second visit, with that move', await when(played, 1));
      }
      await context.close();
    }
    host.close();
  },
};
