// A way to every screen and sheet, for the tests that look at all of them.

import { GOMOKU, TIC_TAC_TOE, TWO_MINES, routeTo } from './player.js';

const click = (selector) => (you) => you.page.locator(selector).first().dispatchEvent('click');
const waitFor = (selector) => (you) => you.page.locator(selector).first().waitFor({ state: 'attached' });
const play = (square) => click(`[data-square=${square}]`);
const upload = (text) => (you) => you.upload(text);
const advice = waitFor('[data-advice]:not(:empty)');
const alert = waitFor('[role=alert] p');
const result = waitFor('[data-result]');

/**
 * Each tour is a link and its steps, and the page is read after every step. A step is a button's English name, or a
 * function of the player. To cover a new screen, add a step that leads to it.
 */
export const TOURS = {
  'the sheets': ['#/row', 'More', 'New game', click('dialog summary'), click('.cards .choice:last-child input'), 'Close', click('.player'), 'Close'],
  Home: [`${GOMOKU}&second=hard&moves=h8i9`, 'Home', 'Settings', 'Keys', 'Close', 'Learn', 'Close', click('.improve .tile-card:nth-child(2) button'), waitFor('[data-rating]'), 'Close', 'My games', waitFor('.games li')],
  'a game': [`${TIC_TAC_TOE}&moves=a1b1a2`, 'Hint', advice, 'Hint', 'Hint', play('c3'), play('a3'), result, 'Review', waitFor('[data-done]'), click('[data-review] .primary')],
  'a win': [`${GOMOKU}&second=easy&moves=f8a1g8a3h8a5i8a7`, play('j8'), result],
  'analysis and branches': [`${TIC_TAC_TOE}&moves=a1b1`, 'Undo', play('b2'), 'Engine', waitFor('[data-analysis] .lines button'), 'Export…'],
  'a review in Study': [`${TIC_TAC_TOE}&moves=a1b1a2c3a3`, 'Study', 'Tree', 'Review', waitFor('[data-done]'), click('[data-review] .primary')],
  'a forbidden move': [`${GOMOKU}&rule=renju&moves=f8a1g8a3h6a5h7a7`, play('h8'), alert],
  'a bad link and bad files': ['#/row?look=1', alert, upload('h8 i9 h8'), waitFor('.message.file'), upload('(;GM[2])'), alert],
  Minesweeper: [`${TWO_MINES}&start=b3`, 'Hint', advice, 'More', 'Odds', play('a4'), result, 'Review', waitFor('[data-done]')],
  'a lesson': ['#/learn?lesson=four', play('a1'), advice],
  'a puzzle': ['#/puzzle?win=2&moves=h8a1i8a3j8a5', 'Hint', advice, play('g9')],
  'the day': ['#/row', 'Home', waitFor('[data-today] .picture'), click('.today-heading button'), waitFor('dialog'), 'Close', click('[data-today] .tiles-row > :last-child button'), 'Close', 'Statistics'],
  'a puzzle run': ['#/puzzle-run', waitFor('[role=timer]'), 'Go!'],
  'deep analysis': [`${TIC_TAC_TOE}&look=stones&moves=a1b1a2`, 'Engine', 'Deep analysis', waitFor('[data-preparation] .ranking')],
  study: [`${GOMOKU}&moves=h8`, 'Study', 'Game details', 'Close', 'Labels and marks', 'Edit comment', 'Diagram', 'Close', 'Tree'],
  'club play': [`${GOMOKU}&opening=swap2&clock=5,3&moves=h8h9i9`, click('[data-duty] button'), 'More', 'Resign', click('dialog .primary'), result],
  books: [`${GOMOKU}&moves=h8h9i9`, 'Explorer', waitFor('[aria-busy=false]'), click('.study-group button'), play('a1'), advice],
  collections: [
    `${GOMOKU}&moves=h8`, upload('(;SZ[15]PB[1]PW[2]RE[B+];B[hh];W[hg])(;SZ[15];B[hh];W[ig])'), waitFor('.add-all'), (you) => you.page.locator('.add-all input').first().fill('2020'), click('.add-all .primary'), waitFor('[data-found]'),
    click('.search-filter summary'), click('.bulk input'), 'Close', 'Explorer', waitFor('[data-move]'), click('.search-filter summary'),
  ],
  'the atlas': ['#/row', 'Home', 'Renju openings', click('[data-atlas] button')],
  'the editor': ['#/setup?size=9x9&look=stones&black=a1b1c1d1e1', click('.setup .primary'), alert],
  sharing: [`${GOMOKU}&moves=h8i9`, 'Back', 'Share', 'Embed', 'Picture', 'Print'],
  'a set of puzzles': [
    '#/setup?size=9x9&look=stones&black=a1b1c1d1', 'Make a puzzle', waitFor('[data-made]'), 'Add to my set', click('[data-made] > :nth-child(2)'), 'Try it', play('e1'),
    'See my score', result, 'Puzzles', 'Worksheet', waitFor('#printout figure'),
  ],
  'four in a row': ['#/row?rule=gravity&moves=d1d2c1', play('e6'), 'Engine', waitFor('.solved')],
  'daily Minesweeper': ['#/daily', play('e5')],
  practice: ['#/practice?pattern=one-two', waitFor('[aria-label^="a1"]'), 'Patterns'],
  'a friend with no relay': [`${GOMOKU}&second=friend`, waitFor('.message'), play('h8'), waitFor('.send-move')],
};

/**
 * Takes a step of a tour. `translate` gives a button's name in the page's language. The presses come as a keyboard's
 * do, which needs no pause between them.
 */
export async function take(step, you, translate) {
  if (typeof step !== 'string') return step(you);
  const scope = (await you.dialog.count()) ? you.dialog : you.page;
  const button = (english) => scope.getByRole('button', { name: translate(english), exact: true }).first();
  for (const name of [...(await routeTo(step, (name) => button(name).isVisible())), step]) await button(name).dispatchEvent('click');
}
