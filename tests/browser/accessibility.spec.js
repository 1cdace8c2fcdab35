import { GOMOKU, PHONE, expect, test } from './player.js';

for (const [name, options] of Object.entries({ 'light, on a desktop': { colorScheme: 'light' }, 'dark, on a phone': { colorScheme: 'dark', ...PHONE } })) {
  test.describe(name, () => {
    test.use({ ...options, reducedMotion: 'reduce' });

    test('axe finds nothing in a reviewed game with branches', async ({ you }) => {
      await you.open(`${GOMOKU}&moves=h8a1i8a3j8a5g8a7k8`);
      await you.press('Review');
      await expect(you.page.locator('[data-done]')).toBeVisible();
      await you.entry(2).click();
      await you.type('b2');
      await you.type('b2');
      await you.press('Analysis', 'Refutation');
      await you.audit();
    });

    test('axe finds nothing in Minesweeper with a hint and the odds', async ({ you }) => {
      await you.open('#/mines?size=16x16&mines=80');
      await you.type('h8');
      await you.sees({ h8: '0' });
      await you.press('Odds', 'Hint');
      await expect(you.advice).toContainText('safe');
      await you.audit();
    });

    test('axe finds nothing in the dialogs', async ({ you }) => {
      await you.open('#/row?moves=e5');
      for (const dialog of ['Puzzles', 'My games', 'Settings', 'Keys', 'Export…']) {
        await you.press(dialog);
        await expect(you.page.getByRole('dialog')).not.toContainText('Loading');
        await you.audit();
        await you.press('Close');
      }
    });
  });
}
