import { PHONE, TIC_TAC_TOE, expect, test } from './player.js';

/** Puzzle 1, a win in two. */
const FIRST_PUZZLE = '#/puzzle?win=2&moves=f5k4f4j3n4i2g3';

/** Plays the hinted moves. */
async function solve(you) {
  const suggested = you.page.locator('[aria-label*=suggested]');
  while (!/Solved/.test(await you.status.innerText())) {
    await expect(async () => {
      await you.press('Hint');
      await expect(suggested).toBeVisible({ timeout: 1000 });
    }).toPass();
    const before = await you.status.innerText();
    await you.clickOn(suggested);
    await expect(you.status).not.toHaveText(before);
    await expect(you.status).not.toContainText('thinking');
  }
}

test('a wrong try survives a reload and lowers the rating once, in every tab', async ({ you }) => {
  const other = await you.inNewTab();
  await other.press('Puzzles');
  await expect(other.page.locator('[data-rating]')).toContainText('starts at 800');
  await you.open(FIRST_PUZZLE);
  await expect(you.page.locator('[data-stake]')).toHaveText('A wrong try or a hint lowers your rating.');
  await you.click('d1');
  await expect(you.status).toContainText('That is not it');
  await expect(you.page.locator('[data-stake]')).toHaveText('This puzzle counts as a miss. Your rating: 725 (-75).');
  await you.page.reload();
  await expect(you.status).toContainText('That is not it');
  await you.press('Try again');
  await solve(you);
  await you.audit();
  await expect(other.page.locator('[data-rating]')).toHaveText('Your rating is 725, after 1 puzzle.');
  await you.press('Next puzzle');
  await expect(you.page).not.toHaveURL(new RegExp(FIRST_PUZZLE.slice(-14)));
  await expect(you.status).toContainText('to move');
});

test('the sheet picks by rating and theme', async ({ you }) => {
  await you.open();
  await you.press('Puzzles');
  await you.audit();
  await you.pick('How hard', 'Rating 1400');
  await you.press('Defence');
  await expect(you.status).toContainText('Defend');
  await solve(you);
  await expect(you.result).toContainText(/difficulty 1[34]\d\d/);
});

test('a cropped board keeps its names and its keys, and takes a typed move from outside', async ({ you }) => {
  const squares = you.page.locator('[data-square]');
  await you.open(FIRST_PUZZLE);
  await expect(squares).toHaveCount(144);
  await expect(you.page.locator('.letters')).toHaveText('defghijklmno');
  await you.square('h4').press('Control+Home');
  await expect(you.square('d12')).toBeFocused();
  await you.press('More');
  await you.type('a1');
  await you.sees({ a1: 'White' });
  await you.press('More', 'Whole board');
  await expect(squares).toHaveCount(225);
});

test("a review's moment becomes a puzzle", async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=b2b3a3c1a1a2c3`);
  await you.press('Review');
  await you.page.locator('[data-review][data-done]').waitFor();
  await you.press('Puzzles', 'From my games');
  await expect(you.page.getByRole('heading', { name: 'Puzzle 1 from my games' })).toBeVisible();
  await you.click('a1');
  await expect(you.status).toContainText('Solved');
});

test("the day's puzzle starts a streak, which is shared and outlasts midnight", async ({ you, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // The page takes hold of the clock as it loads.
  await you.page.clock.install({ time: '2027-03-01T12:00Z' });
  const today = you.page.locator('[data-today]');
  await you.open();
  await you.press('Home', 'Puzzle');
  await expect(you.page.getByRole('heading', { name: 'Puzzle of the day' })).toBeVisible();
  await solve(you);
  await you.press('Home');
  await expect(today).toContainText('Solved');
  await you.press('1 day');
  await expect(you.dialog.getByRole('heading', { name: 'March 2027' })).toBeVisible();
  await expect(you.dialog.locator('[aria-current=date]')).toHaveText('1 done');
  await you.audit();
  await you.press('Share result');
  await expect(you.button('Copied')).toBeVisible();
  expect(await you.page.evaluate(() => navigator.clipboard.readText())).toBe(`Takeback, day 425\n🧩 Puzzle solved\n${you.site.url}`);
  await you.press('Close');
  await you.page.clock.fastForward('24:00:00');
  await expect(today).not.toContainText('Solved');
  await expect(you.button('1 day')).toBeVisible();
  await you.press('Minefield', 'Expert');
  await expect(you.page).toHaveURL(/daily\?board=expert&day=426/);
});

test('a puzzle run goes on after a skip, and ends with a card when its time is up', async ({ you }) => {
  await you.page.clock.install();
  await you.open('#/puzzle-run');
  await you.press('Go!');
  await expect(you.status).toContainText('to move');
  await you.audit();
  await you.press('Skip (costs 10 seconds)');
  await expect(you.page.getByRole('timer')).toHaveText(/^2:[0-4]\d|2:50/);
  await expect(you.status).toContainText('to move');
  await you.page.clock.fastForward('02:50');
  await expect(you.result).toContainText('You solved 0 puzzles');
  await you.press('Play again');
  await expect(you.status).toContainText('to move');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a renju puzzle's rule and stake are on screen before the first move, and the cost after a miss", async ({ you }) => {
    await you.open();
    await you.press('Home', 'Puzzles');
    await you.clickOn(you.dialog.getByRole('button', { name: 'Renju', exact: true }));
    const [rule, stake] = ['[data-goal]', '[data-stake]'].map((part) => you.page.locator(part));
    await expect(rule).toContainText('Renju rules: Black may not');
    await expect(stake).toContainText('lowers your rating');
    for (const part of [you.page.getByRole('grid'), rule, stake]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await you.press('Hint');
    await expect(stake).toContainText('counts as a miss');
    await expect(you.page.getByRole('heading', { name: /Your rating: \d+ \(-\d+\)/ })).toBeInViewport({ ratio: 0.99 });
  });
});
