import { GOMOKU, PHONE, TIC_TAC_TOE, TWO_MINES, expect, test } from './player.js';

const ONE_MOVE_FROM_FIVE = 'a1b1a2b2a3b3a4b4';
const SCREENS = [[375, 667], [667, 375], [820, 1180], [1440, 900]];

const boardPlace = (you) => you.page.getByRole('grid').boundingBox();

/** The controls in sight beside the board, with the word on each and whether any of it is cut off. */
function controls(you) {
  return you.page.locator('button, a, input, select, summary').filter({ visible: true }).evaluateAll((all) => all.map((control) => {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const overflows = [control, ...control.querySelectorAll('b, small')].some((part) => part.scrollWidth > part.clientWidth + 1);
    return { word: control.innerText.trim() || control.closest('header .only-icon')?.ariaLabel, isCut: overflows || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight };
  }));
}

test('a repeat of the last choice is one more click', async ({ you }) => {
  await you.open();
  await you.newGame('Five in a row', /^15x15/, 'The computer', 'Skilled', 'Computer starts');
  await expect(you.entry(1)).toBeVisible();
  await you.open(TIC_TAC_TOE);
  await you.newGame();
  await expect(you.page.locator('[data-square]')).toHaveCount(225);
  await expect(you.page.getByTitle('Change this player')).toContainText(['You', 'Skilled']);
  await expect(you.entry(1)).toContainText('Black');
});

test('a win over the computer offers the next level', async ({ you }) => {
  // The computer has to move for the win to count, and can block only one end of an open four.
  await you.open('#/row?second=easy&moves=c5a1d5a3e5a9f5');
  await expect(you.page.locator('[data-ply="8"]')).toBeVisible();
  const freeEnd = you.page.locator('[aria-label^="b5, empty"], [aria-label^="g5, empty"]');
  await freeEnd.first().click();
  await expect(you.result).toContainText('You beat Easy');
  await you.clickOn(you.result.getByRole('button', { name: /^Next: / }));
  await expect(you.page.getByTitle('Change this player').last()).toContainText('Casual');
  await you.sees({ c5: 'empty' });
});

for (const [width, height] of SCREENS) {
  test(`at ${width}x${height} the board keeps still, and the result hides none of it`, async ({ you }) => {
    await you.page.setViewportSize({ width, height });
    await you.open(`#/row?moves=${ONE_MOVE_FROM_FIVE}`);
    const place = await boardPlace(you);
    await expect(you.page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await you.click('a1');
    await expect(you.alert).toContainText('already taken');
    expect(await boardPlace(you)).toEqual(place);
    await you.press('Hint', 'Hint', 'Hint');
    await expect(you.advice).toContainText('a5');
    expect(await boardPlace(you)).toEqual(place);

    await you.click('a5');
    await expect(you.page.locator('.strikes path')).toHaveCount(1);
    for (const name of ['Play again', 'Review']) await expect(you.result.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
    const card = await you.result.boundingBox();
    expect(card.y >= place.y + place.height || card.x >= place.x + place.width).toBe(true);
    expect(await boardPlace(you)).toEqual(place);
    await you.press('Play again');
    await expect(you.page.locator('[data-goal]')).toBeInViewport({ ratio: 1 });
    expect(await boardPlace(you)).toEqual(place);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first screen has the aim, and at most ten controls, each with its word whole', async ({ you }) => {
    await you.open();
    await expect(you.page.locator('[data-goal]')).toBeInViewport({ ratio: 1 });
    const shown = await controls(you);
    expect(shown.length).toBeLessThanOrEqual(10);
    expect(shown.filter(({ word, isCut }) => isCut || !word)).toEqual([]);
    await you.press('Play the computer');
    await you.tap('e5');
    await expect(you.entry(2)).toContainText('O');
  });

  for (const [preset, last] of [['Beginner', 'i9'], ['Intermediate', 'p16'], ['Expert', 'ad16']]) {
    test(`${preset} fits whole, with its restart`, async ({ you }) => {
      await you.open();
      await you.newGame('Minesweeper', new RegExp(`^${preset}`));
      for (const part of [you.square('a1'), you.square(last), you.button('Restart')]) await expect(part).toBeInViewport({ ratio: 1 });
    });
  }

  test('Expert stands upright, its squares keep their names, and the arrows follow the screen', async ({ you }) => {
    const { page } = await you.open('#/mines?size=30x16&mines=99');
    const { width, height } = await boardPlace(you);
    expect(height).toBeGreaterThan(width);
    await you.square('p8').focus();
    const focused = page.locator('[data-square]:focus');
    for (const [key, way] of Object.entries({ ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] })) {
      const before = await focused.boundingBox();
      await page.keyboard.press(key);
      const after = await focused.boundingBox();
      expect([after.x - before.x, after.y - before.y].map((step) => Math.round(step / before.width) + 0), key).toEqual(way);
    }
    await page.keyboard.press('Enter');
    await expect(you.entry(1)).toHaveText('1. open p8');
    await page.setViewportSize({ width: 667, height: 375 });
    await expect.poll(async () => (await boardPlace(you)).width).toBeGreaterThan(375);
    await you.sees({ p8: '0' });
  });

  test('Minesweeper ends with its figures, and the board keeps still', async ({ you }) => {
    await you.open(`${TWO_MINES}&start=b3`);
    const place = await boardPlace(you);
    await you.tap('c1');
    await expect(you.result).toContainText('3BV');
    await expect(you.button('Play again')).toBeInViewport({ ratio: 1 });
    expect(await boardPlace(you)).toEqual(place);
  });
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a win and a flood ${reducedMotion === 'reduce' ? 'keep still where motion is reduced' : 'are animated'}`, async ({ you }) => {
    await you.page.emulateMedia({ reducedMotion });
    const animated = () => you.page.evaluate(() => {
      const styles = [...document.querySelectorAll('main *')].flatMap((part) => [null, '::before', '::after'].map((pseudo) => getComputedStyle(part, pseudo)));
      return styles.some((style) => style.animationName !== 'none');
    });
    for (const [link, square] of [[`#/row?moves=${ONE_MOVE_FROM_FIVE}`, 'a5'], [`${TWO_MINES}&start=b3`, 'c1']]) {
      await you.open(link);
      await expect(you.result).toHaveCount(0);
      await you.click(square);
      await expect(you.result).toBeVisible();
      expect(await animated()).toBe(reducedMotion !== 'reduce');
    }
  });
}

test('a move makes a sound, until the switch is off', async ({ you }) => {
  await you.page.addInitScript(() => {
    const start = AudioScheduledSourceNode.prototype.start;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (...times) {
      window.notes++;
      start.apply(this, times);
    };
  });
  const notes = () => you.page.evaluate(() => window.notes);
  await you.open(GOMOKU);
  await you.click('h8');
  await expect.poll(notes).toBeGreaterThan(0);
  await you.press('Settings');
  await you.choose('Sound and vibration');
  await you.press('Close');
  const before = await notes();
  await you.click('i9');
  await expect(you.page).toHaveURL(/moves=h8i9/);
  expect(await notes()).toBe(before);
});
