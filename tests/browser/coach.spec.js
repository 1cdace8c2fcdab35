import { GOMOKU, PHONE, TIC_TAC_TOE, expect, test } from './player.js';

test('a hint and the threats are marked on the board', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8g8i8a1j8a3k8`);
  await you.press('Hint');
  await expect(you.advice).toContainText("Play l8. It blocks Black's four");
  await you.press('Settings');
  await you.choose(/Show threats/);
  await you.sees({ l8: 'empty, suggested', h8: 'Black, part of the hint, part of a four' });
});

test('analysis follows the position, and a line becomes a branch', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=a1a2`);
  await you.press('Analysis');
  await expect(you.page.locator('[data-analysis]')).toContainText('Proved: X has a forced win');
  await you.press('Back');
  await you.sees({ b2: 'empty, leads to a draw', c3: 'empty, leads to a loss' });
  await you.clickOn(you.page.getByRole('button', { name: /^draw: b2/i }));
  await you.sees({ b2: 'empty, preview move 1 by O' });
  await you.press('Add to the history');
  await expect(you.branches).toHaveText(['a2', 'b2']);
});

test('analysis marks its three moves on the board', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8g8i8a1j8a3k8a5`);
  await you.press('Analysis');
  await you.sees({ l8: 'empty, line A of the analysis' });
  await expect(you.page.getByRole('button', { name: /^A .*: l8/ })).toBeVisible();
  await you.press('Go to the start');
  await expect(you.page.locator('[aria-label$="of the analysis"]')).toHaveCount(3);
  await you.audit();
});

test('a review shows the losing move, its refutation, and lets it be tried again', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=b2b3a3c1a1a2c3`);
  await you.press('Review');
  await expect(you.page.locator('[data-review][data-done]')).toContainText('O lost the game with move 2, b3');
  await expect(you.page.locator('[data-verdict=losing]')).toHaveAttribute('data-ply', '2');
  const chart = you.page.getByRole('slider');
  await you.clickOn(chart, { position: { x: ((await chart.boundingBox()).width * 4) / 7, y: 20 } });
  await expect(you.entry(4)).toHaveAttribute('aria-current', 'step');
  await you.press(/^Learn from O's/);
  await expect(you.page.locator('[data-review]')).toContainText('Find a better move');
  await you.press('Show the answer', 'Refutation');
  const previewed = you.page.locator('[aria-label*="preview move"]');
  await expect(previewed).toHaveCount(6);
  await you.press('Previous move of the line');
  await expect(previewed).toHaveCount(5);
  await you.press('Try again from here');
  await you.click('a1');
  await expect(you.entry(3)).toBeVisible();
  await expect(you.branches).toHaveText(['b3', 'a1']);
});

test('a move from a hopeless position is explained, and is neither blamed for the game nor a task', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8h9i8i9j8a1g8`);
  await you.press('Review');
  const review = you.page.locator('[data-review][data-done]');
  await expect(review).toContainText('Move 6, a1, loses by force, but there was little hope by then', { timeout: 60_000 });
  await expect(review).toContainText('the game turned at move 4');
  await you.jumpTo(6);
  await expect(review).toContainText("it does not stop Black's open three");
  await you.press(/^Learn from White's 1 moment/);
  await expect(you.page.locator('[data-review]')).toContainText('At move 4');
});

test('a review can be cancelled', async ({ you }) => {
  you.site.hold(/worker_bg/);
  await you.open(`${GOMOKU}&moves=${[...'acegikmo'].map((column) => `${column}1${column}15${column}13${column}3`).join('')}`);
  await you.press('Review', 'Cancel');
  await expect(you.page.locator('[data-review]')).toHaveCount(0);
});

test('a click on a stone of a preview plays no move', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=a1`);
  await you.press('Analysis', /^draw: b2/i);
  await you.sees({ b2: 'empty, preview move 1' });
  await you.click('b2');
  await you.sees({ b2: 'empty' });
  await expect(you.entry(2)).toHaveCount(0);
});

test('a button that goes away hands the focus to the board', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=b2b3a3`);
  await you.press('Review');
  await you.button('Close the review').press('Enter');
  await expect(you.page.locator('[data-square]:focus')).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the analysis and the moves that a review shows come into view', async ({ you }) => {
    await you.open('#/row?moves=e5e4a1d4a9f4i9c4i1b4');
    await you.press('Review', /^Learn from X's/, 'Show the answer');
    for (const part of [you.page.getByRole('grid'), you.page.locator('[data-review] p').first()]) await expect(part).toBeInViewport({ ratio: 1 });
    await you.press('Back to the review', 'Close the review', 'Analysis');
    await expect(you.page.locator('[data-analysis] .lines button')).toHaveCount(3);
    await expect(you.page.locator('[data-analysis]')).toBeInViewport({ ratio: 0.9 });
  });
});
