import { cutOff } from './languages.js';
import { GOMOKU, PHONE, TIC_TAC_TOE, expect, test } from './player.js';

test('a hint and the threats are marked on the board', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8g8i8i9j8j9k8`);
  await you.press('Hint');
  await expect(you.advice).toHaveText('Black is about to win. Block it! Press Hint again to see where.');
  await you.press('Hint');
  await you.sees({ l8: 'empty, in the area to look at' });
  await you.press('Hint');
  await expect(you.advice).toContainText("Play l8. It blocks Black's four");
  await you.press('Settings');
  await you.choose(/Show threats/);
  await you.sees({ l8: 'empty, suggested', h8: 'Black, part of the hint, part of a four' });
});

test('analysis follows the position, and a line becomes a branch', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=a1a2`);
  await you.press('More', 'Study', 'Engine');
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
  await you.press('More', 'Study', 'Engine');
  await you.sees({ l8: 'empty, leads to a win' });
  await expect(you.page.getByRole('button', { name: /^forced win: l8/ })).toBeVisible();
  await you.jumpTo(0);
  await expect(you.page.locator('[aria-label*="one of the best moves"]')).toHaveCount(3);
  await you.audit();
});

test('a review shows the losing move and why it loses, and a right try is played on from', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&first=easy&moves=b2b3a3c1a1a2c3`);
  await you.press('Review');
  const review = you.page.locator('[data-review][data-done]');
  await expect(review).toContainText(/You lost.*Your accuracy/);
  await expect(you.page.locator('[data-verdict=losing]')).toHaveAttribute('data-ply', '2');
  const chart = you.page.getByRole('slider');
  await you.clickOn(chart, { position: { x: ((await chart.boundingBox()).width * 2) / 7, y: 20 } });
  await expect(you.entry(2)).toHaveAttribute('aria-current', 'step');
  await you.audit();
  await you.press('Take a look');
  await expect(review).toContainText('The game turned here');
  await you.press('Why?');
  const previewed = you.page.locator('[aria-label*="preview move"]');
  await expect(previewed).toHaveCount(6);
  await you.press('Previous move of the line');
  await expect(previewed).toHaveCount(5);
  await you.click('a1');
  await expect(review).toContainText('Yes!');
  await you.sees({ a1: 'O' });
  await you.audit();
  await you.press('Play on');
  await expect(you.entry(3)).toBeVisible();
  await expect(you.branches).toHaveText([/^b3/, /^a1/]);
  await you.press('Back to the review', 'Next', 'Done');
  await expect(you.result).toBeVisible();
});

test('an open three that was ignored without hope is a task that asks only for the block', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8h9i8i9j8a1g8a3k8`);
  await you.press('Review', 'Take a look');
  const review = you.page.locator('[data-review][data-done]');
  await expect(review).toContainText('White: A missed threat');
  await you.sees({ a1: 'empty, played in the game', h8: 'Black, part of the hint' });
  await you.click('k8');
  await expect(review).toContainText('Yes! That stops it. Black is still well ahead, though.');
  await you.press('Next');
  await expect(review).toContainText('White: Best move');
});

test('a review can be cancelled', async ({ you }) => {
  you.site.hold(/worker_bg/);
  await you.open(`${GOMOKU}&moves=${[...'acegikmo'].map((column) => `${column}1${column}15${column}13${column}3`).join('')}`);
  await you.press('More', 'Review', 'Cancel');
  await expect(you.page.locator('[data-review]')).toHaveCount(0);
});

test('a click on a stone of a preview plays no move', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=a1`);
  await you.press('More', 'Study', 'Engine', /^draw: b2/i);
  await you.sees({ b2: 'empty, preview move 1' });
  await you.click('b2');
  await you.sees({ b2: 'empty' });
  await expect(you.entry(2)).toHaveCount(0);
});

test('a button that goes away hands the focus to the board', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=b2b3a3`);
  await you.press('More', 'Review');
  await you.button('Close the review').press('Enter');
  await expect(you.page.locator('[data-square]:focus')).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [width, height] of [[320, 520], [667, 375]]) {
    test(`every step of a review is whole at ${width}x${height}, with the board, in every language`, async ({ you }) => {
      await you.page.setViewportSize({ width, height });
      const review = you.page.locator('[data-review][data-done]');
      const buttons = review.locator('> .buttons button');
      for (const language of ['en', 'zh', 'ja', 'ko', 'vi', 'ru', 'es']) {
        await you.page.goto('about:blank');
        await you.open(`${GOMOKU}&lang=${language}&moves=h8h9i8i9j8a1g8a3k8`);
        await you.clickOn(you.result.getByRole('button').first());
        const isWhole = async () => {
          for (const part of [review, you.square('a1'), you.square('o15')]) await expect(part).toBeInViewport({ ratio: 0.99 });
          expect(await you.page.evaluate(cutOff), language).toEqual([]);
          expect(await review.evaluate((card) => card.scrollWidth <= card.clientWidth), language).toBe(true);
        };
        await isWhole();
        await you.clickOn(buttons.last());
        while (await review.isVisible()) {
          await isWhole();
          if ((await buttons.count()) > 2) {
            await you.clickOn(buttons.nth(1));
            await isWhole();
          }
          await you.clickOn(buttons.last());
        }
      }
    });
  }
});
