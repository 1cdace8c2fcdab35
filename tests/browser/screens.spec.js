// Play, Study and Home, and the ways between them.

import { GOMOKU, PHONE, TIC_TAC_TOE, TWO_MINES, expect, test } from './player.js';

const entries = (you) => you.page.locator('.menu > *');

test('More has at most seven entries, and a small board has no club options or coordinates', async ({ you }) => {
  for (const link of [`${GOMOKU}&moves=h8i9`, `${TWO_MINES}&start=b3`, '#/learn', '#/row?moves=e5']) {
    await you.open(link);
    await you.press('More');
    await expect(entries(you).first()).toBeVisible();
    expect(await entries(you).count()).toBeLessThanOrEqual(7);
  }
  await expect(you.button('Resign').or(you.page.locator('.letters'))).toHaveCount(0);
  await you.press('Study');
  await expect(you.page.locator('.letters')).toBeVisible();
});

test('Back closes a sheet and then Home, and afterwards takes one press to the game before', async ({ you }) => {
  await you.open(`${TIC_TAC_TOE}&moves=b2`);
  await you.newGame('Renju', 'Two people');
  await you.click('h8');
  await you.press('Home', 'Settings');
  await you.page.goBack();
  await expect(you.dialog).toHaveCount(0);
  await expect(you.button('Continue')).toBeVisible();
  await you.page.goBack();
  await you.sees({ h8: 'Black' });
  await expect(you.square('h8')).toBeVisible();
  await you.press('Settings', 'Close');
  await you.page.goBack();
  await you.sees({ b2: 'X' });
  await you.page.goForward();
  await you.sees({ h8: 'Black' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Home leads to a game with a choice of board, and back to the unfinished one', async ({ you }) => {
    await you.open(`${TIC_TAC_TOE}&moves=b2`);
    await you.press('Home');
    await you.audit();
    await you.press('Five in a row');
    await you.choose(/^15x15/, 'Two people');
    await you.press('Play');
    await you.sees({ o15: 'empty' });
    await you.press('Home', 'Continue');
    await you.sees({ b2: 'X' });
  });

  test('a file starts in Study, whose panels leave the board whole', async ({ you }) => {
    await you.open();
    await you.upload('(;SZ[15]RU[renju];B[hh](;W[ig])(;W[gi]))');
    for (const tab of ['Engine', 'Explorer', 'Tree', 'Notes']) {
      await you.clickOn(you.button(tab));
      for (const corner of ['a1', 'o15']) await expect(you.square(corner)).toBeInViewport({ ratio: 1 });
    }
    await you.press('Close Study');
    await expect(you.button('Engine')).toHaveCount(0);
  });
});

test('by keyboard a new game has the focus, the history is one stop, and a Russian layout has the shortcuts', async ({ you, context }) => {
  await you.open(`${TIC_TAC_TOE}&moves=a1b1`);
  await you.press('Undo');
  await you.click('b2');
  await expect(you.page.locator('nav.moves button:not([tabindex="-1"])')).toHaveCount(1);
  await you.entry(2).focus();
  for (const key of ['ArrowDown', 'Enter']) await you.page.keyboard.press(key);
  await you.sees({ b1: 'O' });

  const keys = await context.newCDPSession(you.page);
  await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'г', code: 'KeyU' });
  await you.sees({ b1: 'empty' });

  await you.button('New game').press('Enter');
  await you.button('Play').press('Enter');
  await expect(you.square('b2')).toBeFocused();
});
