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

test('a long win is proved, and its proof is opened as a book, drilled and left by Back', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8h10i9j13`);
  await you.press('Engine', 'Prove');
  await expect(card(you)).toContainText(/Proved: Black wins in \d+ moves at most\. The proof has [\d,]+ moves/, { timeout: 30_000 });
  await you.audit();
  await you.press('Open the proof');
  await expect(you.page.getByText('The proof starts here.')).toBeVisible();
  await you.press('Explorer', 'Drill as Black');
  await you.sees({ j13: 'White' });
  await you.page.goBack();
  await expect(you.page).toHaveURL(/moves=h8h10i9j13$/);
  await expect(you.page.getByText('The proof starts here.')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a proof's buttons come into view", async ({ you }) => {
    await you.page.setViewportSize({ width: 320, height: 520 });
    await you.open(`${GOMOKU}&moves=h8a1i8a15j9o1j10o15`);
    await you.press('Engine', 'Prove');
    await expect(card(you).getByRole('button', { name: 'Open the proof' })).toBeInViewport({ ratio: 0.95 });
  });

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
