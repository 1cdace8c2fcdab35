// The example in examples/tutorial, which `scripts/test` builds by itself.

import { expect, test } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { serve } from './site.mjs';

const TUTORIAL = fileURLToPath(new URL('../../target/tutorial', import.meta.url));

test('the tutorial plays to a win, jumps back, and goes on from there', async ({ page }) => {
  const site = await serve(TUTORIAL);
  const [squares, status, moves] = ['.square', '.status', 'li'].map((selector) => page.locator(selector));
  const play = async (...indices) => {
    for (const index of indices) await squares.nth(index).click();
  };
  const showsBoard = (marks) => expect(squares).toHaveText([...marks].map((mark) => mark.replace('.', '')));
  await page.goto(site.url);

  // The second click on 0 is on a taken square, and the click on 8 comes after the end.
  await play(0, 0, 3, 1, 4, 2, 8);
  await showsBoard('XXXOO....');
  await expect(status).toHaveText('Winner: X');

  await page.getByRole('button', { name: 'Go to move #1' }).click();
  await showsBoard('X........');
  await expect(status).toHaveText('Next player: O');
  await expect(moves).toHaveCount(6);

  await play(8);
  await showsBoard('X.......O');
  await expect(moves).toHaveText(['Go to game start', 'Go to move #1', 'Go to move #2']);
  site.close();
});
