import { GOMOKU, PHONE, expect, test } from './player.js';

test.use({ serviceWorkers: 'block' });

const duty = (you) => you.page.locator('[data-duty]');

test('Swap2 is chosen in New game, and each choice can be taken back and branched', async ({ you }) => {
  await you.open();
  await you.press('New game');
  await you.choose('Five in a row', /^15x15/, 'Two people');
  await you.clickOn(you.dialog.getByText('More options'));
  await you.pick('Opening rule', 'Swap2');
  await you.press('Play');
  await expect(duty(you)).toContainText('Place 3 stones');
  await you.click('h8 i9 k6');
  await you.audit();
  await you.press('Place two more');
  await you.click('c3 m12');
  await you.press('Play White');
  await expect(you.page.getByTitle('Change this player').first()).toContainText('playing White');
  await you.click('g7');
  await you.page.reload();
  await you.sees({ c3: 'White', m12: 'Black', g7: 'White' });
  await you.jumpTo(3);
  await you.press('Play Black');
  await expect(you.branches).toHaveCount(2);
});

test('the computer answers a swap, and the page says what it chose', async ({ you }) => {
  await you.open(`${GOMOKU}&opening=swap&second=easy`);
  await you.click('h8 a1 h9');
  await expect(you.page.getByText(/Easy chose (Black|White)/)).toBeVisible();
  await expect(you.status).toContainText('to move');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('fifth moves are declared, offered and kept', async ({ you }) => {
    await you.open('#/row?rule=renju&opening=yamaguchi&moves=h8h9h10');
    await expect(you.page.locator('[data-opening]')).toContainText('Kansei');
    await expect(you.button('Declare 12')).toBeInViewport({ ratio: 1 });
    await you.press('Declare 2', 'Play White');
    await you.tap('h7 h7 g9 g9 i9');
    await expect(you.alert).toContainText('i9 mirrors g9');
    await you.tap('i8 i8');
    await you.sees({ g9: 'empty, .*fifth move 1 on offer' });
    await you.audit();
    await you.tap('i8 i8');
    await you.sees({ g9: 'empty$', i8: 'Black' });
  });

  test('all three choices of Swap2 are in view', async ({ you }) => {
    await you.open(`${GOMOKU}&opening=swap2&moves=h8i9k6`);
    for (const name of ['Play Black', 'Play White', 'Place two more']) await expect(you.button(name)).toBeInViewport({ ratio: 1 });
  });

  test('passing, a draw and resigning are behind More, from the first move on', async ({ you }) => {
    await you.open(GOMOKU);
    await expect(you.page.getByRole('button', { name: /Pass|Resign/, includeHidden: true })).toHaveCount(0);
    await you.tap('h8 h8');
    await you.press('Pass', 'Offer a draw', 'Decline', 'Resign', 'Cancel');
    await expect(you.result).toHaveCount(0);
    await you.press('Resign');
    await you.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect(you.result).toContainText('White wins by resignation');
  });
});

test('a clock survives a reload, and after the flag the game is listed and can be studied', async ({ you }) => {
  await you.page.clock.install();
  await you.open(`${GOMOKU}&clock=5,3`);
  const [black, white] = [0, 1].map((seat) => you.page.getByRole('timer').nth(seat));
  await expect(black).toHaveText('5:00');
  await you.click('h8');
  await you.page.clock.fastForward('02:00');
  await expect(white).toHaveText(/^2:[45]/);
  await you.page.reload();
  await expect(white).toHaveText(/^2:[345]/);
  await expect(black).toHaveText('5:00');
  await you.audit();
  await you.page.clock.fastForward('03:00');
  await expect(you.status).toContainText('Black wins');
  await expect(you.result).toContainText('on time');
  await you.click('i9');
  await you.sees({ i9: 'White' });
  expect((await you.games()).join()).toContain('Black won');
});
