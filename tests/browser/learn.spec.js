import { PHONE, expect, test } from './player.js';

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

test.describe('on a phone', () => {
  test.use(PHONE);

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
