import { GOMOKU, PHONE, expect, test } from './player.js';

const card = (you) => you.page.locator('[data-preparation]');

test('picked squares are ranked without a time limit, until the search is stopped', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8h9i9g7`);
  await you.press('Engine', 'Deep analysis');
  await you.clickOn(card(you).getByText('Options'));
  await you.clickOn(card(you).getByLabel('No time limit'));
  await you.pick('Squares', 'Only those I pick');
  await you.click('a1 i8');
  await you.sees({ i8: 'empty, picked, line A', a1: 'empty, picked, line B' });
  await you.press('Stop', 'Done');
  await expect(card(you)).toHaveAttribute('data-done', '');
  await expect(card(you).getByRole('listitem')).toHaveText([/^A i8 /, /^B a1 /]);
  await you.audit();
  await you.click('i8');
  await you.sees({ i8: 'Black' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the threat and the moves that hold are shown on the board', async ({ you }) => {
    // White's own stones are near enough for a block to hold, however deep the search goes.
    await you.open(`${GOMOKU}&moves=h8h9i8i7j8`);
    await you.press('Engine', 'Deep analysis', 'What is the threat?');
    await expect(card(you)).toContainText('if not stopped, Black wins in 2 moves');
    await you.press('Find a win by fours');
    await expect(card(you)).toContainText('White has no win by fours');
    await you.press('Defences');
    await you.sees({ g8: 'empty, not proved to lose', f8: 'empty, proved to lose' });
    await expect(card(you)).toContainText(/21[89] moves are proved to lose/);
    await you.audit();
  });
});
