import { PHONE, TIC_TAC_TOE, expect, test } from './player.js';

/** Puzzle 1, a win in two. */
const FIRST_PUZZLE = '#/puzzle?win=2&moves=f5k4f4j3n4i2g3';

test('a lesson answers a wrong try, keeps its place on a reload, and is ticked when done', async ({ you }) => {
  await you.open();
  await you.press('Learn', 'The four');
  await expect(you.page).toHaveURL(/#\/learn\?lesson=four$/);
  await you.click('f5');
  await you.press('Next');
  await you.click('b6');
  await expect(you.advice).toContainText('Your opponent still has a four');
  await you.sees({ b6: 'empty, wrong try', g2: 'White, part of the hint' });
  await you.audit();
  await you.page.reload();
  await expect(you.page.getByRole('heading', { name: 'The four, 2 of 3' })).toBeVisible();
  await you.click('g5');
  await you.press('Next', 'Hint', 'Hint');
  await you.clickOn(you.page.locator('[aria-label*=suggested]'));
  await expect(you.status).toContainText('That completes the lesson');
  await you.press('Next lesson');
  await expect(you.page).toHaveURL(/lesson=open-three$/);
  await you.page.reload();
  await you.press('Learn');
  await expect(you.page.getByRole('button', { name: /, done$/ })).toHaveText([/^The four/]);
  await you.audit();
});

test('Home names the next lesson, where a try that loses slowly shows its line', async ({ you }) => {
  await you.open('#/learn?lesson=fork&step=3');
  await you.click('c1');
  await you.press('Home');
  await expect(you.page.getByRole('main', { name: 'Home' })).toContainText('Next: Why it is a draw');
  await you.press('Learn', 'Next: Why it is a draw');
  await you.click('c3');
  await you.sees({ c3: 'empty, wrong try, preview move 1 by O' });
  await expect(you.page.locator('[aria-label*="preview move"]')).toHaveCount(6);
  await you.click('b2');
  await you.sees({ b2: 'O' });
});

test('a lesson of Minesweeper takes a flag and a chord, and sets off no mine', async ({ you }) => {
  await you.open('#/learn?lesson=flags-and-chords');
  await you.click('a3');
  await expect(you.advice).toContainText('Right-click');
  await you.sees({ a3: 'covered' });
  await you.click('a3', { button: 'right' });
  await you.sees({ a3: 'flag' });
  await you.press('Next');
  await you.click('d3');
  await expect(you.status).toContainText('That completes the lesson');
});

test('a link to no lesson names those that there are', async ({ you }) => {
  await you.open('#/learn?lesson=six');
  await expect(you.alert).toContainText('open-three');
});

test('a wrong try survives a reload and lowers the rating once, in every tab', async ({ you }) => {
  const other = await you.inNewTab();
  await other.press('Puzzles');
  await expect(other.page.locator('[data-rating]')).toContainText('starts at 800');
  await you.open(FIRST_PUZZLE);
  await expect(you.page.locator('[data-stake]')).toHaveText('A wrong try or a hint lowers your rating.');
  await you.click('a1');
  await expect(you.status).toContainText('That is not it');
  await expect(you.page.locator('[data-stake]')).toHaveText('This puzzle counts as a miss. Your rating: 725 (-75).');
  await you.page.reload();
  await expect(you.status).toContainText('That is not it');
  await you.press('Try again');
  for (const then of ['Win in 1 move', 'Solved']) {
    await you.press('Hint');
    await you.clickOn(you.page.locator('[aria-label*=suggested]'));
    await expect(you.status).toContainText(then);
  }
  await you.audit();
  await expect(other.page.locator('[data-rating]')).toHaveText('Your rating is 725, after 1 puzzle.');
  await expect(other.button('Puzzle 1, solved')).toBeVisible();
  await you.press('Next puzzle');
  await expect(you.page).not.toHaveURL(new RegExp(FIRST_PUZZLE.slice(-14)));
  await expect(you.status).toContainText('to move');
});

test('the sheet reaches the last puzzle a page at a time, and picks by theme and by day', async ({ you }) => {
  // The page takes hold of the clock as it loads.
  await you.page.clock.install();
  await you.open();
  await you.press('Puzzles');
  await expect(you.page.getByRole('button', { name: /^Puzzle \d/ })).toHaveCount(50);
  await you.audit();
  await you.pick('Page', '1051–1084');
  await you.press('Puzzle 1084');
  await expect(you.page).toHaveURL(/rule=renju&goal=hold&moves=g11g12h11/);
  await you.press('Puzzles');
  await you.pick('Theme', 'Defence');
  await you.press('Next puzzle');
  await expect(you.page).not.toHaveURL(/g11g12h11/);
  await expect(you.status).toContainText('Defend');

  const dailyAt = async (time) => {
    await you.page.clock.setFixedTime(time);
    await you.press('Puzzles', 'Puzzle of the day');
    await expect(you.dialog).toHaveCount(0);
    return you.page.getByRole('heading', { name: /^Puzzle \d/ }).innerText();
  };
  const morning = await dailyAt('2031-03-01T00:10Z');
  expect(await dailyAt('2031-03-01T23:50Z')).toBe(morning);
  expect(await dailyAt('2031-03-02T00:10Z')).not.toBe(morning);
});

test("a review's moment becomes a puzzle", async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=b2b3a3c1a1a2c3`);
  await you.press('Review');
  await you.page.locator('[data-review][data-done]').waitFor();
  await you.press('Puzzles', 'Puzzle 1 from my games');
  await you.click('a1');
  await expect(you.status).toContainText('Solved');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a renju puzzle's rule and stake are on screen before the first move, and the cost after a miss", async ({ you }) => {
    await you.open();
    await you.press('Puzzles');
    await you.pick('Theme', 'Renju');
    await you.press('Next puzzle');
    const [rule, stake] = ['[data-goal]', '[data-stake]'].map((part) => you.page.locator(part));
    await expect(rule).toContainText('Renju rules: Black may not');
    await expect(stake).toContainText('lowers your rating');
    for (const part of [you.page.getByRole('grid'), rule, stake]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await you.type('a1');
    await expect(stake).toContainText('counts as a miss');
    await expect(you.page.getByRole('heading', { name: /Your rating: \d+ \(-\d+\)/ })).toBeInViewport({ ratio: 0.99 });
  });

  for (const [lesson, wrong] of [['takeback', 'a1'], ['one-two', 'a3'], ['mine-count', 'a3']]) {
    test(`the task, the board, the reply and the teaching of "${lesson}" are on screen together`, async ({ you }) => {
      await you.open(`#/learn?lesson=${lesson}`);
      await you.tap(wrong);
      await expect(you.advice).not.toBeEmpty();
      for (const part of [you.status, you.page.getByRole('grid'), you.advice, you.page.locator('[data-goal]')]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });
  }
});
