import { By, Key } from 'selenium-webdriver';
import { serveHost, stored } from '../host.mjs';
import { GOMOKU, TWO_MINES } from '../player.js';
import { expect, test } from './player.js';

const STATUS = '[data-status]';
const WHITE_MUST_BLOCK = `${GOMOKU}&second=medium&moves=h8g8i8a1j8a3k8`;

test('two people play to a win, by mouse and keyboard', async ({ you }) => {
  await you.open();
  await you.click('a1 b1 a2 b2 a3 b3 a4 b4');
  await you.driver.actions().sendKeys(Key.ARROW_UP, Key.ARROW_LEFT, Key.ENTER).perform();
  await you.reads(STATUS).toContain('X wins');
  await you.sees({ a5: 'X, winning line' });
  await you.reads('[data-result]').toContain('Play again');
});

test('time travel keeps both lines', async ({ you }) => {
  await you.open('#/row?moves=e5d4e6');
  await you.clickOn(By.css('[data-ply="1"]'));
  await you.sees({ e5: 'X', d4: 'empty' });
  await you.click('a1');
  await you.reads('[data-branch]').toBe('d4 a1');
  await you.clickOn(By.css('[data-branch=d4]'));
  await you.press('Forward');
  await you.sees({ e6: 'X', a1: 'empty' });
});

test('the computer blocks a four, and the coach gives a hint', async ({ you }) => {
  await you.open(WHITE_MUST_BLOCK);
  await you.sees({ l8: 'White' });
  await you.press('Hint', 'Hint', 'Hint');
  await you.reads('[data-advice]').toContain('Play ');
});

test('Minesweeper is dealt from the sheet', async ({ you }) => {
  await you.open();
  await you.press('New game');
  await you.clickOn(By.xpath('//label[normalize-space()="Minesweeper"]'));
  await you.press('Play');
  await you.sees({ e5: 'covered' });
  await you.click('e5');
  await you.sees({ e5: '0' });
});

test('Minesweeper is flagged, lost, taken back and won', async ({ you }) => {
  await you.open(`${TWO_MINES}&start=b3`);
  // Not by a right click: WebKit's driver releases the left button in its place, and the right one stays down.
  await you.square('a4').sendKeys('f');
  await you.sees({ a4: 'flag' });
  await you.click('e4');
  await you.reads(STATUS).toContain('You hit a mine');
  await you.press('Undo');
  await you.click('b3');
  await you.reads(STATUS).toContain('You win');
});

test('a reload in the same instant as a move keeps it, and so does the library', async ({ you }) => {
  await you.open('#/row?moves=e5d4');
  await you.clickOn(By.css('[data-ply="1"]'));
  await you.driver.executeScript(() => {
    window.isOldPage = true;
    document.querySelector('[data-square=a1]').click();
    location.reload();
  });
  await expect.poll(() => you.driver.executeScript(() => !window.isOldPage).catch(() => false)).toBe(true);
  await you.sees({ a1: 'O' });
  await you.reads('[data-branch]').toBe('d4 a1');
  await you.open('#/row?size=3x3');
  await you.press('My games');
  await you.reads('.games li').toContain('Five in a row');
  await you.reads('[role=alert]').toBe('');
});

test('the master of four in a row has its book, online and then offline', async ({ you }) => {
  await you.open();
  await expect.poll(() => you.driver.executeScript(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  // After a disc in the second column only the third wins, and a search prefers the centre.
  await you.open('#/row?rule=gravity&second=master&moves=b1');
  await you.sees({ c1: 'Yellow' });
  you.site.close();
  await you.open('#/row?rule=gravity&second=master&moves=f1');
  await you.sees({ e1: 'Yellow' });
});

test('after one visit the site works offline, the computer too', async ({ you }) => {
  await you.open();
  await expect.poll(() => you.driver.executeScript(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  you.site.close();
  await you.open(WHITE_MUST_BLOCK);
  await you.sees({ l8: 'White' });
});

test('an embed is played in a page of another origin, and leaves that page alone', async ({ you }) => {
  const host = await serveHost(`<iframe src="${you.site.url}${WHITE_MUST_BLOCK}&embed=1&theme=dark" width="420" height="400"></iframe>`);
  // The theme must hold though the styles come last.
  setTimeout(you.site.hold(/\.css$/), 2000);
  await you.driver.get(host.url);
  const hostState = () => you.driver.executeScript(() => [scrollY, history.length]);
  const before = await hostState();
  await you.driver.switchTo().frame(0);
  await you.sees({ l8: 'White' });
  await you.press('Back', 'Back');
  await you.sees({ k8: 'empty' });
  await you.click('a15');
  await you.sees({ a15: 'Black' });
  expect(await you.driver.executeScript(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(22, 24, 28)');
  expect(await you.driver.executeScript(stored)).toEqual([0, 0, 0, 0]);
  await you.driver.switchTo().defaultContent();
  expect(await hostState()).toEqual(before);
  host.close();
});
