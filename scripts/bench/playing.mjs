// The suites for playing, learning and sharing.

import { timeCommand } from './command-line.mjs';
import { minefield, quietLine } from './inputs.mjs';
import { Visit } from './visit.mjs';

/** Runs in the page. The mean time from a click to the changed square. @param {string[]} squares */
async function meanMove(squares) {
  let total = 0;
  for (const name of squares) {
    const square = /** @type {HTMLElement} */ (document.querySelector(`[data-square=${name}]`));
    const began = performance.now();
    await new Promise((changed) => {
      new MutationObserver((_, observer) => changed(observer.disconnect())).observe(square, { attributeFilter: ['aria-label'] });
      square.click();
    });
    total += performance.now() - began;
    await new Promise(requestAnimationFrame);
  }
  return total / squares.length;
}

/** @type {import('./rows.mjs').Suite} */
export const game = {
  title: 'A game',
  sizes: ['40 moves on 15x15', '400 on 26x26'],
  async measure(run, large) {
    const [side, length] = large ? [26, 400] : [15, 40];
    const [you, line] = [await Visit.start(run), quietLine(side, length, run.draw)];
    const link = `#/row?size=${side}x${side}&look=stones`;
    await you.open(link);
    run.record('A move, until its square changes', { milliseconds: await you.page.evaluate(meanMove, line) });
    await you.time('Reload', () => you.reload());
    await you.time('Jump to the first move', () => you.click('[data-ply="1"]'));
    await you.click(`[data-ply="${length}"]`);
    await you.time('A hint', () => you.press('Hint').then(() => you.sees('[data-advice]', '.')));
    await you.time('Share', () => you.press('More', 'Share'));
    await you.time('Its pages to print', () => you.press('Print'));
    await you.press('Picture');
    await you.time('Its GIF', () => you.download('GIF'));
    await you.time('The engine’s first evaluation', () => you.press('Close', 'More', 'Study', 'Engine').then(() => you.sees('[data-analysis] .lines button')));
    await you.time('A review', () => you.press('Notes', 'More', 'Review').then(() => you.sees('[data-done]')));
    await you.time('Hard’s move, shown after 250 ms at the soonest', async () => {
      await you.open(`${link}&second=hard&moves=${line.slice(0, length / 2 - 1).join('')}`);
      await you.sees(`[data-ply="${length / 2}"][aria-current]`);
    });
    await you.context.close();
    const size = ['--size', `${side}x${side}`];
    timeCommand(run, 'review', 'review', ...size, await run.file('game.txt', line.join(' ')));
    timeCommand(run, 'analyse --nodes 1000000', 'analyse', ...size, '--nodes', 1e6, '--moves', line.slice(0, length / 4).join(''));
  },
};

/** @type {import('./rows.mjs').Suite} */
export const screens = {
  title: 'Other screens',
  sizes: ['a desktop', 'a sixth of its processor'],
  async measure(run, large) {
    const you = await Visit.start(run);
    await you.open();
    await (await you.context.newCDPSession(you.page)).send('Emulation.setCPUThrottlingRate', { rate: large ? 6 : 1 });
    await you.time('New game', () => you.press('New game'));
    await you.time('Home, with the day’s puzzle', () => you.press('Close', 'Home').then(() => you.sees('[data-today] .picture')));
    await you.time('The atlas of openings', () => you.press('Renju openings').then(() => you.sees('[data-atlas]')));
    await you.time('The puzzles', () => you.press('Close', 'Puzzles').then(() => you.sees('[data-rating]')));
    await you.time('A worksheet', () => you.press('Worksheet').then(() => you.sees('#printout figure')));
    await you.time('A lesson', () => you.open('#/learn?lesson=four').then(() => you.sees('.wood')));
    await you.time('Practice of a pattern', () => you.open('#/practice?pattern=one-two').then(() => you.sees('.tiles')).then(() => you.click('.primary', 'Start')).then(() => you.sees('.tiles .open')));
    await you.time('Four in a row: the master’s move', () => you.open('#/row?rule=gravity&second=master&moves=d1d2c1').then(() => you.sees('[data-ply="4"]')));
    await you.time('Another language', () => you.open('#/row?lang=ja').then(() => you.sees('html[lang=ja] .tools')));
    await you.context.close();
  },
};

/** @type {import('./rows.mjs').Suite} */
export const minesweeper = {
  title: 'Minesweeper',
  sizes: ['30x16', '100x100'],
  async measure(run, large) {
    const [width, height] = large ? [100, 100] : [30, 16];
    const [you, field] = [await Visit.start(run), minefield(width, height, run.draw)];
    const [size, mines] = [`${width}x${height}`, Math.floor((width * height) / 5)];
    await you.time('Open the page', () => you.open(`#/mines?size=${size}&mines=${mines}`));
    await you.time('The first square, with its no-guess deal', () => you.click('[data-square=h8]').then(() => you.sees('.tiles .open')));
    await you.open(field.link);
    await you.sees(`[data-square=a${height}].open`);
    const safe = field.mines.lastIndexOf(false);
    await you.time('A move', () => you.click(`[data-square][aria-label*=covered]`, `${large ? 'c' : 'a'}${String.fromCharCode(97 + ((safe % width) % 26))}1,`));
    await you.time('A hint', () => you.press('Hint').then(() => you.sees('.square.advised')));
    await you.time('Odds', () => you.press('More', 'Odds').then(() => you.sees('.square.odds')));
    await you.time('Undo, with odds', () => you.press('Undo').then(() => you.sees('.square.odds')));
    await you.context.close();
    timeCommand(run, 'mines deal --count 100', 'mines', 'deal', '--size', size, '--mines', mines, '--deal', 'no-guess', '--start', 'h8', '--count', 100, '--seed', run.draw(1e9));
  },
};
